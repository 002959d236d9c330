/** Makes a cache that holds one value for each owner, for as long as the owner lives and `key` stays the same. */
export function cacheByOwner<Value>(): (owner: object, key: unknown, make: () => Value) => Value {
  const cache = new WeakMap<object, { key: unknown; value: Value }>();
  return (owner, key, make) => {
    let entry = cache.get(owner);
    if (!entry || entry.key !== key) cache.set(owner, (entry = { key, value: make() }));
    return entry.value;
  };
}
