import { parseAst } from 'rolldown/parseAst';

interface Method {
  name: string;
  start: number;
  end: number;
}

const PROPERTY = /(?<=\.)[\w$]+/g;

function methodsIn(node: unknown): Method[] {
  if (typeof node !== 'object' || node === null) return [];
  const { type, kind, computed, key, start = 0, end = 0 } = node as Record<string, never>;
  if (type !== 'MethodDefinition') return Object.values(node).flatMap(methodsIn);
  return kind === 'method' && !computed ? [{ name: (key as unknown as Method).name, start, end }] : [];
}

const without = (code: string, methods: Method[]): string =>
  [...methods, { start: code.length }]
    .map(({ start }, index) => code.slice(methods[index - 1]?.end ?? 0, start))
    .join('');

/** A bundler keeps every method of a class. This drops those whose name neither the code nor its user can reach. */
export function dropUnusedMethods(code: string, user: string): string {
  const methods = methodsIn(parseAst(code));
  const used = new Set((without(code, methods) + user).match(PROPERTY));
  for (const name of used) {
    for (const { start, end } of methods.filter((method) => method.name === name))
      for (const next of code.slice(start, end).match(PROPERTY) ?? []) used.add(next);
  }
  return without(
    code,
    methods.filter(({ name }) => !used.has(name)),
  );
}
