// The words with which people speak of secrets, in lower case. A `·` stands for a space. A word may
// take an ending, so some are stems.

import { isIn, lowerCase } from "../words.ts";

export const PASSWORD_WORDS = "password passphrase passcode passwort kennwort mot·de·passe mdp " +
  "contraseña contrasena clave senha palavra-passe contrasenya parola wachtwoord lösenord passord " +
  "adgangskode kodeord salasana hasło haslo hasła heslo geslo lozinka šifra şifre sifre jelszó " +
  "jelszav parool slaptažod mật·khẩu mat·khau kata·sandi nenosiri парол лозинка κωδικός 密码 密碼 口令 " +
  "パスワード 비밀번호 비번 패스워드 암호 รหัสผ่าน पासवर्ड পাসওয়ার্ড סיסמ كلمة·المرور كلمة·السر رمز·عبور پسورد";

/** These have other meanings too, so only a made-up word that follows closely is a password. */
export const SHORT_PASSWORD_WORDS = "passwd pass pwd pw пасс";

/** A user's name and a password may follow these as a pair. */
export const LOGIN_WORDS =
  "login log·in logged·in logon sign·in basic·auth ftp·is creds credential credencia " +
  "credenzia account zugang anmeld identifiant connecte acceso acesso accesso usuario usuário логин " +
  "доступ учетк учётк 账号 帐号 账户 帳號 登录 ログイン アカウント 계정 로그인";

/** Only a long random value is a secret after these. */
export const KEY_WORDS =
  "token secret api·key access·key license·key schlüssel clé jeton chave chiave " +
  "klucz klíč sleutel anahtar ключ токен 密钥 秘钥 金鑰 令牌 トークン キー 토큰 api·키";

/** These name a number that is a secret. */
export const CODE_WORDS =
  "otp totp 2fa mfa passcode two-factor one-time authenticator pin puk cvv cvc " +
  "door·code gate·code alarm·code unlock·code verification·code security·code confirmation·code auth·code login·code access·code sms token-code " +
  "bestätigungscode sicherheitscode verifizierungscode einmalcode code·de·vérification " +
  "code·de·confirmation code·de·sécurité código·de·verifica codigo·de·verifica código·de·segur " +
  "código·de·confirma codice·di·verifica verificatiecode kod·weryfikac ověřovací·kód doğrulama·kodu " +
  "mã·xác kode·verifikasi смс пин код·подтвержд код·підтвердж проверочный·код 验证码 驗證碼 动态码 " +
  "認証コード 確認コード 暗証番号 ワンタイム 인증번호 인증·번호 인증·코드 رمز·التحقق";

/** These mostly name other numbers. Six digits that are said to be one are a secret. */
export const VAGUE_CODE_WORDS = "code código codigo codice kod kód код コード 코드";

/** A list of codes follows these. */
export const RECOVERY_WORDS = "recovery·code recovery·key backup·code scratch·code recovery_code " +
  "backup_code recovery-code wiederherstellungs backup-code de·récupération de·secours de·recupera " +
  "de·respaldo di·recupero kody·zapasowe резервные·код восстановления 恢复码 备用码 リカバリーコード " +
  "バックアップコード 복구·코드";

export const SEED_WORDS =
  "seed mnemonic mnemoni phrase wallet words metamask ledger frase фраза 助记词 " +
  "助記詞 シード 니모닉";

export const DIGITS = "0 1 2 3 4 5 6 7 8 9";
export const SYMBOLS = "! @ # $ % & *";

/** These say that a value comes next. */
export const LINKS =
  ": = - – — → -> => is was to be now it's ist lautet war auf est c'est es era é è e " +
  "är er on je jest este ir yra là adalah nya это такой будет є е είναι है هي هو היא הוא";

/** These may stand between such a word and the value. */
export const FILLERS =
  "just still simply actually currently literally probably jetzt einfach toujours ahora agora теперь";

/** Keywords, types and states, which are never taken for a secret. */
const NO_VALUE =
  "true false null nil none undefined yes no on off string str text number int bool boolean any unknown bytes object void never value new await function required optional empty missing invalid hidden expired wrong incorrect enabled disabled ok unset variable flag flags option options instead include omit todo redacted";

/** Words that show a phrase to be a sentence. */
const COMMON =
  "a an the and or but so if then when to of in on at for from with as by is are was be not no it this that which i we you my our your must should can will does has have use see set please too";

/** Tells whether a value is a keyword, a type or a state. */
export function isKeyword(value: string): boolean {
  return isIn(NO_VALUE, value.toLowerCase());
}

export function isCommonWord(word: string): boolean {
  return isIn(COMMON, word.toLowerCase());
}

/** Tells whether a text is no more than a word for a password. */
export function isPasswordWord(text: string): boolean {
  const word = lowerCase(text).replaceAll(" ", "·");
  return isIn(PASSWORD_WORDS, word) || word === "пароль";
}
