# The languages that a style may name, by how they count. From the Unicode CLDR, as Babel has it; a test compares the two.
# `forms` gives the form of a text for each count from 0 to 199, and larger counts go as 100 to 199 do.
- forms:
    - "0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
    - "0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
  languages: {
    "aa": "Afar", "ab": "Abkhazian", "ady": "Adyghe", "agq": "Aghem", "ann": "Obolo", "apc": "", "arn": "Mapuche",
    "ary": "Moroccan Arabic", "ba": "Bashkir", "bas": "Basaa", "bew": "Betawi", "bgc": "Haryanvi",
    "bgn": "Western Balochi", "blt": "Tai Dam", "bm": "Bambara", "bo": "Tibetan", "bqi": "Bakhtiari", "brh": "Brahui",
    "bss": "Akoose", "bua": "Buriat", "byn": "Blin", "cad": "Caddo", "cch": "Atsam", "ccp": "Chakma", "cho": "Choctaw",
    "cic": "Chickasaw", "co": "Corsican", "cop": "Coptic", "cu": "Church Slavic", "dav": "Taita", "dje": "Zarma",
    "dua": "Duala", "dyo": "Jola-Fonyi", "dz": "Dzongkha", "ebu": "Embu", "ewo": "Ewondo", "frr": "Northern Frisian",
    "gaa": "Ga", "gez": "Geez", "gn": "Guarani", "guz": "Gusii", "hnj": "Hmong Njua", "hrx": "", "ht": "Haitian Creole",
    "id": "Indonesian", "ig": "Igbo", "ii": "Sichuan Yi", "in": "", "isv": "", "ja": "Japanese", "jbo": "Lojban",
    "jv": "Javanese", "jw": "", "kaa": "Kara-Kalpak", "kam": "Kamba", "kbd": "Kabardian", "kde": "Makonde",
    "kea": "Kabuverdianu", "kek": "Qʼeqchiʼ", "ken": "Kenyang", "kgp": "Kaingang", "khq": "Koyra Chiini",
    "ki": "Kikuyu", "kln": "Kalenjin", "km": "Khmer", "ko": "Korean", "kpe": "Kpelle", "ksf": "Bafia", "kxv": "Kuvi",
    "la": "Latin", "lkt": "Lakota", "lmo": "Lombard", "lo": "Lao", "lrc": "Northern Luri", "ltg": "Latgalian",
    "lu": "Luba-Katanga", "luo": "Luo", "luy": "Luyia", "lzz": "Laz", "mai": "Maithili", "mdf": "Moksha", "mer": "Meru",
    "mfe": "Morisyen", "mgh": "Makhuwa-Meetto", "mhn": "", "mi": "Māori", "mic": "Mi'kmaw", "mni": "Manipuri",
    "moh": "Mohawk", "mrh": "", "ms": "Malay", "mua": "Mundang", "mus": "Muscogee", "mww": "", "my": "Burmese",
    "myv": "Erzya", "mzn": "Mazanderani", "nds": "Low German", "nmg": "Kwasio", "nqo": "N’Ko", "nus": "Nuer",
    "nv": "Navajo", "oc": "Occitan", "oka": "Okanagan", "osa": "Osage", "pi": "Pali", "pis": "Pijin",
    "pms": "Piedmontese", "qu": "Quechua", "quc": "Kʼicheʼ", "raj": "Rajasthani", "rhg": "Rohingya", "rif": "Riffian",
    "rn": "Rundi", "rw": "Kinyarwanda", "sa": "Sanskrit", "sah": "Yakut", "sbp": "Sangu", "ses": "Koyraboro Senni",
    "sg": "Sango", "shn": "Shan", "sid": "Sidamo", "skr": "", "su": "Sundanese", "sus": "Susu", "suz": "",
    "szl": "Silesian", "th": "Thai", "to": "Tongan", "tok": "Toki Pona", "tpi": "Tok Pisin", "trv": "Taroko",
    "trw": "Torwali", "tt": "Tatar", "twq": "Tasawaq", "tyv": "Tuvinian", "vai": "Vai", "vmw": "Makhuwa",
    "wal": "Wolaytta", "wbp": "Warlpiri", "wo": "Wolof", "xdq": "", "xnr": "Kangri", "yav": "Yangben", "yo": "Yoruba",
    "yrl": "Nheengatu", "yue": "Cantonese", "za": "Zhuang", "zgh": "Standard Moroccan Tamazight", "zh": "Chinese"}
