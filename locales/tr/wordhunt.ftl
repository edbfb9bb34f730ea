command-wordhunt = Word Hunt çöz ve oyna
command-wordhunt-solve = Bir Word Hunt tahtasını çöz: kalan süren için en iyi kelimeler, tek ekranda
    .board = Satır satır harfler. Bir forma yapıştırmak için boş bırak
    .image = Tahtanın ekran görüntüsü
    .language = Harflerden anlaşılmıyorsa kullanılacak kelime listesi
    .order = Kaydırma planı; istersen önce en uzun kelimeler
    .private = Yanıtı yalnızca sana göster
    .common = Yalnızca yaygın kelimeleri listele
    .rules = Puanlama (tahtada Qu karesi yoksa Word Hunt)
    .on-message = Word Hunt tahtasını çöz
    .seconds = Planın süresi (ekran görüntüsündeki saat, yoksa 80)
command-wordhunt-practice = İpuçları ve değerlendirmeyle tek başına alıştırma yap
    .shape = Tahtanın biçimi (belirtmezsen 4x4)
    .language = Kelimelerin dili
    .seconds = Süren (belirtmezsen süresiz)
    .richness = Tahtaların kelime zenginliği (belirtmezsen zengin)
    .board = Kendi tahtan: harfleri, satır satır
    .image = Kendi tahtanın ekran görüntüsü
command-wordhunt-play = Kanal için bir tur ya da bir arkadaşınla maç başlat
    .shape = Tahtanın biçimi (belirtmezsen 4x4)
    .language = Kelimelerin dili
    .seconds = Her oyuncunun süresi (belirtmezsen 80 saniye)
    .opponent = Herkesin kendi zamanında oynayacağı maç için bir arkadaş
    .hours = Kaç saat açık kalacağı (maç: belirtmezsen 24)
command-wordhunt-enter = Sıran sürerken kelime gir
    .words = Aralarında boşluk bırakarak istediğin kadar kelime
command-wordhunt-review = Telefondaki oyunun bir tahtasında neleri kaçırdığını gör
    .board = Satır satır harfler
    .words = Bulduğun kelimeler, aralarında boşlukla
    .language = Harflerden anlaşılmıyorsa kullanılacak kelime listesi
    .image = Harfler yerine tahtanın ekran görüntüsü
command-wordhunt-daily = Herkes için aynı olan günün tahtasını oyna
choice-order-swipe = Kaydırma sırası
choice-order-score = Önce en uzunlar
choice-rules-wordhunt = Word Hunt
choice-rules-boggle = Boggle
choice-shape-4x4 = 4x4
choice-shape-5x5 = 5x5
choice-shape-donut = Halka
choice-shape-cross = Çarpı
choice-richness-rich = Zengin: kelime dolu
choice-richness-typical = Tipik: telefon oyunundaki gibi
ranking-wordhunt-turns = Word Hunt, süreli turlar
ranking-wordhunt-matches = Word Hunt, maçlar
ranking-wordhunt-daily = { daily-name }
ranking-wordhunt-standard-round = Word Hunt, en iyi 4x4 tur
ranking-wordhunt-other-round = Word Hunt, başka seçenekli turlar
ranking-wordhunt-round = Word Hunt, eski turlar

## Help

wordhunt-headline = 🔤 Word Hunt: tahtanı yaz ya da ekran görüntüsünü gönder, çözeyim.
wordhunt-headline-button = Tahta çöz
wordhunt-help-rules = Kenardan ya da köşeden değen kareleri birleştirip en az 3 harfli kelimeler kur. Bir kelimede her kare bir kez kullanılır.
wordhunt-help-points = Altı harf 1.400, sonraki her harf 400 puan daha getirir. Bu yüzden bulduğun kelimeye ekleyebildiğin her eki ekle.
wordhunt-help-solve = Telefonda mı oynuyorsun? Tahtayı yaz ya da ekran görüntüsünü gönder, kalan süreni planlayayım.
wordhunt-help-practice = Word Hunt alıştırması yap
wordhunt-help-round = Tur başlat

## A solved board

