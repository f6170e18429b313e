import type { QuestionSet } from '../question.ts';
import { choice, multiple, number, trueFalse, typed } from './kinds.ts';

export const SCIENCE: QuestionSet = {
  title: 'Everyday science',
  questions: [
    choice(
      'Which gas makes up most of the air?',
      'Nitrogen',
      ['Oxygen', 'Carbon dioxide', 'Hydrogen'],
      'Dry air is about 78% nitrogen and 21% oxygen.',
    ),
    choice(
      'Which planet is closest to the Sun?',
      'Mercury',
      ['Venus', 'Mars', 'Earth'],
      'Mercury is the closest, though Venus, under its thick atmosphere, is hotter.',
    ),
    choice(
      'Which is the formula of carbon dioxide?',
      '$\\mathrm{CO_2}$',
      ['$\\mathrm{CO}$', '$\\mathrm{CH_4}$', '$\\mathrm{H_2O}$'],
      '“Di” means two: one carbon atom is joined to two oxygen atoms.',
    ),
    choice(
      'Which part of a plant cell carries out photosynthesis?',
      'Chloroplast',
      ['Nucleus', 'Cell wall', 'Vacuole'],
      'Chloroplasts hold chlorophyll, the green pigment that takes in light.',
    ),
    choice(
      'What is the unit of force?',
      'Newton',
      ['Joule', 'Watt', 'Volt'],
      'Joules measure energy, watts power, and volts potential difference.',
    ),
    choice(
      'Which cells carry oxygen round the body?',
      'Red blood cells',
      ['White blood cells', 'Skin cells', 'Nerve cells'],
      'Red blood cells are packed with haemoglobin, which picks up oxygen in the lungs.',
    ),
    choice(
      'Why does water boil at a lower temperature on a high mountain?',
      'The air pressure is lower',
      ['The air is colder', 'The Sun is closer', 'The water is purer'],
      'With less air pressing on it, water boils sooner: at about 70 °C on top of Everest.',
    ),
    choice(
      'What causes day and night?',
      'The Earth spins on its axis',
      ['The Earth orbits the Sun', 'The Moon blocks the Sun', 'The Sun orbits the Earth'],
      'It is day on the side of the spinning Earth that faces the Sun.',
    ),
    choice(
      'Which particle in an atom has a negative charge?',
      'Electron',
      ['Proton', 'Neutron', 'Nucleus'],
      'Protons are positive, and neutrons have no charge.',
    ),
    multiple(
      'Which of these are mammals?',
      ['Whale', 'Bat'],
      ['Shark', 'Penguin'],
      'Whales and bats feed their young on milk. A shark is a fish, and a penguin is a bird.',
    ),
    multiple(
      'Which of these sources of energy are renewable?',
      ['Wind', 'Sunlight', 'Tides'],
      ['Coal', 'Natural gas'],
      'Coal and natural gas took millions of years to form, and will run out.',
    ),
    multiple(
      'Which of these metals does a magnet attract strongly?',
      ['Iron', 'Nickel'],
      ['Copper', 'Aluminium', 'Gold'],
      'Few metals are strongly magnetic. Iron, nickel and cobalt are the best known.',
    ),
    multiple(
      'Which of these are chemical elements?',
      ['Oxygen', 'Gold', 'Carbon'],
      ['Water', 'Steel'],
      'An element has one kind of atom. Water is a compound, and steel is an alloy.',
    ),
    trueFalse(
      'Sound can travel through a vacuum.',
      false,
      'Sound is a vibration of particles, and a vacuum has none to pass it on.',
    ),
    trueFalse(
      'The Sun is a star.',
      true,
      'It looks larger and brighter than the others because it is so much closer.',
    ),
    trueFalse(
      'Antibiotics cure illnesses that are caused by viruses.',
      false,
      'Antibiotics work against bacteria, so they do nothing for a cold or flu.',
    ),
    trueFalse(
      'Ice is less dense than liquid water.',
      true,
      'Water expands by about 9% as it freezes, which is why ice floats.',
    ),
    typed(
      'Which organ pumps blood round the body?',
      ['Heart', 'The heart', 'Your heart'],
      'The right side of the heart pumps blood to the lungs, and the left side to the rest of the body.',
    ),
    typed('Which metal has the symbol Fe?', ['Iron'], 'The symbol comes from ferrum, the Latin for iron.'),
    typed(
      'What is the change from a gas to a liquid called?',
      ['Condensation', 'Condensing', 'Condense', 'Liquefaction'],
      'You can see condensation when your breath mists a cold window.',
    ),
    typed(
      'Which is the largest planet in the Solar System?',
      ['Jupiter'],
      'Jupiter has more than twice the mass of all the other planets together.',
    ),
    number(
      'How many legs does an adult insect have?',
      6,
      'Insects have three pairs of legs. Spiders have four pairs, and are not insects.',
    ),
    number(
      'A sledge slides 120 m in 15 s. Using $v = \\frac{d}{t}$, what is its average speed in m/s?',
      8,
      '$v = \\frac{120}{15} = 8$ metres a second.',
    ),
    number(
      'What is the pH of pure water at 25 °C?',
      7,
      'A pH of 7 is neutral. Acids are below it, and alkalis above.',
    ),
    number(
      'A 5 kg rucksack is on Earth, where $g = 9.8$ N/kg. Using $W = mg$, what is its weight in newtons?',
      49,
      '$5 \\times 9.8 = 49$. Rounding $g$ to 10 gives 50, which also counts.',
      1,
    ),
  ],
};
