// What a server allows. Limits by address leave room for a thousand players behind one school's router.

/** At most `count` at once, and that many again in each `perMs`. */
export interface Rate {
  readonly count: number;
  readonly perMs: number;
}

export const LIMITS = {
  nameLength: 24,
  /** Of a name on a class's list, a school's ID, a class or a teacher. */
  listedNameLength: 80,
  classSize: 500,
  classListBytes: 1_000_000,
  messageBytes: 1024,
  messages: { count: 100, perMs: 2000 },
  /** What may wait to be sent to a client that does not read. */
  backlogBytes: 1_000_000,
  seatRequestBytes: 1024,
  /** Of a request. The largest question set has under 200,000 values and 45,000 fields. */
  json: { depth: 32, values: 250_000, fields: 50_000 },
  seatAnswerBytes: 10_000,
  seatRequestsByAddress: { count: 4000, perMs: 60_000 },
  returnsBySeat: { count: 300, perMs: 60_000 },
  wrongCodesByAddress: { count: 1000, perMs: 60_000 },
  wrongPupilCodesByAddress: { count: 100, perMs: 60_000 },
  wrongKeysByAddress: { count: 20, perMs: 60_000 },
  rooms: 2000,
  roomsByAddress: 1000,
  connections: 10_000,
  /** To send a request's headers, or to take up a seat that was granted. */
  arrivalMs: 10_000,
  requestMs: 60_000,
  /** Each end pings the other after this long a silence, and hangs up after `missedPings` go unanswered. */
  pingMs: 2000,
  missedPings: 3,
} as const;
