command-tictactoe = XOX oyna
command-tictactoe-play = Bir sinir ağına ya da başka birine karşı XOX oyna
    .opponent = Meydan okunacak kişi (belirtmezsen bot)
    .level = Botun ne kadar iyi oynadığı (belirtmezsen orta)
    .first = İlk hamleyi kimin yapacağı (belirtmezsen sen)
    .open = İlk kabul edene meydan oku
    .pace = Kişiler arasında: hamle başına dakikalar (varsayılan) ya da bir gün
command-tictactoe-ultimate = Süper XOX oyna: tek tahtada dokuz tahta
    .opponent = Meydan okunacak kişi (belirtmezsen bot)
    .level = Botun ne kadar iyi oynadığı (belirtmezsen orta)
    .first = İlk hamleyi kimin yapacağı (belirtmezsen sen)
    .open = İlk kabul edene meydan oku
    .pace = Kişiler arasında: hamle başına dakikalar (varsayılan) ya da bir gün
command-tictactoe-apprentice = Sizden öğrenen ağın ne kadar ilerlediğini gör
    .reset = Öğrendiği her şeyi sil (sunucuda yalnızca yönetenler)
choice-level-easy = Kolay
choice-level-medium = Orta
choice-level-tricky = Kurnaz
choice-level-hard = Zor
choice-level-apprentice = Çırak: burada oynanan oyunlardan öğrenir
choice-first-me = Ben
choice-first-opponent = Rakibim
choice-first-random = Yazı tura
choice-pace-live = Canlı: hamle başına 3 dakika
choice-pace-slow = Yavaş: hamle başına bir gün

ranking-tictactoe-people = XOX, oyuncular arasında
ranking-tictactoe-easy = XOX, kolay seviyeye karşı
ranking-tictactoe-medium = XOX, orta seviyeye karşı
ranking-tictactoe-hard = XOX, zor seviyeye karşı
ranking-tictactoe-apprentice = XOX, çırağa karşı
ranking-tictactoe-ultimate-people = Süper XOX, oyuncular arasında
ranking-tictactoe-ultimate-easy = Süper XOX, kolay seviyeye karşı
ranking-tictactoe-ultimate-medium = Süper XOX, orta seviyeye karşı
ranking-tictactoe-ultimate-tricky = Süper XOX, kurnaz seviyeye karşı
ranking-tictactoe-ultimate-hard = Süper XOX, zor seviyeye karşı

tictactoe-name = XOX
tictactoe-headline = ⭕ XOX: sinir ağlarımla oyna ya da bir arkadaşına meydan oku.
tictactoe-easy = kolay
tictactoe-medium = orta
tictactoe-tricky = kurnaz
tictactoe-hard = zor
tictactoe-apprentice = çırak

## Challenges

tictactoe-challenge = { $name } · { $host } meydan okuyor: { $guest }
tictactoe-challenge-open = { $name } · { $host } herkese meydan okuyor
tictactoe-terms = { $starter } başlar. Davet { $when } geçersiz olur.
tictactoe-slow-terms = Her hamle için bir gün var; sırası gelene haber veririm.
tictactoe-whoever-accepts = Kabul eden
tictactoe-accept = Kabul et
tictactoe-decline = Reddet
tictactoe-withdraw = Geri çek
tictactoe-declined = { $player } reddetti.
tictactoe-withdrawn = { $player } daveti geri çekti.
tictactoe-lapsed = Davet yanıtsız kaldı ve süresi doldu.

tictactoe-yourself = Kazanırdın ama aynı zamanda kaybederdin. Başka birini seç ya da benimle oynamak için `opponent` yazma.
tictactoe-other-bot = Diğer botlar düğmelerime basamaz. Bir kişi seç ya da benimle oynamak için `opponent` yazma.
tictactoe-open-and-named = Açık davet herkes içindir; ya `opponent` ya da `open` ver.
tictactoe-own-challenge = Bu senin davetin, başka biri yanıtlamalı. İstersen geri çekebilirsin.
tictactoe-not-challenged = Bu davet { $player } için. Kendi oyununu { $command } ile başlat.
tictactoe-not-your-challenge = Bu daveti yalnızca { $player } geri çekebilir.

## The board

