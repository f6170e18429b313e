import { installServices, startPostgres } from '../support/services.js';

export default async function setup({ provide }) {
  installServices();
  const postgres = await startPostgres();
  provide('postgres', postgres.url);
  return postgres.stop;
}
