// Picks the words of a prompt that may tell what it is about, and says which forms they may take.

import { keepEnds } from "../../support/text.ts";
import { type Term, termsOfProse } from "../search/query.ts";
import { isUnspaced } from "../search/words.ts";

/** People put the point first or last, and a paste between. */
const LONGEST_READ = 1500;
/** Each costs a look-up in every segment. */
const MOST_TERMS = 32;
const LINK = /https?:\/\/\S+/g;

/** The lists of stop words were not made from requests, and lack these. */
const ASKING = `
  can please also just now like want need make sure look think see know try get got let use go ok
  okay yes thanks still something thing way maybe really actually basically one new take tell give
  show help will hmm bitte nochmal danke favor gracias merci пожалуйста 请 继续 一下 看看 주세`;
/** Signs name no subject. Nor does hiragana alone, in which Japanese writes its endings. */
const GRAMMAR = /^(?:[\u3040-\u309f]+$|[!&:<=>?|\ud83c-\ud83e-])/;

/**
 * Any work has these chores. A short history has not yet shown that their words are common, and a long
 * one has some turn that consists of them. So they only add to a match that other words have made.
 */
const CHORES = `
  add change check commit push pull merge rebase branch main pr review fix run test lint error
  update implement file code work issue comment conflict feedback explain remove create write diff
  revert fehler pruebas testes erreur тесты ошибки 运行 测试 提交 修复 修改 代码 文件 问题 错误
  テスト 修正 実行 コミット 테스 수정`;

/** The verbs of a request in other languages, as the index spells them. They count as chores. */
const REQUESTS = `
  kannst konntest konnen fuge hinzu hinzufugen andere andern mach mache machen behebe beheben
  entferne entfernen losche loschen schreib schreibe schreiben zeig zeige zeigen erstelle erstellen
  puedes podrias puede anade anadir agrega agregar cambia cambiar haz hacer arregla arreglar corrige
  corregir elimina eliminar quita quitar borra escribe escribir muestra muestrame mostrar crea crear
  pode poderia adicione adiciona adicionar mude mudar altere alterar faca fazer corrija corrigir
  remova remover escreva escrever mostre crie criar
  peux pouvez pourrais plait ajoute ajouter ajoutez changer modifie modifier fais faire corriger
  supprime supprimer ecris ecrire montre montrer cree creer
  puoi potresti favore aggiungi aggiungere cambiare modifica fai correggi rimuovi scrivi mostra
  можешь можете добавь добавить поменяи поменять измени изменить сделаи сделать исправь исправить
  почини удали удалить убери убрать напиши написать покажи показать создаи создать
  添加 增加 删除 显示 追加 変更 削除 作成 表示 추가 변경 삭제 작성`;

const ENGLISH_ENDING = /(?<=.{3})(?:ies|ing|ed|es|[sey])$/;
const ENGLISH_ENDINGS = "[a-z]?(?:ing|ed)|ie[sd]|es|[sey]|";
/** Most other languages inflect a word by its last letters too. */
const OTHER_ENDINGS = "[^\\t\\d]{0,4}";
const SHORTEST_ROOT = 4;

export interface PromptTerm extends Term {
  /** Its forms begin so, and the pattern `endings` matches their rest. */
  root: string;
  endings: string;
}

export function termsOfPrompt(prompt: string): PromptTerm[] {
  const { terms, isEnglish } = termsOfProse(keepEnds(prompt, LONGEST_READ).replace(LINK, " "));
  const [asking, chores, requests] = [spaced(ASKING), spaced(CHORES), spaced(REQUESTS)];
  const isChore = (term: PromptTerm) => isAmong(chores, term) || requests.includes(` ${term.key} `);
  const roots = new Set<string>();
  return terms.map((term) => ({ ...term, ...inflectionOf(term.key, isEnglish) }))
    .filter((term) => term.key.length > 1 && !GRAMMAR.test(term.key) && !isAmong(asking, term))
    .map((term) => isChore(term) ? { ...term, isExtra: true } : term)
    .filter(({ root }) => !roots.has(root) && roots.add(root))
    .slice(0, MOST_TERMS);
}

function spaced(list: string): string {
  return `${list.replaceAll("\n", " ")} `;
}

function isAmong(words: string, { key, root }: PromptTerm): boolean {
  return words.includes(` ${key} `) || words.includes(` ${root} `) || words.includes(` ${root}e `);
}

/** A search has a stemmer and mends slips. Either would take more time than a hook has for all. */
function inflectionOf(key: string, isEnglish: boolean): Pick<PromptTerm, "root" | "endings"> {
  if (isEnglish && /^[a-z]{3,}$/.test(key)) {
    return { root: key.replace(ENGLISH_ENDING, ""), endings: ENGLISH_ENDINGS };
  }
  return key.length < SHORTEST_ROOT || isUnspaced(key) || /\d/.test(key)
    ? { root: key, endings: "" }
    : { root: key.slice(0, Math.max(SHORTEST_ROOT, key.length - 2)), endings: OTHER_ENDINGS };
}
