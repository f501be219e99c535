// Positions to start from, and random ones.

export const FIRST_POSITION = 'nim(3, 4, 5)';

/** @type {(least: number, most: number) => number} */
const between = (least, most) => least + Math.floor(Math.random() * (most - least + 1));

/** @type {<T>(count: number, make: (i: number) => T) => T[]} */
const several = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** @type {<T>(items: T[]) => T} */
export const anyOf = (items) => items[between(0, items.length - 1)];

function randomBush() {
  const colours = anyOf(['BR', 'BR', 'BRG']);
  const edges = several(between(8, 13), (i) => {
    const from = i < 2 ? 0 : between(Math.max(0, i - 3), i);
    return `${from}-${i + 1}:${anyOf([...colours])}`;
  });
  return `hackenbush("${edges.join(' ')}")`;
}

function randomGrid() {
  const columns = between(4, 6);
  const rows = several(4, () => several(columns, () => anyOf([...'....#'])).join(''));
  return `domineering("${rows.join('|')}")`;
}

/** @type {{title: string, named: Record<string, string>, random: () => string}[]} */
export const SHELVES = [
  {
    title: 'Nim',
    named: {
      'Two heaps': 'nim(4, 7)',
      'Three heaps': FIRST_POSITION,
      'Odd heaps': 'nim(1, 3, 5, 7)',
      'Five heaps': 'nim(2, 6, 9, 11, 12)',
    },
    random: () => `nim(${several(between(3, 5), () => between(1, 10)).join(', ')})`,
  },
  {
    title: 'Hackenbush',
    named: {
      'Two halves against one': 'hackenbush("BR") + hackenbush("BR") + hackenbush("R")',
      'Two trees': 'hackenbush("0-1:B 1-2:R 1-3:B 3-4:R 3-5:R 0-6:R 6-7:B 7-8:B 7-9:R")',
      House: 'hackenbush("0-1:B 0-2:R 1-2:B 1-3:R 2-4:B 3-4:R 3-5:B 4-5:R 5-6:R")',
      Flowers:
        'hackenbush("0-1:G 1-2:G 2-3:G 3-3:B 3-3:B 3-3:B") + hackenbush("0-1:G 1-2:G 2-2:R 2-2:R 2-2:R") + hackenbush("G")',
      'Green garden':
        'hackenbush("0-1:G 1-2:G 1-3:G 2-4:G 3-4:G 4-5:G 0-6:G 0-6:G 6-7:G 7-8:G 7-9:G 7-10:G")',
    },
    random: randomBush,
  },
  {
    title: 'Domineering',
    named: {
      '3 by 3': 'domineering(3, 3)',
      '4 by 4': 'domineering(4, 4)',
      '4 by 5': 'domineering(4, 5)',
      '5 by 5': 'domineering(5, 5)',
      Islands: 'domineering("..#...|..#.#.|###..#|.#.###|...#..")',
    },
    random: randomGrid,
  },
  {
    title: 'Sums',
    named: { 'One of each': 'nim(2, 3) + hackenbush("BRR") + domineering(3, 3)' },
    random: () => `nim(${between(1, 5)}) + ${randomBush()} + domineering(${between(2, 3)}, 3)`,
  },
];
