choice-game-wordhunt = Word Hunt
choice-game-tictactoe = XOX
choice-game-mastermind = Mastermind
choice-game-wordhunt-daily = { daily-name }
choice-game-mastermind-daily = { mastermind-daily-name }
servers-only = Bu yalnızca bir sunucuda çalışır.

## /stats and /leaderboard

command-stats = Kendi sonuçlarını ya da başkasınınkileri göster
    .user = Kimin sonuçları (belirtmezsen seninkiler)
command-leaderboard = Bu sunucunun en iyi oyuncularını göster
    .game = Tek bir oyunun sıralamaları
    .period = Bir hafta ya da tüm zamanlar (varsayılan)
choice-period-week = Bu hafta
choice-period-last-week = Geçen hafta
choice-period-all = Tüm zamanlar
stats-heading = Bu sunucudaki sonuçlar: { $player }
stats-heading-everywhere = Her yerdeki sonuçlar: { $player }
stats-none = { $player } için burada henüz sonuç yok. Yalnızca sıralamaya giren oyunlar sayılır.
stats-bot = Botların sonucu olmaz.
stats-others-in-servers = Başkalarına yalnızca bir sunucuda bakabilirsin.
leaderboard-heading = Bu sunucuda tüm zamanların en iyileri
leaderboard-heading-week = Bu sunucuda pazartesiden beri en iyiler
leaderboard-heading-last-week = Bu sunucuda geçen haftanın en iyileri
leaderboard-week-empty = Yeni haftanın henüz lideri yok.
leaderboard-empty = Burada henüz zirvede kimse yok. Günün bulmacasını çöz ya da birine meydan oku. Diğer sonuçların: { $command }
leaderboard-this-week = Bu hafta
leaderboard-last-week = Geçen hafta
leaderboard-all-time = Tüm zamanlar
leaderboard-my-place = Benim sıram
leaderboard-menu = Bir tablonun tamamını gör
place-entry = { $place }. { $player } · { $figures }
places-more-tied = ve aynı sırada { $count } kişi daha
table-rule-days = Ortalamaya göre. { $days } günden azsa eksik günler boş sayılır.
table-rule-games = Ortalamaya göre. { $games } oyundan azsa eksikler kayıp sayılır.
amount-points = { $count } puan
amount-guesses = { $count } tahmin
amount-mean-guesses = { $mean } tahmin
amount-games = { $count } oyun
amount-days = { $count } gün
brief-record = { $wins } galibiyet, { $draws } berabere
brief-nothing-found = bir şey bulamadı
brief-rating = { $rating } puan
brief-average = ort. { $amount }
figures-unreadable = okunamıyor
figures-record = { $wins } galibiyet, { $draws } beraberlik, { $losses } yenilgi
figures-rating = { $rating } puan ({ $record })
figures-highest = { $games } oyunda en iyi { $highest }
figures-total = { $games } oyunda { $total }
figures-mean = { $games } oyunda ortalama { $mean }
figures-streak = en uzun seri { $longest } gün (şimdi { $streak }), { $score }
figures-progress = { $games } turda ortalama { $mean }, en iyi { $highest }
figures-trend = Son { $count }: { $bars } ortalama { $mean }
running-record = Tüm maçlar: { $one } { $wins }–{ $losses } { $other }{ $draws ->
        [0] {""}
       *[other] , { $draws } berabere
    }

## /settings

command-settings = Bu sunucunun dillerini, oyunlarını ve günlük mesajını değiştir
    .language = Herkesin gördüğü mesajların dili
    .words = Kelime oyunlarının dili
    .game = Açılacak ya da kapatılacak oyun ya da günlük bulmaca
    .enabled = O oyunun açık olup olmadığı
    .daily-channel = Günlük bulmacaların ve dünün kazananlarının günde bir duyurulacağı kanal
    .daily-hour = O mesajın saati, sunucunun saat diliminde (belirtmezsen 9)
    .timezone = Sunucunun saat dilimi, örneğin Europe/Istanbul (belirtmezsen UTC)
    .games-channel = Herkesin gördüğü oyunların oynanacağı tek kanal
