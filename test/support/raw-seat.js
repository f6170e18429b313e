// A client with no manners: it speaks the wire format itself, and keeps every byte that it is sent.
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { WebSocket } from 'ws';

const JOIN_ROOM = 10;
const ROOM_DATA = 13;
const ROOM_DATA_BYTES = 17;

export const frameOf = (text) => Buffer.concat([Buffer.of(ROOM_DATA_BYTES, 0), Buffer.from(text)]);

export async function askForSeat(url, game, body, headers = {}) {
  const asking = request(`${url}rooms/${game}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
  });
  const [response] = await once(
    asking.end(typeof body === 'string' ? body : JSON.stringify(body)),
    'response',
  );
  // A refusal can come while the body is still being sent.
  asking.on('error', () => {});
  return { status: response.statusCode, ...(await json(response)) };
}

export async function rawSeat(url, game, order, { name = 'Raw', ...socketOptions } = {}) {
  const grant = await askForSeat(url, game, { name, order });
  if (grant.refusal) throw new Error(grant.refusal);
  return takeSeat(url, grant, socketOptions);
}

export async function takeSeat(url, grant, socketOptions) {
  const socket = new WebSocket(url.replace('http', 'ws') + grant.socket, socketOptions);
  const frames = [];
  const closed = new Promise((done) => socket.on('close', (code, reason) => done([code, String(reason)])));
  socket.on('error', () => {});
  socket.on('message', (frame) => frame[0] === ROOM_DATA && frames.push(frame));
  await once(socket, 'message');
  socket.send(Buffer.of(JOIN_ROOM));
  return { ...grant, socket, frames, closed, send: (intent) => socket.send(frameOf(JSON.stringify(intent))) };
}
