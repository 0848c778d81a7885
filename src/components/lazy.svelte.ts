/** A component that is fetched the first time that `current` is read, and is undefined until it arrives. */
export function lazy<Component>(load: () => Promise<{ default: Component }>): {
  readonly current: Component | undefined;
} {
  let component = $state.raw<Component>();
  let loading: Promise<unknown> | undefined;
  return {
    get current() {
      loading ??= load().then((module) => (component = module.default), console.error);
      return component;
    },
  };
}
