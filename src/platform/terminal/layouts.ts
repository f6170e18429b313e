// Without the kitty protocol a terminal sends the letter and not the key, so the usual layouts are listed here.

const US = 'qwertyuiopasdfghjklzxcvbnm';

/** The same 26 keys. A space stands for one that is listed above it, or writes no letter of the script. */
const LAYOUTS = {
  russian: 'йцукенгшщзфывапролдячсмить',
  ukrainianAndBelarusian: '        ў  і              ',
  greek: ' ςερτυθιοπασδφγηξκλζχψωβνμ',
  hebrew: '  קראטוןםפשדגכעיחלךזסבהנמצ',
  arabic: 'ضصثقفغعهخحشسيبلاتنمئءؤر ىة',
  persian: '            ی             ',
  georgian: 'ქწერტყუიოპასდფგჰჯკლზხცვბნმ',
  thai: 'ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท',
};

const LETTERS = Object.values(LAYOUTS).join('');

/** The letter that a US keyboard has on the key of this lower-case one. */
export function usLetterAt(letter: string): string | undefined {
  return letter > '~' ? US[LETTERS.indexOf(letter) % US.length] : undefined;
}
