import { inject } from 'vitest';

process.env.GAUNTLET_TEST_POSTGRES = inject('postgres');
