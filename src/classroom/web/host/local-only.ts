const PRIVATE_IP =
  /^(10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.[\d.]+$|^\[(::1\]|f[cd]..:|fe80:)/;
const PRIVATE_NAME = /^[^.:]+$|\.(local|lan|internal|localhost|test|home\.arpa)$/;

/** Whether an address can be reached only from its own network. */
export function isLocalOnly(url: string): boolean {
  const { hostname } = new URL(url);
  return PRIVATE_IP.test(hostname) || PRIVATE_NAME.test(hostname);
}