tictactoe-heading = { $name } · { $x } (X) ile { $o } (O)
tictactoe-opening = Sen başlıyorsun, { $player }.
tictactoe-press-a-cell = Bir kareye bas.
tictactoe-bot-moved = { $cell } numaralı kareyi aldım.
tictactoe-moved = { $player }, { $cell } numaralı kareyi aldı.
tictactoe-your-move = Sıra sende, { $player }.
tictactoe-clock = Süren { $when } doluyor.
tictactoe-notice = { $player } · { $name }, rakip: { $rival }.
tictactoe-notice-turn = Sıra sende. Süren { $when } doluyor.
tictactoe-resigned = { $player } pes etti.
tictactoe-out-of-time = { $player } süresini aştı.
tictactoe-drawn = Berabere.
tictactoe-bot-won = Üçü bir sırada: ben kazandım.
tictactoe-player-won = Üçü bir sırada: { $player } kazandı!
tictactoe-bot-won-by-default = Ben kazandım.
tictactoe-player-won-by-default = { $player } kazandı.
tictactoe-called-off = Rövanş hiç oynanmadı, bu yüzden sayılmıyor.
tictactoe-score =
    Skor: { $host } { $won }, { $rival } { $lost }{ $drawn ->
        [0] { "" }
       *[other] , { $drawn } beraberlik
    }
tictactoe-resign = Pes et
tictactoe-rematch = Rövanş
tictactoe-level-up = Sonraki seviye: { $level }
tictactoe-about-easy = Rastgele oyunlardan öğrenmiş bir sinir ağıyım.
tictactoe-about-medium = Sıraları teker teker tartmayı öğrenmiş iki sinir ağıyım.
tictactoe-about-hard = Kendisiyle oynayarak öğrenmiş bir sinir ağıyım.

tictactoe-bystander = Bu oyunu { $player } oynuyor. Kendi oyununu { $command } ile başlat.
tictactoe-bystander-of-two = Bu oyunu { $host } ile { $guest } oynuyor. Kendi oyununu { $command } ile başlat.
tictactoe-out-of-turn = Sıra sende değil.
tictactoe-taken = O kare dolu.

## Why?

tictactoe-why = Neden?
tictactoe-why-heading = { $cell } numaralı kareyi neden aldım
tictactoe-why-legend = Bence: ⭐ hamlem 🟩 beğendim 🟨 daha az 🟥 hiç
tictactoe-why-apprentice = Her sayı, oyunlarıma göre oradan beklediğimdir: 1’e yakını galibiyet, 0 yenilgi.
tictactoe-why-easy = Sayı ne kadar yüksekse, rastgele bir oyunu kazananın oraya oynamasını o kadar beklerim.
tictactoe-why-medium = Her sayı, oraya oynamak isteyen sırayı ne kadar acil bulduğumdur. Çizgi: hiçbiri istemiyor.
tictactoe-why-hard = Her sayı, hata yapabileceğini varsayarsam o hamleden beklediğimdir: 1 galibiyet, 0 beraberlik, -2 yenilgi.
tictactoe-why-tie = { $cells } numaralı kareler bana eşit göründü, ben de kura çektim.
tictactoe-why-truth = Altındaki gerçektir: kusursuz oyunda o hamle benim için nasıl biter.
tictactoe-why-wins = kazanır
tictactoe-why-draws = berabere
tictactoe-why-loses = kaybeder

## Review

tictactoe-review = İnceleme
tictactoe-review-lost = Oyunu { $number }. hamle kaybettirdi: { $player }, { $cell } numaralı kareyi aldı.
tictactoe-review-would-hold =
    { $cells } numaralı { $count ->
        [one] kare
       *[other] karelerden herhangi biri
    } beraberliği korurdu.
tictactoe-review-would-win =
    { $cells } numaralı { $count ->
        [one] kare
       *[other] karelerden herhangi biri
    } kazandırırdı.
tictactoe-review-flawless = İki taraf da hata yapmadı. Kusursuz oyun hep berabere biter.
tictactoe-review-not-lost = Bu oyunu hiçbir hamle kaybettirmedi: { $player } hâlâ dayanabilirdi.
tictactoe-review-no-loser = Bu oyunu kimse kaybetmedi.
tictactoe-missed =
    { $player }, { $number }. hamlede { $cells } numaralı { $count ->
        [one] kareyle
       *[other] karelerden biriyle
    } galibiyeti garantileyebilirdi.

