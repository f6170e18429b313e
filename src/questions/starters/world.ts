import type { QuestionSet } from '../question.ts';
import { choice, multiple, number, trueFalse, typed } from './kinds.ts';

export const WORLD: QuestionSet = {
  title: 'Around the world',
  questions: [
    choice(
      'Which mountain reaches highest above sea level?',
      'Everest',
      ['K2', 'Kilimanjaro', 'Mont Blanc'],
      'Everest stands about 8,849 m high, on the border of Nepal and China.',
    ),
    choice(
      'Which ocean is the largest?',
      'Pacific',
      ['Atlantic', 'Indian', 'Arctic'],
      'The Pacific covers more of the Earth than all the land put together.',
    ),
    choice(
      'What is the capital of Australia?',
      'Canberra',
      ['Sydney', 'Melbourne', 'Perth'],
      'Canberra was built as a compromise between Sydney and Melbourne.',
    ),
    choice(
      'Which mountains run down the west of South America?',
      'The Andes',
      ['The Alps', 'The Rockies', 'The Urals'],
      'The Andes stretch for about 7,000 km, through seven countries.',
    ),
    choice(
      'Which river flows through Cairo?',
      'The Nile',
      ['The Congo', 'The Niger', 'The Tigris'],
      'Just north of Cairo the Nile fans out into its delta.',
    ),
    choice(
      'Which language do most people in Brazil speak?',
      'Portuguese',
      ['Spanish', 'French', 'English'],
      'Brazil was ruled by Portugal until 1822.',
    ),
    choice(
      'Which country has the largest area?',
      'Russia',
      ['Canada', 'China', 'Brazil'],
      'Russia covers about 17 million km², and Canada, in second place, about 10 million.',
    ),
    choice(
      'In which country is Kilimanjaro?',
      'Tanzania',
      ['Kenya', 'Ethiopia', 'Morocco'],
      'Africa’s highest mountain is a volcano in Tanzania, close to the border with Kenya.',
    ),
    choice(
      'On a map, what do contour lines that are close together show?',
      'A steep slope',
      ['Flat ground', 'A forest', 'A footpath'],
      'Each line joins places of equal height, so crowded lines mean that the height changes quickly.',
    ),
    choice(
      'Which people built Machu Picchu?',
      'The Incas',
      ['The Aztecs', 'The Maya', 'The Romans'],
      'The Incas built it in the 1400s, high in the Andes of Peru.',
    ),
    multiple(
      'Which of these countries does the equator cross?',
      ['Ecuador', 'Kenya', 'Indonesia'],
      ['India', 'Egypt'],
      'India and Egypt lie wholly north of the equator.',
    ),
    multiple(
      'Which of these countries have no coast?',
      ['Switzerland', 'Nepal', 'Bolivia'],
      ['Portugal', 'Vietnam'],
      'Portugal faces the Atlantic, and Vietnam the South China Sea.',
    ),
    multiple(
      'Which of these cities are capitals of countries?',
      ['Ottawa', 'Nairobi'],
      ['Istanbul', 'New York'],
      'Ottawa is Canada’s capital and Nairobi is Kenya’s. Turkey has Ankara, and the USA has Washington, DC.',
    ),
    multiple(
      'Which of these countries have a part of the Alps?',
      ['France', 'Italy', 'Austria'],
      ['Spain', 'Norway'],
      'The Alps curve from France to Slovenia. Spain has the Pyrenees.',
    ),
    trueFalse(
      'Wild polar bears live in Antarctica.',
      false,
      'Polar bears live in the Arctic, at the other end of the Earth.',
    ),
    trueFalse(
      'When it is summer in Europe, it is winter in New Zealand.',
      true,
      'The Earth’s axis is tilted, so the two hemispheres take turns to lean towards the Sun.',
    ),
    trueFalse(
      'Every desert is hot.',
      false,
      'A desert is a place with very little rain or snow. Antarctica is the largest.',
    ),
    trueFalse(
      'The Himalayas are still being pushed up.',
      true,
      'The plate that carries India is still pressing into Asia, by a few centimetres a year.',
    ),
    typed(
      'What is the capital of Japan?',
      ['Tokyo', 'Tōkyō'],
      'The name means “eastern capital”. The emperor moved there from Kyoto in the 1860s.',
    ),
    typed(
      'Which European country is shaped like a boot?',
      ['Italy', 'Italia'],
      'The toe of Italy points at the island of Sicily.',
    ),
    typed(
      'What is the largest hot desert called?',
      ['Sahara', 'The Sahara', 'Sahara Desert', 'The Sahara Desert'],
      'The Sahara spans North Africa, and is nearly as large as the USA.',
    ),
    typed(
      'Which compass direction is opposite to east?',
      ['West', 'W'],
      'Clockwise from the top, a compass reads north, east, south, west.',
    ),
    number(
      'What is the latitude of the North Pole, in degrees north?',
      90,
      'Latitude runs from $0^\\circ$ at the equator to $90^\\circ$ at each pole.',
    ),
    number(
      'The Earth turns through $360^\\circ$ in 24 hours. How many degrees is that in one hour?',
      15,
      '$360 \\div 24 = 15$, which is why time zones are roughly $15^\\circ$ wide.',
    ),
    number(
      'On a map, 1 cm stands for 500 m. A path is 7 cm long on the map. How many kilometres is it?',
      3.5,
      '$7 \\times 500 = 3500$ metres, which is 3.5 km.',
    ),
  ],
};
