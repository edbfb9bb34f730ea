# Model-written, as are the other Turkish files. Suffixes follow a word's vowels, so no message
# attaches one to a variable.

bot-name = Parlor
someone = birisi
number = { $value }
decimal = { $whole },{ $tenth }
back = Geri
and-more = ve { $count } tane daha
at-time = { $time } (UTC) itibarıyla

language-name =
    { $code ->
        [en] İngilizce
        [tr] Türkçe
        [ru] Rusça
        [de] Almanca
        [es] İspanyolca
        [fr] Fransızca
       *[other] { $own }
    }

## Any game

game-of = { $game } ({ $player })
halt-stopped = { $player } bu oyunu durdurdu.
halt-idle = Uzun süre hamle yapılmadığı için bu oyunun süresi doldu.

board-moved = Bu oyun aşağıda devam ediyor.

## /help

command-help = Nasıl oynanır, her oyunu başlatan bir düğmeyle
help-heading = Parlor: üç düşünme oyunu
help-dailies = ☀️ Günlükler: günde bir özel deneme.
help-daily-post = { $command } kazananları duyuran günlük mesajı açar.
help-public = Başlattığın oyunu burada herkes görür.
help-menu = Kurallar ve komutlar
help-commands = Komutlar
help-options = Birini seç, seçenekleri görünsün.
help-server = Sıralamalar ve ayarlar
help-stored = Neler saklanıyor
help-stored-text =
    • Süren oyunlar; oyuncuların kimlikleri, adları ve yazdıklarıyla. Biten oyun { $days } gün sonra silinir.
    • Sonuçların, puanların ve serilerin; kimliğin ve adınla.
    • Sunucunun ayarları ve çırağını eğiten hamle sayıları; ad olmadan.
    Sohbeti okumam, resim saklamam.
    { $forget } sana ait her şeyi siler. Kimse ikinci bir hak almasın diye, yalnızca bugünkü denemenin anahtarlı özeti gün bitene kadar kalır.
help-lifetimes = Saatsiz oyun en az { $minutes } dakika, bana karşıysa günlerce bekler. Rövanş ve sayfa düğmeleri { $days } gün çalışır.

## /stop

command-stop = Bu kanaldaki bir oyununu bitir; moderatörler her oyunu bitirebilir
stop-nothing = Bu kanalda oynanan bir oyun yok.
stop-none-yours = Burada durdurabileceğin bir oyunun yok. Başkalarının oyununu yalnızca moderatörler durdurabilir.
stop-which = Hangi oyunu durdurayım?
stop-menu = Bir oyun seç
stop-entry =
    { $game }, son hamle { $minutes ->
        [0] az önce
       *[other] { $minutes } dakika önce
    }
stop-done = Durduruldu: { $game }.

## Refusals

press-stale = Oyun ilerlemişti, bu yüzden basman bir şeyi değiştirmedi. Tahta şimdi güncel.
game-over = O oyun bitti.
too-many-requests = Önceki isteklerinle hâlâ uğraşıyorum. Biraz bekleyip yeniden dene.
too-busy = Şu an düşünecek çok şeyim var. Birkaç saniye sonra yeniden dene.
too-many-posts = Burada bir dakikada senin için { $limit } mesaj gönderdim. Sonraki: { $again }.
games-channel-only = Bu sunucuda herkesin gördüğü oyunlar şurada oynanır: { $channel }
too-many-in-channel = Bu kanalda zaten { $limit } oyun sürüyor. Birini bitir ya da `/stop` ile durdur.
too-many-of-yours = Zaten { $limit } oyunun sürüyor. Birini bitir ya da kendi kanalında `/stop` ile durdur.
game-switched-off = O oyun bu sunucuda kapalı. Sunucuyu yöneten kişi `/settings` ile açabilir.
game-not-over = Bu oyun henüz bitmedi.
sequel-started = Sonraki oyun başladı bile.
game-forgotten = O oyunun süresi doldu: biten oyunları { $days } gün saklıyorum. Yenisini başlatmak için `/help` yaz.
game-unreadable = O oyunun kaydı bozulmuş, bu yüzden devam edemiyor. Üzgünüm. Diğer oyunlar etkilenmedi.
being-updated = Güncelleniyorum, bunu şu an açamıyorum. Hiçbir şey kaybolmadı: birkaç dakika sonra yeniden dene.
record-damaged = Saklanan bir kayıt bozulmuş. Botu işleten kişi onarsın diye olduğu gibi bıraktım.
unknown-command = /{ $command } diye bir komutum yok. `/help` komutlarımı listeler.
unknown-control = O düğmeyi tanımıyorum. Yeni bir oyun başlatmak için `/help` yaz.
option-takes-number = { $option } için { $min } ile { $max } arasında bir sayı gerekir.
option-takes-one-of = { $option } şunlardan biri olmalı: { $values }.
option-missing = Bu komut { $option } seçeneğini ister, örneğin: { $example }
options-unreadable = Bu komutun seçeneklerini okuyamadım. Örnek için `/help` yaz.

## Trouble

internal-error = Bende bir sorun çıktı, bu yüzden yaptığın büyük olasılıkla sayılmadı. Lütfen yeniden dene.
reply-refused = Bende bir sorun çıktı: Discord yanıtımı göstermedi.
reply-below = Biraz sürdü. İşte geliyor.
form-too-late = Formu açmakta geç kaldım. Lütfen yeniden dene.
upload-too-large = Dosya { $megabytes } MB sınırını aşıyor. Düz bir ekran görüntüsü gönder.
upload-failed = O resmi indiremedim. Lütfen yeniden gönder.
upload-not-discord = Yalnızca Discord'a yüklenmiş resimleri alıyorum.
upload-unreadable = { $path } okunamıyor: { $cause }
