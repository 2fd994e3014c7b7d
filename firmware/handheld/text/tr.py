"""Türkçe."""

# ruff: noqa: E501 - a sentence stays on one line, for whoever translates it

NAME = "Türkçe"

WORDS = (
    # Everywhere. Names are by seat; three letters fit every board.
    """
NAMES = Sen | Ali | Naz | Cem
LEVELS = Kolay | Normal | Zor | Usta
OFF_ON = Kapalı | Açık
""",
    # What a key does.
    """
CHOOSE = Seç
CHANGE = Değiştir
BACK = Geri
NEXT = İleri
DONE = Tamam
MENU = Menü
SORT = Diz
DRAW = Çek
TAKE = Al
PASS = Pas
SHOW = Göster
LIFT = Tut
PUT_DOWN = Bırak
THROW = At
CANCEL = Vazgeç
POINT = Göster
CLEAR = Sıfırla
""",
    # The table. BOT_MOVES, ADVICE and MOVES run: draw, take, pass, show, discard, finish.
    """
STOCK = deste
INDICATOR = gösterge
JOKER = ★okey
YOUR_TURN = Atacağın taşı tut | Desteden çek ya da soldan al
CARRYING = ◀ ▶ ile kaydır, sonra bırak | At ya da ◀ ▶ ile kaydır
THINKING = %s oynuyor
BOT_MOVES = %s ortadan çekti | %s aldı: | %s pas geçti | %s gösterge yaptı | %s attı: | %s bitti:
ARRANGED = Seri dizildi. Çift için yine bas | Çift dizildi. Seri için yine bas
CAN_FINISH = Bitebilirsin: bir taş at
MAY_SHOW = Gösterge sende: göster!
SHOWN = Gösterge: diğerleri 1 düştü
STOCK_EMPTY = Taş kalmadı: alıp bit ya da pas
TAKE_TO_FINISH = Bu taşla bitemezsin
ROUND_OVER = El bitti
FROM_WINNING = Bitmeye %d taş
WAITING_FOR = Beklenen
HAND_WINS = Elin bitiyor
""",
    # Questions before a throw.
    """
FINISH_TITLE = Bitebilirsin
FINISH = Bitir
PLAY_ON = Devam et
FINISH_WORTH = Şimdi bitmek %d puan.
PLAY_ON_WORTH = Okeye dönüp bitersen %d, önce başkası biterse 0.
PLAY_ON_NO_GAIN = Beklemek fazlasını getirmez; başkası biterse 0.
JOKER_WARNING = Bu okey! | Her taşın yerine geçer; sıradaki oyuncu onu alabilir.
KEEP_IT = Elimde kalsın
THROW_IT = Yine de at
""",
    # The coach.
    """
HINT = İpucu
REVIEW = İncele
COACH_THINKS = Hoca düşünüyor…
ADVICE = Ortadan çek. | Bu taşı al. | Pas geç: bu taşla bitemezsin. | Göstergeyi göster: diğerleri 1 puan düşer. | Bu taşı at. | Bu taşı at ve bit!
WHY = Bitmeye %d taş; %d taş işe yarar | Bitmeye %d taş; %d taş işe yarar
WHY_SHORT = %d eksik, %d uygun
WHY_PLAY_ON = Bitme, okeye dön.
TURN = %d. hamlen
CHOICES = Sen: %s | Daha iyi: %s
MOVES = çek | al | pas | göster | at | bit
NO_MISTAKES = Eline sağlık! Hoca düzeltecek bir şey bulamadı.
""",
    # Results.
    """
YOU_WIN = Kazandın!
WINS = %s kazandı
TEAM_WINS = Kazandınız!
DRAWN = Berabere
NOBODY_FINISHED = Ortada taş kalmadı
FINISHES = Bitiş taşı | Çiftten bitti | Okey atarak bitti | Çiftten, okey atarak
YOUR_HAND = Senin ıstakan
HAND_OF = Istaka: %s
MATCH_ENDS = Oyunu kaybettin | Oyunu kazandın!
""",
    # Menus.
    """
NEW_MATCH = Yeni oyun
LEARN = Oynamayı öğren
RULES = Kurallar
STATISTICS = İstatistikler
SETTINGS = Ayarlar
ROUND = %d. el
ARRANGE = Seri diz | Çift diz
PILES = Atılan taşlara bak
YOUR_PILE = Senin attıkların
PILE_OF = Atılanlar: %s
PILE_EMPTY = Henüz taş yok
SHEET = Yazboz
ABANDON = Oyunu bırak
ABANDON_QUESTION = Emin misin? | Bu oyun ve puanları silinecek. | Oynamaya devam
START = Taşları dağıt
PLAYERS = Oyuncu sayısı
START_POINTS = Başlangıç puanı
HOUSE_RULES = Göstergeli | Çiftten okey x2 | Renkli | Eşli | Atılanlar açık
EXPLAIN = Bu kurallar ne demek?
PARTNER = %s (eşin)
LANGUAGE = Dil
SPEED = Bot hızı
SPEEDS = Yavaş | Normal | Hızlı | Anında
BRIGHTNESS = Parlaklık
AUTO_ARRANGE = Otomatik diz
METER = Kalan taş sayacı
SOUND = Ses
""",
    # The hardware check.
    """
HARDWARE_CHECK = Donanım testi
BARS = Kırmızı | Yeşil | Mavi | Beyaz
TRY_KEYS = Her tuşu dene
CHECK_HELP = Aynı tuşa 3 kez bas: devam | Basılı tut: tuşları ayarla
CHECK_OPTIONS = Ters çevir | Yavaş SPI | Tuşları ayarla | Tuşları sıfırla
KEY_SETUP = Şunun tuşuna bas: | Bu tuş dolu | Atlamak için dolu bir tuşa bas | %d sn sonra iptal
ROLES = Sol | Sağ | Yukarı | Aşağı | Tamam | Geri | Diz | Menü
CORNERS = sol üst | sağ üst | sol alt | sağ alt
""",
    # Statistics, and trouble.
    """
STATS = Kazanılan oyun | Kazanılan el | Okeyle bitiş | Çiftten bitiş | Üst üste en çok
CLEAR_QUESTION = Emin misin? | Bütün seviyelerin istatistikleri sıfırlanacak. | Kalsın
BATTERY = Pil %%%d
CONTINUE = Devam
RESUME = Devam et
CRASH = Kusura bakma! | Bir hata oldu. Oyunun kayıtlı. | Hata yinelendi. Yeni bir oyun dene.
""",
)