- forms:
    - "1011111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111"
    - "1111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111"
  languages: {
    "af": "Afrikaans", "an": "Aragonese", "asa": "Asu", "ast": "Asturian", "az": "Azerbaijani", "bal": "Baluchi",
    "bem": "Bemba", "bez": "Bena", "bg": "Bulgarian", "brx": "Bodo", "ca": "Catalan", "ce": "Chechen", "cgg": "Chiga",
    "chr": "Cherokee", "ckb": "Central Kurdish", "da": "Danish", "de": "German", "dv": "Divehi", "ee": "Ewe",
    "el": "Greek", "en": "English", "eo": "Esperanto", "es": "Spanish", "et": "Estonian", "eu": "Basque",
    "fi": "Finnish", "fo": "Faroese", "fur": "Friulian", "fy": "Western Frisian", "gl": "Galician",
    "gsw": "Swiss German", "ha": "Hausa", "haw": "Hawaiian", "hu": "Hungarian", "ia": "Interlingua",
    "ie": "Interlingue", "io": "Ido", "it": "Italian", "jgo": "Ngomba", "ji": "", "jmc": "Machame", "ka": "Georgian",
    "kaj": "Jju", "kcg": "Tyap", "kk": "Kazakh", "kkj": "Kako", "kl": "Kalaallisut", "ks": "Kashmiri",
    "ksb": "Shambala", "ku": "Kurdish", "ky": "Kyrgyz", "lb": "Luxembourgish", "lg": "Ganda", "lij": "Ligurian",
    "lld": "Ladin", "mas": "Masai", "mgo": "Metaʼ", "ml": "Malayalam", "mn": "Mongolian", "mr": "Marathi",
    "nb": "Norwegian Bokmål", "nd": "North Ndebele", "ne": "Nepali", "nl": "Dutch", "nn": "Norwegian Nynorsk",
    "nnh": "Ngiemboon", "no": "Norwegian", "nr": "South Ndebele", "ny": "Nyanja", "nyn": "Nyankole", "om": "Oromo",
    "or": "Odia", "os": "Ossetic", "pap": "Papiamento", "ps": "Pashto", "pt-PT": "European Portuguese", "rm": "Romansh",
    "rof": "Rombo", "rwk": "Rwa", "saq": "Samburu", "sc": "Sardinian", "scn": "Sicilian", "sd": "Sindhi",
    "sdh": "Southern Kurdish", "seh": "Sena", "sn": "Shona", "so": "Somali", "sq": "Albanian", "ss": "Swati",
    "ssy": "Saho", "st": "Southern Sotho", "sv": "Swedish", "sw": "Swahili", "syr": "Syriac", "ta": "Tamil",
    "te": "Telugu", "teo": "Teso", "tig": "Tigre", "tk": "Turkmen", "tn": "Tswana", "tr": "Turkish", "ts": "Tsonga",
    "ug": "Uyghur", "ur": "Urdu", "uz": "Uzbek", "ve": "Venda", "vec": "Venetian", "vo": "Volapük", "vun": "Vunjo",
    "wae": "Walser", "xh": "Xhosa", "xog": "Soga", "yi": "Yiddish"}
- forms:
    - "0011111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111"
    - "1111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111"
  languages: {
    "ak": "Akan", "am": "Amharic", "as": "Assamese", "bh": "", "bho": "Bhojpuri", "bn": "Bangla", "csw": "Swampy Cree",
    "doi": "Dogri", "fa": "Persian", "ff": "Fula", "fr": "French", "gu": "Gujarati", "hi": "Hindi", "hy": "Armenian",
    "kab": "Kabyle", "kn": "Kannada", "kok": "Konkani", "ln": "Lingala", "mg": "Malagasy", "nso": "Northern Sotho",
    "pa": "Punjabi", "pcm": "Nigerian Pidgin", "pt": "Portuguese", "si": "Sinhala", "tg": "Tajik", "ti": "Tigrinya",
    "tw": "Twi", "vi": "Vietnamese", "wa": "Walloon", "zu": "Zulu"}
- forms:
    - "2012222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222"
    - "2222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222"
  languages: {
    "he": "Hebrew", "iu": "Inuktitut", "iw": "", "naq": "Nama", "sat": "Santali", "se": "Northern Sami",
    "sma": "Southern Sami", "smj": "Lule Sami", "smn": "Inari Sami", "sms": "Skolt Sami"}
- forms:
    - "2011122222222222222220111222222011122222201112222220111222222011122222201112222220111222222011122222"
    - "2011122222222222222220111222222011122222201112222220111222222011122222201112222220111222222011122222"
  languages: {
    "be": "Belarusian", "bs": "Bosnian", "hr": "Croatian", "ru": "Russian", "sr": "Serbian", "uk": "Ukrainian"}