## The apprentice

apprentice-name = Çırak
apprentice-play = Çırakla oyna
apprentice-untaught = Henüz hiçbir şey bilmeyen bir sinir ağıyım. Bitirdiğimiz her oyundan öğrenirim.
apprentice-taught = Burada oynanan { $games } oyundan öğrenmiş bir sinir ağıyım.
apprentice-strength = Rastgele hamlelere karşı yenilgi oranım X olarak { $x }, O olarak { $o }.
apprentice-percent = %{ $whole },{ $tenth }
apprentice-better = Bu oyun beni geliştirdi!
apprentice-improved = { $news } Önceden { $x } ve { $o } idi.
apprentice-new-boards = Bu oyun bana { $boards } yeni konum gösterdi.
apprentice-nothing-new = Bunların hepsini görmüştüm. Bana yeni bir şey göster!
apprentice-of-server = Bu sunucudaki her klasik oyunun sonucundan öğrenir, kazananı ya da berabere kalanı örnek alırım. İsim saklamam.
apprentice-of-player = Sunucu dışında yalnızca seninim ve klasik oyunlarından öğrenirim.
apprentice-how-to-reset = { $command } öğrendiğim her şeyi siler.
apprentice-was-reset = Çırak her şeyi unuttu ve baştan başlıyor.
apprentice-managers-only = Çırağı yalnızca Sunucuyu Yönet izni olan biri sıfırlayabilir.

## Ultimate

ultimate-name = Süper XOX
ultimate-play = Süper XOX dene
ultimate-bot-moved = { $board }. tahtada { $cell }. kareyi aldım.
ultimate-moved = { $player }, { $board }. tahtada { $cell }. kareyi aldı.
ultimate-play-in = { $board }. tahtada oyna.
ultimate-pick-a-board = Açık bir tahta seç.
ultimate-board = Tahta { $board }
ultimate-other-board = Başka tahta
ultimate-closed = O tahta kazanılmış ya da dolu.
ultimate-rules = Kurallar
ultimate-rules-goal = Bir sırada üç işaret küçük tahtayı kazandırır. Bir sırada üç tahta da oyunu.
ultimate-rules-sending = Aldığın kare, rakibini aynı numaralı tahtaya gönderir.
ultimate-rules-example = X, 5. tahtada 3. kareyi aldı; O bu yüzden 3. tahtada oynamalı. Köşeli parantez son hamleyi gösterir.
ultimate-rules-closed = Kazanılmış ya da dolu bir tahtaya gönderilen, istediği açık tahtayı seçer. Hamle kalmazsa oyun berabere biter.
ultimate-review-turn = Oyunu { $number }. hamle çevirdi: { $player }, { $board }. tahtada { $cell }. kareyi aldı (?) ve şansı %{ $before } iken %{ $after } oldu. Ben { $better_board }. tahtada { $better_cell }. kareyi (!) seçerdim.
ultimate-review-no-turn = Bu oyunu tek başına çeviren bir hamle bulamadım.
ultimate-review-chances = { $player } ({ $mark }) için tahminim:
ultimate-move-by-move = Hamle hamle
ultimate-move-by-move-legend = Her hamle bir tahta ve karesidir. %100 kesin galibiyet, %50 eşitliktir.

## Help

tictactoe-help-rules = Sırayla birer kare işaretleyin. X başlar, bir sırada üç işaret kazanır.
tictactoe-help-example = Burada X, O'yu durdurmak için 3'ü almalı. Böylece hem 6'yı hem 7'yi tehdit eder ve kazanır.
tictactoe-help-ultimate = { $name } tek tahtada dokuz tahtadır: aldığın kare rakibini o tahtaya gönderir.
tictactoe-help-apprentice = { $name } hiçbir şey bilmeden başlar ve buradaki oyunlardan öğrenir.
tictactoe-start = XOX başlat
ultimate-start = Süper XOX başlat
apprentice-start = Çırakla başlat
tictactoe-challenge-anyone = Herkese meydan oku
