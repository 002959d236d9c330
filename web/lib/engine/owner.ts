interface Closable {
  close(): void;
}

const dropped = new FinalizationRegistry<Closable>((resource) => resource.close());

/** Holds something in the engine's memory for a caller, and closes it if the caller drops it without doing so. */
export class Owner<Resource extends Closable> {
  /** It is cleared on closing, so that it no longer keeps its engine alive. */
  resource?: Resource;

  constructor(resource: Resource) {
    this.resource = resource;
    dropped.register(this, resource, this);
  }

  close(): void {
    dropped.unregister(this);
    this.resource?.close();
    this.resource = undefined;
  }
}