- forms:
    - "2011111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111"
    - "1111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111"
  languages: {
    "blo": "Anii", "cv": "Chuvash", "ksh": "Colognian", "lag": "Langi"}
- forms:
    - "0000101001000010100100001010010000101001000010100100001010010000101001000010100100001010010000101001"
    - "0000101001000010100100001010010000101001000010100100001010010000101001000010100100001010010000101001"
  languages: {
    "ceb": "Cebuano", "fil": "Filipino", "tl": "Tagalog"}
- forms:
    - "3012233333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333"
    - "3012233333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333"
  languages: {
    "dsb": "Lower Sorbian", "hsb": "Upper Sorbian", "sl": "Slovenian"}
- forms:
    - "2011111111222222222220111111112011111111201111111120111111112011111111201111111120111111112011111111"
    - "2011111111222222222220111111112011111111201111111120111111112011111111201111111120111111112011111111"
  languages: {
    "lt": "Lithuanian", "lv": "Latvian", "prg": "Prussian"}
- forms:
    - "2011122222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222"
    - "2222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222"
  languages: {
    "cs": "Czech", "sk": "Slovak"}
- forms:
    - "1011111111111111111110111111111011111111101111111110111111111011111111101111111110111111111011111111"
    - "1011111111111111111110111111111011111111101111111110111111111011111111101111111110111111111011111111"
  languages: {
    "is": "Icelandic", "mk": "Macedonian"}
- forms:
    - "1011111111111111111122222222222222222222222222222222222222222222222222222222222222222222222222222222"
    - "2111111111111111111122222222222222222222222222222222222222222222222222222222222222222222222222222222"
  languages: {
    "mo": "", "ro": "Romanian"}
- forms:
    - "5012222222233333333333333333333333333333333333333333333333333333333333333333333333333333333333333333"
    - "4442222222233333333333333333333333333333333333333333333333333333333333333333333333333333333333333333"
  languages: {
    "ar": "Arabic"}
- forms:
    - "3012233332333333333330122333323012233332301223333230122333323012233332333333333330122333323333333333"
    - "3012233332333333333330122333323012233332301223333230122333323012233332333333333330122333323333333333"
  languages: {
    "br": "Breton"}
- forms:
    - "5012334333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333"
    - "3333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333"
  languages: {
    "cy": "Welsh"}
- forms:
    - "4012222333344444444444444444444444444444444444444444444444444444444444444444444444444444444444444444"
    - "4444444444444444444444444444444444444444444444444444444444444444444444444444444444444444444444444444"
  languages: {
    "ga": "Irish"}
- forms:
    - "3012222222201222222233333333333333333333333333333333333333333333333333333333333333333333333333333333"
    - "3333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333"
  languages: {
    "gd": "Scottish Gaelic"}
- forms:
    - "3012222222201222222230122222222012222222301222222220122222223012222222201222222230122222222012222222"
    - "3012222222201222222230122222222012222222301222222220122222223012222222201222222230122222222012222222"
  languages: {
    "gv": "Manx"}
- forms:
    - "5012333333333333333334123333333333333333341233333333333333333412333333333333333334123333333333333333"
    - "3412333333333333333334123333333333333333341233333333333333333412333333333333333334123333333333333333"
  languages: {
    "kw": "Cornish"}
- forms:
    - "2012222222233333333344444444444444444444444444444444444444444444444444444444444444444444444444444444"
    - "4442222222233333333344444444444444444444444444444444444444444444444444444444444444444444444444444444"
  languages: {
    "mt": "Maltese"}
- forms:
    - "2011122222222222222222111222222211122222221112222222111222222211122222221112222222111222222211122222"
    - "2211122222222222222222111222222211122222221112222222111222222211122222221112222222111222222211122222"
  languages: {
    "pl": "Polish"}
- forms:
    - "3012222222333333333330222222223022222222302222222230222222223022222222302222222230222222223022222222"
    - "3022222222333333333330222222223022222222302222222230222222223022222222302222222230222222223022222222"
  languages: {
    "sgs": "Samogitian"}
- forms:
    - "0011111111122222222222222222222222222222222222222222222222222222222222222222222222222222222222222222"
    - "2222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222"
  languages: {
    "shi": "Tachelhit"}
- forms:
    - "0011111111100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
    - "1111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111"
  languages: {
    "tzm": "Central Atlas Tamazight"}
