/** A module's default export that is fetched the first time that `current` is read, and is undefined until it arrives. */
export function lazy<Export>(load: () => Promise<{ default: Export }>): {
  readonly current: Export | undefined;
} {
  let loaded = $state.raw<Export>();
  let loading: Promise<unknown> | undefined;
  return {
    get current() {
      loading ??= load().then((module) => (loaded = module.default), console.error);
      return loaded;
    },
  };
}