choice-language-auto = Sunucuyla aynı
choice-words-auto = Botun varsayılanı
settings-heading = Bu sunucunun ayarları
settings-language = Ortak mesajların dili
settings-words = Kelime oyunlarının dili
settings-games = Bir oyunu açmak ya da kapatmak için üstüne bas. Süren oyunlar devam eder.
settings-on = { $game }: açık
settings-off = { $game }: kapalı
settings-post = Günlük mesaj
settings-post-about = Günde bir kez dünün kazananlarını ve her günlük bulmaca için bir düğme gönderirim. Kimseye bildirim gitmez. Bugünün saati geçtiyse ilk mesaj, kanalı seçer seçmez gider.
settings-post-off = Günlük mesaj: kapalı. Kanal seçilirse saati: { $time }
settings-post-on = Günlük mesaj: { $channel }, saat { $time }
settings-post-gone = Kanalı silindiği için günlük mesaj durdu. Başka bir kanal seç.
settings-post-closed = { $channel } kanalına yazamadığım için günlük mesaj durdu. Kanalı görmeme ve mesaj göndermeme izin ver, sonra onu yeniden seç.
settings-post-refused = Discord, { $channel } kanalındaki günlük mesajı büyük olasılıkla bir Otomatik Moderasyon kuralı yüzünden engelledi. Yarın yine deneyeceğim.
settings-post-delayed = Discord bugünün mesajını { $channel } kanalında henüz kabul etmiyor. Denemeye devam ediyorum.
settings-post-unconfirmed = Discord'da bir arıza oldu ve bugünün mesajının { $channel } kanalına ulaşıp ulaşmadığı belli değil. Orada yoksa şimdi gönderebilirim.
settings-post-send = Şimdi gönder
settings-cannot-post = { $channel } kanalına yazamıyorum, bu yüzden hiçbir şey değişmedi. Kanalı görmeme ve mesaj göndermeme izin ver ya da başka bir kanal seç.
settings-post-stop = Göndermeyi durdur
settings-zone = Yeni bulmacalar { $zone } gece yarısında gelir
settings-zone-menu = Saat dilimi
settings-zone-field = IANA adı
settings-other-zone = Başka bir dilim
settings-hour-menu = Mesajın saati
settings-channel-menu = Bir kanal seç
settings-channel = Oyun kanalı
settings-channel-about = Herkesin gördüğü oyunları tek bir kanalla ve alt başlıklarıyla sınırla. Özel oyunlar her yerde oynanır.
settings-channel-on = Açık oyunlar: yalnızca { $channel }
settings-channel-off = Açık oyunlar: her kanalda
settings-anywhere = Her kanala izin ver
settings-not-a-channel = { $typed } bir kanal değil. Listeden birini seç.
settings-not-a-zone = { $typed } diye bir saat dilimi bilmiyorum. IANA adını yaz, örneğin { $example }.
settings-game-and-enabled = Bir oyunu açıp kapatmak için hem `game` hem `enabled` gerekir.
settings-managers-only = Ayarları yalnızca Sunucuyu Yönet izni olanlar değiştirebilir.

## /forget-me

command-forget-me = Botun senin hakkında sakladığı her şeyi sil
forget-question = Bu işlem oyunlarını durdurup siler; bütün sunuculardaki sonuçlarını, puanlarını ve serilerini de siler. Geri alınamaz. Sohbetteki mesajlar yerinde kalır.
forget-yes = Verilerimi sil
forget-no = Kalsın
forget-kept = Hiçbir şey silinmedi.
forget-done = Verilerin silindi.
forget-partly = Güncellendiğim için oyunlarından biri hâlâ saklı. Gerisi silindi. Birkaç dakika sonra yeniden `/forget-me` yaz.
