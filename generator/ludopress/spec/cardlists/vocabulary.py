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
    return tuple(
        meaning._replace(rank=meaning.rank + 100)
        for meaning in (meanings(before) if bracket else ())
        if meaning.role != "count"
    )


def is_label(heading: str) -> bool:
    """Whether this is a common heading that has no role, such as "Attack" or "Rarity"."""
    return len(heading) < 16 and "".join(_words(heading)) in _word_set(_LABELS)


def roles_named(cells: list[str]) -> set[Role]:
    """The roles that a row would name, were it the header."""
    return {found[0].role for cell in cells if cell and (found := meanings(cell))}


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
