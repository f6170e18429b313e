import * as z from 'zod/mini';
import type { Surroundings } from '../../../classroom/server/hosting.ts';
import { classroomRoutes } from '../../../classroom/server/routes.ts';
import type { HostedGame } from '../../../classroom/server/schemas.ts';
import { WEATHERS } from '../rules/mountain.ts';
import type { Summit } from '../rules/state.ts';
import { SUMMIT } from '../rules/summit.ts';
import { summitReport } from '../rules/views.ts';

const range = z.object({ from: z.number(), to: z.number() });

export const HOSTED_SUMMIT: HostedGame<Summit> = {
  rules: SUMMIT,
  options: {
    weather: z.enum(WEATHERS),
    dangerCentres: z.array(z.number()),
    checkpoints: z.array(z.number()),
    shieldWindow: z.nullable(range),
    tunnelWindow: range,
    stride: range,
    roped: z.boolean(),
  },
  intent: z.discriminatedUnion('do', [
    z.object({ do: z.literal('shield'), use: z.boolean() }),
    z.object({ do: z.literal('fork'), choice: z.enum(['left', 'right', 'compass']) }),
    z.object({ do: z.literal('quest'), quest: z.enum(['hermit', 'forge', 'puzzle']) }),
    z.object({ do: z.literal('slide'), tile: z.number() }),
    z.object({ do: z.literal('giveUp') }),
    z.object({ do: z.literal('tunnel'), enter: z.boolean() }),
  ]),
  command: z.object({ type: z.literal('avalanche'), centre: z.number() }),
  report: summitReport,
  pointsHeading: 'Tile',
};

export const summitRoutes = (surroundings: Surroundings) =>
  classroomRoutes(HOSTED_SUMMIT, surroundings).get('/join', (request, response) =>
    response.redirect(request.path.endsWith('/') ? '../summit/' : 'summit/'),
  );

/** The key goes in the fragment, which no proxy logs. */
export const hostPage = (arcade: string | URL, key?: string): string =>
  new URL(key ? `summit/host/#${new URLSearchParams({ key })}` : 'summit/host/', arcade).href;

/** A key from the environment is not repeated into a log. */
export function hostInvitation(arcade: string | URL, key: string): string {
  if (process.env.GAUNTLET_HOST_KEY)
    return `To host Summit, open ${hostPage(arcade)} and give your host key.`;
  return `To host Summit, open this private link: ${hostPage(arcade, key)}`;
}