# The rest is read only when it is shown. Each entry is a title and a text.
# fmt: off
NOTICES = {
    "restored_older": ("Kayıt bozuk", "Son kayıt bozulmuş; bir önceki geri yüklendi."),
    "lost": ("Kayıt bozuk", "Kayıtlı oyunun bir kısmı geri yüklenemedi."),
    "newer": ("Yeni sürüm", "Daha yeni bir sürümün kaydı var. Olduğu gibi duruyor; açmak için güncelle."),
    "write_failed": ("Kayıt olmuyor", "Bellek dolu ya da arızalı. Oynayabilirsin ama oyun kaydedilmeyebilir."),
    "battery_low": ("Pil azaldı", "Yakında şarj et. Oyunun kayıtlı."),
}
GUIDE_PAGES = (
    ("Amaç", "14 taşın hepsini per yap: aynı renkten seri ya da aynı sayıdan grup."),
    ("Okey", "Göstergenin bir üstü okeydir. Yıldızlıdır ve her taşın yerine geçer."),
    ("Sahte okey", "Yonca her taşın yerine geçmez; okey olan taşın yerine oynar."),
    ("Sıra sende", "Ortadan çek ya da solundakinin attığı taşı al. Sonra işine yaramayan bir taşı at."),
    ("Istakan", "Bir taşı tutup ◀ ▶ ile kaydır ya da yine basıp at. Hazır perlerin altı çizilir."),
    ("Haydi", "Şimdi bir el oyna. Boştaki taşlar ıstakanın sonunda durur; hoca her adımda yardım eder."),
)
GUIDE_END = ("İşte okey bu!", "Şimdi gerçek bir oyun dene. İpucu ve kurallar hep menüde.")
RULE_PAGES = (
    ("Amaç", "14 taşın hepsini per ya da yedi çift yapan ilk oyuncu eli kazanır."),
    ("Sıra", "Ortadan çek ya da senden önceki oyuncunun son attığı taşı al. Sonra sağına bir taş at."),
    ("Grup", "Aynı sayıdan, her biri ayrı renkte üç ya da dört taş."),
    ("Seri", "Aynı renkten sıralı en az üç taş. 13'ten sonra 1 gelebilir; seri orada biter."),
    ("Okey", "Göstergenin aynı renkte bir üstü okeydir. Okey her taşın yerine geçer."),
    ("Sahte okey", "Yonca her taşın yerine geçmez; okey olan taşın yerine oynar."),
    ("Çift", "Yedi çift de kazanır. Aynı iki taş çifttir; okey her taşla çift olur."),
    ("Bitmek", "14 taş tamamsa 15. taşı atıp bit. İstersen okeye dönüp en son okeyi at. Ortada taş kalmazsa yalnız bitmek için alabilirsin."),
    ("Puanlar", "Biri bitince diğerleri 2 puan düşer; çiftten ya da okey atarak biterse 4. Kimse bitemezse puan düşmez."),
    ("Oyunun sonu", "Biri 0'a inince oyun biter. Dört kişide ilk iki, daha azında birinci kazanır. Eşitlikte çok el alan öndedir."),
    ("Göstergeli", "Masa kuralı. Göstergenin eşi sana geldiyse taş çekmeden göster: diğerleri 1 düşer."),
    ("Çiftten okey x2", "Masa kuralı. Çiftten okey atarak bitmek 8 puandır."),
    ("Renkli", "Masa kuralı. Gösterge kırmızı ya da siyahsa bitiş puanı ikiye katlanır."),
    ("Eşli", "Masa kuralı. Karşındaki oyuncuyla puanın ortaktır. Yalnız rakipler puan düşer."),
    ("Atılanlar açık", "Masa kuralı. Kendi attığın ve sana atılan taşlara menüden bakabilirsin."),
)
