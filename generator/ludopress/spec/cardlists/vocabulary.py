"""Takes a column's heading; returns the roles that it may name, in each language that we know.

Words are listed best first: of two columns that could have one role, the earlier word wins.
"""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from ludopress.spec.cardlists.model import Role

_ROLES: tuple[Role, ...] = (
    *("name", "text", "flavour", "type", "cost"),
    *("image", "icon", "colour", "back", "count"),
)

# One group of words for each role above. A bare "number" is left out of the quantities in every
# language where it may as well be a card's serial number.
_WORDS = {
    "en": """name title heading card
        | text rulestext ruletext description effect effecttext ability abilitytext rules rule
          body bodytext desc effects abilities oracletext question prompt front fronttext
        | flavour flavor flavourtext flavortext quote lore fluff snark
        | type typeline category kind class keywords
        | cost manacost price mana energycost
        | image art artwork picture illustration img pic photo frontimage imagename graphic
        | icon gameicon symbol iconname
        | colour color framecolour framecolor bordercolour bordercolor backgroundcolour
          backgroundcolor
        | back backimage backtext backart backside backface reverse
        | count qty quantity copies amount numberofcards noofcards numcards qnty howmany""",
    "fr": """nom titre intitulé carte | texte description effet règles règle capacité pouvoir recto
        | ambiance textedambiance citation | type catégorie | coût prix
        | image illustration visuel dessin | icône symbole picto pictogramme | couleur | dos verso
        | quantité qté exemplaires copies nombredexemplaires nombredecartes nombre nb nbre""",
    "de": """name titel bezeichnung karte | text regeltext beschreibung effekt fähigkeit wirkung
          regeln frage vorderseite
        | stimmungstext zitat | typ art kategorie | kosten preis | bild grafik abbildung motiv
        | symbol | farbe | rückseite rueckseite rücken
        | anzahl menge stückzahl stueckzahl stück kopien exemplare anz""",
    "es": """nombre título carta | texto descripción efecto habilidad reglas pregunta anverso
        | ambientación cita | tipo categoría | coste costo precio | imagen ilustración arte dibujo
        | icono símbolo | color | reverso dorso | cantidad copias ejemplares unidades cant""",
    "it": """nome titolo carta | testo descrizione effetto abilità regole domanda fronte
        | citazione ambientazione | tipo tipologia categoria | costo prezzo
        | immagine illustrazione | icona simbolo | colore | retro dorso | quantità copie qtà""",
    "pt": """nome título carta | texto descrição efeito habilidade regras pergunta frente
        | ambientação citação | tipo categoria | custo preço | imagem ilustração arte
        | ícone símbolo | cor | verso | quantidade cópias qtd qtde""",
    "nl": """naam titel kaart | tekst beschrijving omschrijving effect vraag voorkant
        | sfeertekst citaat | type soort categorie | kosten prijs
        | afbeelding plaatje illustratie foto | icoon pictogram symbool | kleur
        | achterkant achterzijde | aantal hoeveelheid exemplaren""",
    "sv da no": """namn navn titel tittel kort | text tekst beskrivning beskrivelse effekt
        | citat sitat | typ type kategori | kostnad pris omkostning | bild billede bilde | ikon
        | färg farve farge | baksida bagside bakside | antal antall kopior kopier""",
    "fi": """nimi otsikko kortti | teksti kuvaus vaikutus | lainaus | tyyppi | hinta | kuva
        | kuvake | väri | kääntöpuoli takapuoli | määrä lukumäärä kpl""",
    "pl": """nazwa tytuł karta | tekst opis efekt treść zdolność | cytat | typ rodzaj kategoria
        | koszt cena | obraz obrazek grafika ilustracja | ikona | kolor | rewers tył
        | ilość liczba kopie sztuk liczbakopii""",
    "cs sk": """název názov jméno meno karta | text popis efekt | citát | typ druh | cena
        | obrázek obrázok | ikona | barva farba | rub | počet množství množstvo""",
    "hu": """név cím kártya | szöveg leírás hatás | idézet | típus | költség ár | kép | ikon
        | szín | hátlap | darab darabszám mennyiség db""",
    "ro": """nume titlu | text descriere efect | citat | tip | cost preț | imagine | pictogramă
        | culoare | verso spate | cantitate""",
    "tr": """isim adı başlık | metin açıklama etki | alıntı | tür tip | maliyet bedel
        | resim görsel | simge | renk | arka | adet miktar""",
    "el": """όνομα τίτλος | κείμενο περιγραφή | απόσπασμα | τύπος | κόστος | εικόνα | εικονίδιο
        | χρώμα | πίσω | ποσότητα αντίγραφα""",
    "ru uk": """название имя назва імя заголовок карта | текст описание опис эффект ефект
        | цитата | тип | стоимость цена вартість ціна
        | изображение картинка иллюстрация рисунок зображення | иконка значок іконка | цвет колір
        | рубашка оборот сорочка | количество колво копии кількість""",
    "ja zh": """名前 カード名 名称 名稱 タイトル | テキスト 効果 説明 描述 效果 | フレーバー
        | 種類 タイプ 类型 類型 | コスト 费用 費用 | 画像 イラスト 图片 圖片 | アイコン 图标
        | 色 颜色 顏色 | 裏面 背面 | 枚数 数量 數量""",
}
_FILLERS = """card cards the of file filename path url number num no de du la des carte cartes
    fichier der karte karten datei carta cartas di della da del karty kart карты карт"""
