// What teachers in many countries call a sheet's columns, the kinds of question, and true and false.
import type { QuestionKind } from '../question.ts';

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー]+/gu;
const PLAIN_LETTERS: Readonly<Record<string, string>> = { đ: 'd', ı: 'i', ł: 'l', ß: 'ss', ø: 'o', ة: 'ه' };

/** Words in lower case with no accents, between single spaces: "RéponseA" is "reponse a". */
export const wordsOf = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\u064b-\u0655]/g, '')
    .normalize()
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\p{N})/gu, ' ')
    .replace(UNSPACED, ' $& ')
    .toLowerCase()
    .replace(/[đıłßøة]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[^\p{L}\p{M}\p{N}#]+/gu, ' ')
    .trim();

/** Tests `wordsOf` a text for any entry of a list. A star lets a word run on, as it may in scripts with no spaces. */
function anyOf(list: string): RegExp {
  const entries = list.split(',').map((untrimmed) => {
    const entry = untrimmed.trim();
    const isUnspaced = entry.search(UNSPACED) >= 0;
    const start = isUnspaced || entry.startsWith('*') ? '' : '(?:^| )';
    return start + wordsOf(entry) + (isUnspaced || entry.endsWith('*') ? '' : '(?: |$)');
  });
  return new RegExp(entries.join('|'));
}

export const COLUMN_WORDS = {
  question: anyOf(`question*, q, ques, qn, qtext, quest, prompt, stem, statement*, problem, clue, pregunta*,
    enunciado, afirmaci*, pergunta*, questão, questões, afirmativa, énoncé, intitulé, affirmation*, *frage, frage*,
    aufgabe*, aussage*, domand*, quesito, affermazione, vraag*, vragen, stelling, pytani*, treść, otázk*, kérdés*,
    întreba*, enunț, soru*, fråga, spørsmål, spørgsmål, kysymys, küsimus, klausimas, jautājums, pitanje, vprašanje,
    вопрос*, задание, утверждение, питання, запитання, въпрос*, питање, сұрақ, savol, sual, ερώτηση*, câu hỏi,
    nội dung, soal*, pertanyaan, pernyataan, tanong, swali, *سؤال, *سوال, *أسئلة, *שאלה, प्रश्न, सवाल, প্রশ্ন, கேள்வி,
    คำถาม, โจทย์, 题目, 題目, 题干, 題幹, 问题, 問題, 试题, 試題, 質問, 設問, 문제, 질문, 문항`),
  answer: anyOf(`answer*, ans, key, solution*, response*, respuesta*, solución, clave, resposta*, gabarito,
    réponse*, rép, corrigé, *antwort*, *lösung*, rispost*, soluzione, antwoord*, oplossing, odpowied*, odp, klucz,
    odpověď, odpoveď, válasz*, megoldás, răspuns*, cevap*, cevab*, yanıt*, svar*, fasit, facit, vastaus, vastus,
    atsakymas, atbilde, odgovor*, ответ*, ключ, відповід*, отговор*, одговор*, жауап, javob, cavab, απάντηση*,
    đáp án, trả lời, jawab*, jawapan, kunci, sagot, jibu, *إجابة, *جواب, پاسخ, *תשובה, उत्तर, উত্তর, விடை, பதில்,
    คำตอบ, 答案, 解答, 答え, 回答, 答, 답`),
  right:
    anyOf(`correct*, right, true, corret*, certa, cert, verdader*, verdadeir*, bonne*, juste, vrai*, richtig*,
    korrekt*, wahr, giust*, esatt*, vero, juist*, goed*, poprawn*, prawidłow*, dobra, správn*, helyes, corect*, doğru,
    rätt, riktig*, rigtig*, oikea, õige, teisingas, pareizā, točan, tačan, pravil*, правильн*, верн*, вірн*, верен,
    правилен, тачан, дұрыс, σωστ*, đúng, benar, betul, tama*, sahihi, *صحيح*, *صحیح, درست, *נכונה, सही, সঠিক, சரியான,
    ถูก, เฉลย, 正确, 正確, 正解, 正答, 정답`),
  wrong:
    anyOf(`incorrect*, wrong*, distract*, false, decoy*, foil*, fals*, incorret*, errad*, errat*, erróne*,
    distrat*, mauvaise*, fausse*, faux, distrakt*, sbagliat*, fout*, onjuist*, afleider*, błędn*, zła, niepoprawn*,
    špatn*, nesprávn*, rossz, hibás, helytelen, greșit*, yanlış, çeldirici, fel, feil, forkert, väärä, netočan,
    неправильн*, неверн*, невірн*, грешен, λάθος, λανθασμέν*, sai, nhiễu, salah, pengecoh, mali, *خاطئ*, *خطأ, غلط,
    *שגויה, מסיח, गलत, ভুল, ผิด, 错误, 錯誤, 干扰, 誤答, 不正解, 오답`),
  option:
    anyOf(`option*, opt, op, choice*, alternativ*, opci*, opção, opções, choix, proposition*, *möglichkeit*,
    *auswahl*, opzion*, scelt*, optie*, keuze*, opcj*, wariant*, možnost*, lehetőség*, opțiune*, variant*, seçenek*,
    şık*, *vaihtoehto*, *alternativ, вариант*, варіант*, επιλογ*, phương án, lựa chọn, pilihan*, opsi, chaguo,
    *خيار*, *اختيار*, گزینه, אפשרות, विकल्प, বিকল্প, ตัวเลือก, 选项, 選項, 選択肢, 보기, 선택지, 선지`),
  accepted: anyOf(
    `accept*, also, alt answer*, alternate*, alternative answer*, synonym*, aceptad*, aceit*, akzeptiert*`,
  ),
  explanation:
    anyOf(`explanation*, explain*, feedback, rationale, reason*, why, justif*, explica*, comentário*,
    retroalimentación, commentaire*, erklärung*, erläuterung*, begründung*, lösungsweg, spiegazion*, uitleg,
    toelichting, wyjaśnieni*, vysvětlení, magyarázat, açıklama, förklaring, forklaring, selitys, объяснен*, пояснен*,
    обяснение, εξήγηση, επεξήγηση, giải thích, lời giải, pembahasan, penjelasan, paliwanag, *شرح, *تفسير, توضیح*,
    הסבר, व्याख्या, ব্যাখ্যা, คำอธิบาย, 解析, 解释, 解釋, 解説, 詳解, 해설, 설명`),
  kind: anyOf(`type, kind, qtype, format, tipo*, *typ, art, fragenart, soort, *vraagtype, rodzaj, típus*, tip, tür*,
    тип, вид, τύπος, loại, dạng, jenis, tipe, نوع, סוג, प्रकार, ประเภท, 题型, 題型, 类型, 類型, 形式, 種類, 유형`),
  seconds:
    anyOf(`time*, seconds, secs, duration, tiempo, segundos, tempo, temps, durée, zeit*, sekunden, tijd*, czas,
    čas, idő*, timp, süre*, tid, время, час, thời gian, waktu, *وقت, זמן, เวลา, 时间, 時間, 时限, 시간`),
  tolerance: anyOf('toleran*, margin, допуск, 误差'),
  picture:
    anyOf(`image*, img, picture*, photo, media, imagen, imagem, bild*, immagine, afbeelding, obraz*, resim,
    изображение, картинка, hình, gambar, *صورة, 图片, 圖片, 画像, 이미지`),
  /** Known, and of no use to a quiz. */
  other:
    anyOf(`#, id, qid, uuid, no, nr, n, num, number, sn, sl, sr, numero, nummer, numer, lp, stt, nomor, sıra,
    номер, count, index, order, point*, mark, marks, score, weight, punt*, pont*, punkt*, poäng, puan, балл*, бал*, điểm,
    skor, bobot, barème, difficult*, dificul*, difficoltà, schwierigkeit*, level, nivel, niveau, livello, poziom, zorluk,
    сложность, уровень, mức độ, *categor*, catégor*, kategor*, категори*, topic*, subtopic, subject, theme, tema, thema,
    thème, тема, temat, konu, chủ đề, materi*, matière, fach, asignatura, disciplina, chapter, chapitre, kapitel, unit,
    unidad*, lesson, section, module, week, year, grade, class, klasse, standard*, objective, skill, bloom*, tag*,
    source, reference, author, date, required, shuffle, status, title, titel, titre, título, hint*, note, notes, *رقم,
    *درجة, ลำดับ, 序号, 序號, 编号, 編號, 题号, 題號, 番号, 번호, 分值, 分数, 配点, 배점, 难度, 難度, 難易度, 난이도,
    分类, 章节, 標題, 标题, 単元, 단원, 知识点`),
  term: anyOf(`term, terms, word, words, front, vocab*, phrase, concept*, left, término, palabra, termo, palavra, terme,
    mot, recto, begriff, wort, vokabel*, vorderseite, parola, termine, woord, begrip, słow*, pojęcie, kelime, terim,
    термин, термін, слово, từ, kata, istilah, *كلمة, מילה, शब्द, คำศัพท์, 单词, 單字, 词语, 単語, 用語, 단어, 용어`),
  definition:
    anyOf(`defini*, meaning*, back, translation*, match, significado, traducción, tradução, traduction, verso,
    bedeutung, übersetzung, rückseite, significato, traduzione, betekenis, vertaling, tłumaczenie, znaczenie, anlam*,
    tanım, определение, перевод, значение, переклад, визначення, nghĩa, arti, *معنى, *تعريف, פירוש, अर्थ, ความหมาย, 释义,
    意思, 翻译, 意味, 訳, 뜻, 의미`),
  /** Of a register or a ledger, which holds no questions. */
  register:
    anyOf(`name, surname, student*, pupil*, email, e mail, phone, address, price, amount, total, timestamp,
    nombre, apellido*, alumno, nom, prénom, élève, vorname, nachname, nome, cognome, naam, imię, nazwisko, фамилия, имя,
    họ tên, nama, 姓名, 氏名, 이름`),
} as const;

/** `lacked` is a kind with no right answer. The first match counts. */
const KIND_WORDS: readonly (readonly [QuestionKind | 'lacked', RegExp])[] = [
  [
    'trueFalse',
    anyOf(`true false, true or false, truefalse, tf, t f, vf, v f, bool*, yes no, verdader*, verdadeir*, vrai*,
    wahr*, richtig falsch, vero*, waar*, prawda*, doğru yanlış, верно*, đúng sai, benar salah, 判断, 是非, 正誤, ox`),
  ],
  [
    'matching',
    anyOf(`match*, mat, pair*, drag*, emparej*, relacion*, associa*, apparie*, zuordn*, abbina*, koppel*, dopasow*,
    eşleştir*, соответств*, відповідн*, nối, menjodohkan, 连线, 配對, 匹配`),
  ],
  [
    'ordering',
    anyOf(`order*, ord, reorder, sequenc*, sort*, rank*, puzzle, orden*, ordre, reihenfolge, ordina*, volgorde,
    kolejność, sırala*, порядок, последоват*, sắp xếp, 排序, 並べ替え, 순서`),
  ],
  [
    'multiple',
    anyOf(`checkbox*, check box*, multi select, multiselect, multiple select*, multiple answer*, multi answer*,
    multiple response*, multiple correct, msq, ma, mr, ms, tick all, select all, mehrfach*, casillas, cases à cocher,
    varias, plusieurs, несколько, 多选, 多選, 複選, 複数`),
  ],
  [
    'choice',
    anyOf(`*choice, single*, mc, mcq, sc, quiz, radio, dropdown, qcm, qcu, *opción, selección, escolha, única,
    scelta, choix, einfach*, meerkeuze, wybor*, seçmeli, выбор*, один, trắc nghiệm, pilihan ganda, pg, 单选, 單選,
    选择, 選擇, 選択, 객관식`),
  ],
  ['multiple', anyOf('multiple, multi')],
  ['number', anyOf('number, numeri*, num, integer, nombre, número, zahl, число*')],
  [
    'typed',
    anyOf(`typed, typing, type answer, text*, fill*, fib, fitb, blank*, cloze, gap*, short*, sa, input,
    identification, corta, curta, courte, breve, completar, lücke*, kurz*, freitext, invul*, điền, isian, ввод, краткий,
    填空, 简答, 簡答, 記述, 단답, 주관식`),
  ],
  [
    'lacked',
    anyOf(`poll, survey, essay, ess, open*, paragraph, long answer, draw*, word cloud, wordcloud, slide, scale,
    rating, upload, brainstorm, description, encuesta, abierta, aberta, ouverte, offen*, aperta, uraian, esai, tự luận`),
  ],
];

const LONGEST_KIND = 60;

export function kindNamed(cell: string): QuestionKind | 'lacked' | undefined {
  if (!cell || cell.length > LONGEST_KIND) return undefined;
  const words = wordsOf(cell);
  return KIND_WORDS.find(([, pattern]) => pattern.test(words))?.[0];
}

export type TruthPair = readonly [string, string];

const pairsIn = (list: string) =>
  list.split(',').map((pair): TruthPair => {
    const [yes = '', no = ''] = pair.trim().split('/');
    return [yes, no];
  });

/** These mean true and false wherever they are a key. */
export const TRUTH_WORDS =
  pairsIn(`True/False, Vrai/Faux, Verdadero/Falso, Verdadeiro/Falso, Vero/Falso, Wahr/Falsch,
  Richtig/Falsch, Waar/Onwaar, Waar/Niet waar, Juist/Onjuist, Prawda/Fałsz, Pravda/Nepravda, Igaz/Hamis, Adevărat/Fals,
  Doğru/Yanlış, Sant/Falskt, Sant/Usant, Sandt/Falsk, Tosi/Epätosi, Верно/Неверно, Истина/Ложь, Правда/Неправда,
  Вярно/Невярно, Σωστό/Λάθος, Đúng/Sai, Benar/Salah, صح/خطأ, صحيح/خطأ, درست/نادرست, נכון/לא נכון, सही/गलत, सत्य/असत्य,
  ถูก/ผิด, 正确/错误, 正確/錯誤, 对/错, 對/錯, 참/거짓`);

/** These might be typed answers too, so they count only where the sheet agrees. */
export const TRUTH_SIGNS =
  pairsIn(`T/F, V/F, R/F, W/F, P/F, C/E, Đ/S, B/S, D/Y, Σ/Λ, Y/N, S/N, J/N, O/X, ○/×, 〇/×, ◯/✕,
  √/×, ✓/✗, ✔/✘, ✅/❌, +/-, Yes/No, Sí/No, Sì/No, Sim/Não, Oui/Non, Ja/Nein, Ja/Nee, Ja/Nej, Tak/Nie, Ano/Ne,
  Evet/Hayır, Да/Нет, Так/Ні, Ya/Tidak, نعم/لا, 是/否, はい/いいえ, 예/아니오, Correct/Incorrect, Right/Wrong,
  Certo/Errado, Cierto/Falso, Juist/Fout, Tama/Mali`);

const TRUTHS = new Map(
  [...TRUTH_SIGNS, ...TRUTH_WORDS].flatMap((pair) =>
    pair.map((word, place) => [word.toLowerCase(), place === 0] as const),
  ),
);

/** Where a pair is not known, and so only as a second opinion. */
export const truthOf = (cell: string): boolean | undefined => TRUTHS.get(cell.toLowerCase());

const LANGUAGES =
  'en es fr de it pt nl pl cs ro hu tr sv da nb fi ru uk el la ar he hi id vi th zh ja ko'.split(' ');

let languageNames: Set<string> | undefined;

/** Lists of words are headed by their languages, each named in any language. */
export function isLanguage(words: string): boolean {
  languageNames ??= new Set(
    LANGUAGES.flatMap((speaker) => {
      const names = new Intl.DisplayNames(speaker, { type: 'language' });
      return LANGUAGES.map((language) => wordsOf(names.of(language) ?? language));
    }),
  );
  return languageNames.has(words);
}

/** Two options that may stand for true and false. A lone "x" or "y" is an unknown, not a cross or a yes. */
export const mayBeTruths = (options: readonly string[]): boolean =>
  options.filter(Boolean).length === 2 && !options.some((option) => /^[a-z]$/.test(option));