wordhunt-name = Word Hunt
wordhunt-boggle = Boggle kuralları
wordhunt-totals = { $words } kelime · { $points } puan
wordhunt-plan = { $language } · Bu plan: { $seconds } sn'de ≈ { $points }
wordhunt-unsure = Emin değilim, bak: { $tiles }
wordhunt-unsure-many = “?” işaretli { $count } harfi kontrol et.
wordhunt-read-as = Bu harfleri { $language } okudum.
wordhunt-other-language = { $language } çöz
wordhunt-picture = Aynı kelimeler ve tahtadaki yolları
wordhunt-word = { $word } · { $points }
wordhunt-footer = { $language } · Sayfa { $page }/{ $pages }
wordhunt-hidden = { $count } kaba kelime sayıldı ama gösterilmiyor.
wordhunt-no-words = { $language }: listelenecek kelime yok.
wordhunt-back = Geri
wordhunt-next = İleri
wordhunt-to-plan = Plan
wordhunt-common-only = Yalnızca yaygın
wordhunt-common-words = Yaygın kelimeler
wordhunt-all-words = Bütün kelimeler
wordhunt-fix-letters = Harfleri düzelt
wordhunt-share = Paylaş
wordhunt-drill = Alıştırma
wordhunt-path-menu = Bir kelimenin yolunu çiz
wordhunt-own-copy = O tahtanın sayfalarını { $player } çeviriyor; bu kopya senin.
wordhunt-word-gone = O kelime artık listede yok.
wordhunt-too-many-paths = Bu tahta ve kelime listesiyle aranacak yol çok fazla. Listede aynı harfin uzun dizileri mi var?
wordhunt-explain = Nasıl okunur
wordhunt-explain-family = Her satır bir ailedir. Önce RELATE, sonra aynı yolu her ekle kaydır: RELATER, RELATERS, RELATES. En iyi aile en üsttedir.
wordhunt-explain-picture = Resimde kareden başla ve kalın okları izle. Halkalar eklerin kareleridir.
wordhunt-explain-star = Yıldızlı kelimeler az kullanılır; oyun kabul etmeyebilir.
wordhunt-explain-points = Puan, birkaç kelimede bir buraya bakan hızlı bir oyuncu için tahmindir.
wordhunt-explain-arrows = Bütün kelimelerin listesinde { $example } şu demektir: 1. satırın 4. sütunundan başla ve okları izle.

## Asking for a board

wordhunt-example = ışık deli çağü köme
wordhunt-form-title = Bir Word Hunt tahtası çöz
wordhunt-form-board = Satır satır harfler
wordhunt-fix = Tahtayı düzelt
wordhunt-type-it = Tahtayı yaz
wordhunt-in-play = O tahta ya da bir bölümü şu anda oynanıyor. Tur bitince yeniden sor.
wordhunt-daily-in-play = Bu, günün tahtası ya da onun bir bölümü. Artık kimse oynayamayınca yeniden sor.

## A turn

turn-start = Başla
turn-swipe = Kaydır
turn-waiting = Başladığında { $seconds } saniyen olacak. Tarayıcıda kaydır ya da yazmak için burada başla.
turn-start-first = Tahtayı görmek için önce sıranı başlat.
turn-not-yours = Bu sıra başkasının. Kendi sıran için `/wordhunt daily` ya da `/wordhunt practice` kullan.
turn-own-words = Kelimelerin: { $words }
turn-too-fast = Bu kelimeler kimsenin bulamayacağı kadar hızlı geldi, bu yüzden bu tur sıralamaya girmiyor.
turn-form-due = Gönder! Süre sonu: { $ends }
turn-on-page = Kaydırarak oynuyorsun. Puanın sıran bitince burada görünür.
turn-running = Süren { $ends } doluyor. “Kelime gir” düğmesine bas ya da `/wordhunt enter` kullan.
turn-no-clock = Süre yok. “Kelime gir” düğmesine bas ya da `/wordhunt enter` kullan.
turn-over = Süren doldu.
turn-finished = Sıranı bitirdin.
turn-enter = Kelime gir
turn-finish = Bitir
turn-score = { $words } kelimeden { $points } puan
turn-late = Geç kaldığı için sayılmadı. Bunlar { $points } puan getirirdi.
turn-form-board = Tahta
turn-form-words = Kelimelerin
turn-form-example = kale kalem elma
verdict-scores = Geçerli: { $words }
verdict-already-found = Zaten bulundu: { $words }
verdict-not-on-board = Tahtada yok: { $words }
verdict-not-in-list = Listede yok: { $words }
verdict-too-short = 3 harften kısa: { $words }
verdict-no-words = Hiç kelime gelmedi.

## A round