_GLUED = re.compile("^(?:card|karten|kaart|kort)|(?:filename|file|path|datei|pfad)$")
_LABELS = """id no nr number value points vp score attack atk defence defense def health hp power
    strength toughness speed level rarity set deck suit rank faction element notes answer word
    term definition artist year valeur attaque rareté niveau réponse wert punkte angriff stufe
    seltenheit antwort valor puntos ataque defensa nivel rareza respuesta"""

LOOSE = 200
"""The rank from which a meaning is put together from several words, or needs numbers below it."""
_MAYBE_COUNTS = """duplication duplications duplicates duplicate dupes multiplicity multiples
    repeat repeats repetitions instances cardsindeck numberindeck numindeck noindeck indeck"""
# Words that leave a heading's meaning as it is. "Artist Name" and "Upkeep Cost" are other things.
_NEUTRAL = """main full short long display printed print
    src source link asset front english en spell monster creature item unit character hero
    event enemy weapon quest location treasure tile token action minion casting play"""
_OF_COPIES = (
    "card cards the of number num no print printed to in per for total deck game set copy box"
)
_PAIRS = (
    "question questions prompt frage pregunta domanda pergunta vraag fråga spørgsmål spørsmål "
    "kysymys pytanie otázka kérdés вопрос 問題 问题 質問 | answer answers solution correctanswer "
    "réponse antwort lösung respuesta risposta resposta antwoord svar vastaus odpowiedź odpověď "
    "válasz ответ 答え 答案 解答"
)
_BARE_PAIRS = ("q | a", "term word phrase | definition translation meaning")
"""These are a front and a back only where the list has nothing else."""


class Meaning(NamedTuple):
    role: Role
    rank: int
    language: str


@lru_cache(maxsize=4096)
def meanings(heading: str) -> tuple[Meaning, ...]:
    """All that a heading may mean, whatever its case, accents and punctuation."""
    if len(heading) > 48:
        return ()
    known = _known()
    words = _words(heading)
    whole = "".join(words)
    essential = "".join(word for word in words if word not in _word_set(_FILLERS))
    for key in (whole, essential, _GLUED.sub("", whole)):
        if key in known:
            return tuple(known[key])
    # "Name (English)" is a name, but "Amount (gold)" is no quantity.
    before, bracket, _ = heading.partition("(")
    if bracket:
        found = (meaning for meaning in meanings(before) if meaning.role != "count")
        return tuple(meaning._replace(rank=meaning.rank + 100) for meaning in found)
    if whole in _word_set(_MAYBE_COUNTS) or essential in _word_set(_MAYBE_COUNTS):
        return (Meaning("count", LOOSE, "en"),)
    return _of_several(words)


