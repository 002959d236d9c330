import { type IDBPDatabase, openDB } from 'idb';
import { type Database, DELETED } from '../storage/records.js';

const RECORDS = 'records';

/** Some releases of Safari never answer the first request to open a database. */
const PATIENCE_MS = 10_000;

let connection: Promise<IDBPDatabase> | undefined;

function connect(): Promise<IDBPDatabase> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('The database does not answer.')), PATIENCE_MS);
    openDB('sofa-heist', 1, { upgrade: (created) => void created.createObjectStore(RECORDS) }).then(
      resolve,
      reject,
    );
  });
}

/** After a failure the next request connects anew, since a browser may drop the connection. */
async function request<Value>(use: (connected: IDBPDatabase) => Promise<Value>): Promise<Value> {
  try {
    return await use(await (connection ??= connect()));
  } catch (error) {
    connection = undefined;
    throw error;
  }
}

export const database: Database = {
  read: () =>
    request(async (connected) => {
      const { store } = connected.transaction(RECORDS);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return new Map(keys.map((key, index) => [key as string, String(values[index])]));
    }),
  write: (changes) =>
    request(async (connected) => {
      const { store, done } = connected.transaction(RECORDS, 'readwrite');
      const writes = changes.map(async ([key, value]) =>
        value === DELETED ? store.delete(key) : store.put(value, key),
      );
      await Promise.all([...writes, done]);
    }),
};