round-name = Word Hunt turu
round-seconds = kişi başı { $seconds } saniye
round-invitation = Tahtayı gizlice görmek için “Başla” düğmesine bas; süren o an başlar. Katılım { $last }, herkes bitirirse daha önce kapanır.
round-open-invitation = İstediğin zaman oyna: sen başlayana kadar tahta gizli. Turun kapanışı: { $last }.
round-closing = Artık kimse katılamaz. Sonuçlar, oynayanlar bitirince gelecek.
round-unranked = Birinin sırası sürerken durdurulduğu için sıralamaya girmiyor.
round-too-fast = { $player } · sıralama için fazla hızlı
round-players = Oynayanlar: { $players }
round-close = Turu kapat
round-still-open = Tur sürüyor. Sonuçlar ve değerlendirmen tur kapanınca gelir.
round-share = { $points } puan ({ $share })
round-best-word = en iyi kelime { $word }
round-nobody = Kimse oynamadı.
round-possible = Tahtada { $words } kelime ve { $points } puan vardı.
round-missed = Kimsenin bulamadıkları: { $words }
round-another = Bir tur daha
round-over = O tur bitti.
round-too-late = Katılmak için çok geç. Son oyuncunun süresi dolunca tur bitecek.
round-starter-closes = Bu turu yalnızca { $player } erken kapatabilir.
round-one-at-a-time = Bu kanalda zaten bir tur sürüyor. Katılmak için “Başla” düğmesine bas.
round-none = Süren bir sıran yok. `/wordhunt practice` ya da `/wordhunt play` ile başla.
match-name = Word Hunt maçı
match-invitation = { $challenger } – { $friend }. Herkes aynı gizli tahtayı kendi zamanında oynar. Kapanış: { $last }.
match-players = Başlayan: { $players }
match-call-off = İptal et
match-under-way = Bu maç başladı. `/stop` ile durdurursan kaybedersin.
match-not-yours = Bu maç { $one } ile { $other } arasında.
match-needs-a-friend = Maç için başka biri gerekir. Tek başına oynamak için `/wordhunt practice` kullan.
match-still-open = Sonuç ve incelemen, ikiniz de oynayınca gelecek.
match-your-turn = { $player }, sıra sende: { $rival } Word Hunt maçınızı oynadı. Kapanış: { $last }.
match-over = { $player }, Word Hunt maçın bitti. { $result }
match-won = { $winner } kazandı!
match-forfeited = { $loser } çekildiği için { $winner } kazandı.
match-drawn = Berabere.
match-unplayed = Sonuna kadar oynanmadı ve sayılmıyor.
match-legend = Artı, yalnız birinizin bulduğunu gösterir.
match-both-lists = İki liste
match-rematch = Rövanş
match-has-rematch = Rövanş zaten başladı.
wordhunt-list-too-thin = Tahta hazırlayamıyorum: listede { $letters } harfli ya da biraz daha uzun kelime yok.

## Practice

practice-name = Word Hunt alıştırması
practice-next = Sonraki tahta
practice-clock = Sonraki, süreli
practice-no-clock = Sonraki, süresiz
practice-hint = İpucu
practice-previous = Önceki inceleme
practice-unsure = Resimde { $tiles } için emin değilim. Harfleri kontrol edip şöyle gönder: { $command }
hint-common-left = Kalan yaygın kelimeler:
hint-rare-left = Yaygın kelime kalmadı. Daha nadirleri:
hint-count = { $letters } harf: { $count }
hint-start = En uzunu { $tile } karesinden başlıyor: { $pattern }
hint-none-left = Bütün kelimeleri buldun!

## A review

review-button = Değerlendirmem
review-heading = Word Hunt değerlendirmesi
review-no-board = Tahtayı da `board` ya da `image` olarak ver, örneğin: { $example }
review-percent = %{ $whole },{ $tenth }
review-share = tahtadaki payın { $share }
review-endings = Bıraktığın ekler: { $count } tane, +{ $points }
review-no-endings = Kelimelerinde hiç ek bırakmadın.
review-families = Kaçırdığın en iyi aileler
review-best = En iyi aileler

## The daily board

daily-name = Günlük Word Hunt
daily-invitation = Bugün herkese tek tahta ve { $seconds } saniyelik tek hak var. Süre “Başla” düğmesine basınca başlar.
daily-result = Sonucumu gör
daily-review-later = Kaçırdıkların, bu tahtayı artık kimse oynayamadığında gösterilecek.