def _of_several(words: list[str]) -> tuple[Meaning, ...]:
    """For such as "Spell Name", "art_image_file" and "COPIESINDECK"."""
    parts = [part for word in words for part in _unglued(word) or [word]]
    # "Gold Amount" is never read as copies, and nor is "Spell Count".
    counted = [_known().get(part, []) for part in parts if part not in _word_set(_OF_COPIES)]
    if len(counted) == 1 and any(meaning.role == "count" for meaning in counted[0]):
        return (Meaning("count", LOOSE, "en"),)
    telling = [part for part in parts if part not in _word_set(f"{_FILLERS} {_NEUTRAL}")]
    if len(parts) < 2 or not all(word in _known() for word in telling):
        return ()
    # In "Flavour Text", "Image Name" and "Back Image", the last word only says what kind of cell.
    for plain in (("text",), ("name", "nom"), ("image", "picture", "art", "img")):
        rest = [word for word in telling if word not in plain]
        roles = {_known()[word][0].role for word in rest}
        if rest and (telling[-1] == plain[0] == "text" or roles <= {"image", "icon", "back"}):
            telling = rest
    found = [_known()[word][0] for word in telling]
    if len({meaning.role for meaning in found}) != 1 or found[0].role == "count":
        return ()
    return (found[0]._replace(rank=min(found).rank + LOOSE),)


@lru_cache(maxsize=1024)
def _unglued(word: str) -> tuple[str, ...]:
    """The known words that make it up, if any do. Short ones would be found in any word."""
    plain = _word_set(f"{_FILLERS} {_NEUTRAL} {_OF_COPIES}")
    if word in plain or word in _known():
        return (word,)
    for cut in range(len(word) - 2, 1, -1):
        start = word[:cut]
        english = any(meaning.language == "en" for meaning in _known().get(start, ()))
        known = start in ("in", "of", "to") or (cut > 2 and (start in plain or english))
        if known and len(word) - cut > 2 and (rest := _unglued(word[cut:])):
            return (start, *rest)
    return ()


def is_loose(heading: str) -> bool:
    return any(meaning.rank >= LOOSE for meaning in meanings(heading))


def answers(headings: list[str]) -> tuple[str, str] | None:
    """The heading of a question and that of its answer, if both are there."""
    fillers = _word_set(f"{_FILLERS} text")
    keys = {
        "".join(w for w in _words(heading) if w not in fillers): heading for heading in headings
    }
    for pair in (_PAIRS, *(_BARE_PAIRS if len(headings) == 2 else ())):
        sides = [[keys[k] for k in keys if k in _word_set(side)] for side in pair.split("|")]
        if all(sides):
            return sides[0][0], sides[1][0]
    return None


def is_label(heading: str) -> bool:
    """Whether this is a common heading that has no role, such as "Attack" or "Rarity"."""
    return len(heading) < 16 and "".join(_words(heading)) in _word_set(_LABELS)


def roles_named(cells: list[str]) -> set[Role]:
    """The roles that a row would name, were it the header. A card may be called "Spell Effect"."""
    found = (meanings(cell) for cell in cells if cell)
    return {options[0].role for options in found if options and options[0].rank < LOOSE}


def _words(heading: str) -> list[str]:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", heading).replace("#", " no ")
    letters = unicodedata.normalize("NFKD", spaced.casefold().replace("ł", "l").replace("ı", "i"))
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


@cache
def _word_set(words: str) -> frozenset[str]:
    return frozenset(_words(words))


@cache
def _known() -> dict[str, list[Meaning]]:
    known: dict[str, list[Meaning]] = {}
    for language, groups in _WORDS.items():
        for role, group in zip(_ROLES, groups.split("|"), strict=True):
            for rank, word in enumerate(_words(group)):
                known.setdefault(word, []).append(Meaning(role, rank, language))
    return known
