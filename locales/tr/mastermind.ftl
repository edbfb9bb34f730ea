command-mastermind = Botla şifre çöz
command-mastermind-pegs = Renkli taşlarla Mastermind
command-mastermind-pegs-bot-guesses = Birlikte gizli bir şifre seçin, bot onu bulsun
    .lies = 1: bir kez yalan söyleyebilirsiniz; hedefi aşarsanız kazanırsınız (belirtmezsen 0)
    .pegs = Şifredeki taş sayısı (belirtmezsen 4)
    .colors = Seçilebilecek renk sayısı (belirtmezsen 6)
    .repeats = Bir renk birden çok kez gelebilir mi (belirtmezsen evet)
    .strategy = Botun tahminlerini nasıl seçtiği
    .answers = Botun tahminlerini kim yanıtlayabilir (belirtmezsen herkes)
command-mastermind-pegs-we-guess = Botun şifresini birlikte bulun
    .pegs = { command-mastermind-pegs-bot-guesses.pegs }
    .colors = { command-mastermind-pegs-bot-guesses.colors }
    .repeats = { command-mastermind-pegs-bot-guesses.repeats }
command-mastermind-pegs-duel = Bot sizinkini bulmadan siz onun şifresini bulun
    .strategy = Botun ne kadar iyi oynadığı (belirtmezsen en iyisi)
    .pegs = { command-mastermind-pegs-bot-guesses.pegs }
    .colors = { command-mastermind-pegs-bot-guesses.colors }
    .repeats = { command-mastermind-pegs-bot-guesses.repeats }
command-mastermind-words = Kelimelerle Mastermind
command-mastermind-words-bot-guesses = Birlikte gizli bir kelime seçin, bot onu bulsun
    .counting = Yanıtın neyi saydığı (belirtmezsen ortak harfler)
    .length = Kelimenin harf sayısı (siyah ve beyaz taşlarla 5, yoksa söylenmez)
    .lies = { command-mastermind-pegs-bot-guesses.lies }
    .language = Kelimenin dili
    .strategy = { command-mastermind-pegs-bot-guesses.strategy }
    .answers = { command-mastermind-pegs-bot-guesses.answers }
command-mastermind-words-we-guess = Botun kelimesini birlikte bulun
    .counting = { command-mastermind-words-duel.counting }
    .length = { command-mastermind-words-bot-guesses.length }
    .language = { command-mastermind-words-bot-guesses.language }
command-mastermind-words-duel = Bot sizinkini bulmadan siz onun kelimesini bulun
    .strategy = { command-mastermind-pegs-duel.strategy }
    .counting = Yanıtın neyi saydığı (belirtmezsen siyah ve beyaz taşlar)
    .length = { command-mastermind-words-bot-guesses.length }
    .language = { command-mastermind-words-bot-guesses.language }
command-mastermind-guess = Bu kanaldaki düelloda ya da we-guess oyununda tahmin yap
    .guess = Bir kelime ya da rakam, renk adı veya emojiyle bir şifre
command-mastermind-assist = Gerçek masadaki bir oyun için sonraki tahmini al
    .clues = Her tahmin ve yanıtı; örneğin 1122=1S 0B, KKYY=1,0 ya da kalem=2
    .pegs = Şifredeki taş sayısı (ilk tahminindeki kadar, yoksa 4)
    .colors = { command-mastermind-pegs-bot-guesses.colors }
    .repeats = { command-mastermind-pegs-bot-guesses.repeats }
    .language = { command-mastermind-words-bot-guesses.language }
    .length = Söylendiyse, kelimenin harf sayısı
    .counting = { command-mastermind-words-bot-guesses.counting }
    .lies = Kaç yanıt yanlış olabilir (belirtmezsen 0)
    .strategy = { command-mastermind-pegs-bot-guesses.strategy }
choice-strategy-best = Zor: en az tahmin
choice-strategy-knuth = Orta: Knuth'un minimaksı
choice-strategy-random = Daha kolay: uyan herhangi biri
choice-counting-places = Harfler için siyah ve beyaz taşlar
choice-counting-multiset = Ortak harfler: her biri bir kez eşleşir
choice-counting-cartesian = Aynı harflerin her çifti
choice-counting-both = Hem ortak harfler hem çiftler
choice-answers-anyone = Kanaldaki herkes
choice-answers-me = Yalnızca ben

ranking-mastermind-pegs-liars = Bir yalan, taşlarla
ranking-mastermind-words-liars = Bir yalan, kelimelerle
ranking-mastermind-other-liars = Bir yalan, başka seçeneklerle
ranking-mastermind-pegs-duels = Taşlarla düellolar
ranking-mastermind-words-duels = Kelimelerle düellolar
ranking-mastermind-other-duels = Başka seçeneklerle düellolar
ranking-mastermind-classic = Botun şifresini bulma: en az tahmin
ranking-mastermind-words-places = Botun kelimesini bulma: en az tahmin
ranking-mastermind-words-guesses = Botun kelimesini bulma: en az tahmin (ortak harfler)
ranking-mastermind-answers = Doğru yanıt puanları
ranking-mastermind-pegs-breakers = Botun şifresini bulma
ranking-mastermind-words-breakers = Botun kelimesini bulma
ranking-mastermind-pegs-stumpers = Botu taşlarla zorlama: en çok tahmin
ranking-mastermind-words-stumpers = Botu kelimelerle zorlama: en çok tahmin

color-1 = kırmızı
color-2 = turuncu
color-3 = sarı
color-4 = yeşil
color-5 = mavi
color-6 = mor
color-7 = kahverengi
color-8 = siyah
color-9 = beyaz
color-0 = pembe

## Help and rules

mastermind-headline = 🔴 Mastermind: benimle yarış ya da şifrenizi veya kelimenizi çözeyim.
mastermind-help-goal = Bir tarafın gizli bir şifresi vardır, öteki onu tahminlerle bulur. Her tahmin siyah ve beyaz taşlarla yanıtlanır.
mastermind-start-bot-guesses = Grup Mastermind’ı başlat
mastermind-start-lie = Bir yalanla başlat
mastermind-start-duel = Şifre düellosu başlat
mastermind-start-we-guess = Şifremi aramaya başla
mastermind-start-words = Bana kelime tut
mastermind-start-word-duel = Kelime düellosu başlat
mastermind-how-to-answer = Sır sizde, tahminler bende. Katıl ya da doğrudan yanıtla: ilk yanıttan sonra masadakileri en çok 15 saniye beklerim. Üst üste iki tahmini kaçıranı artık beklemem. Sırrı ben seçtiysem ya da sabitlediyseniz hakemlik ederim: ilk doğru yanıta 2, diğerlerine 1 puan.
mastermind-how-to-lie = Sır sizde, tahminler bende. Bir kez yanlış yanıt verebilirsiniz, ama sırrın kendisini inkâr edemezsiniz. Yalan için masanın yarısından fazlası gerekir; yoksa doğrusu geçerli olur. Bana { $par } tahmin yetmezse kazanırsınız. Yalnızca aranızda anlaştığınız sır sayılmaz.
mastermind-how-to-guess = Sır bende; herkes düğmeyle ya da `/mastermind guess` ile tahmin yapabilir. Tahmin yapan herkes birlikte kazanır ya da kaybeder. Başkası beklerken kimse üst üste iki tahmin yapamaz. Pes etmek çoğunluk ister ve yenilgi sayılır.
mastermind-how-to-duel = Siz bir sır sabitlersiniz, benim de bir sırrım var. Önce siz olmak üzere sırayla tahmin ederiz; ötekinin sırrını ilk bulan kazanır. Herkes düğmeyle ya da `/mastermind guess` ile tahmin yapabilir. Bütün yanıtları ben hesaplarım; tahmincim sırrınızı göremez. Başkası beklerken kimse üst üste iki tahmin yapamaz. Pes etmek çoğunluk ister ve yenilgi sayılır.
mastermind-example =
    Sır: { $secret }
    Tahmin: { $guess }, yanıtı { $answer }:
mastermind-why-in-place = ● Yeri doğru: { $which }
mastermind-why-elsewhere = ○ Yeri yanlış: { $which }
mastermind-why-shared = ● Ortak: { $which }
mastermind-why-surplus = · Sırdakinden fazla: { $which }
mastermind-why-absent = · Sırda yok: { $which }
mastermind-why-pairs = Çiftler: { $which }

## Any board

mastermind-name = Mastermind
mastermind-name-pegs = Mastermind, taşlarla
mastermind-name-words = Mastermind, kelimelerle
mastermind-name-we-guess = Mastermind, ortak tahta
mastermind-name-duel = Mastermind düellosu
mastermind-again = Yeniden oyna
mastermind-rules = Kurallar
mastermind-to-bottom = ⬇ En alta
mastermind-pin = Bir sır sabitle
mastermind-pick = Bizim için seç
mastermind-pin-prompt = Sırrı tahtada herkes görecek. Tahmincim göremez.
mastermind-pinned = { $secret } sabitlendi. Şimdi tahtadaki tahminimi yanıtla.
mastermind-pin-too-late = Bunun için çok geç: bu oyunun sırrı belli oldu.
mastermind-pin-first = Önce tahtadaki düğmeyle kendi sırrınızı sabitleyin.
mastermind-secret-field = Sırrın
mastermind-guess-field = Tahminin
mastermind-your-secret = Sırrın: { $secret }
mastermind-your-guess = Tahminin: { $guess }
mastermind-keypad-delete = Sil
mastermind-keypad-enter = Gönder
mastermind-keypad-type = Yazarak gir
mastermind-keypad-empty = Önce renklerini seç.

## Pegs

mastermind-size = { $pegs } taş, { $colors } renk
mastermind-no-repeats = tekrar yok
mastermind-black-and-white =
    ● S (siyah): renk de yer de doğru
    ○ B (beyaz): renk doğru, yer yanlış
mastermind-codes-left = { $count } şifre uyuyor
mastermind-answer-short = { $black }S { $white }B
mastermind-black-names = s siyah
mastermind-white-names = b beyaz
mastermind-all-black = { $black }S: buldun!
mastermind-answer-menu = Yanıt: { $fewest }–{ $most } siyah
mastermind-pegs-range = Bir şifrede { $min } ile { $max } arasında taş olur.
mastermind-colors-range = Bir oyunda { $min } ile { $max } arasında renk olur.
mastermind-too-few-colors = Tekrar yoksa { $pegs } taş için en az { $pegs } renk gerekir; { $colors } yetmez.
mastermind-not-a-color = “{ $typed }” bir renk değil. Şifreyi rakam, renk adı ya da emojiyle yaz.
mastermind-shared-initial = “{ $letter }” şunlardan biri olabilir: { $names }. Şifreyi rakamlarla ya da tam adlarla yaz.
mastermind-code-length = Bu oyunda şifre { $pegs } taşlıdır; “{ $code }” ise { $count } taşlı.
mastermind-code-colors = “{ $code }” içinde bu oyunda olmayan bir renk var: renkler 1 ile { $last } arasında.
mastermind-code-repeats = { $code } içinde bir renk tekrarlanıyor; bu oyunda tekrar yok.

## Words

mastermind-length = { $length } harf
mastermind-any-length = uzunluk serbest
mastermind-counting-pairs = çiftler sayılır
mastermind-legend-multiset = Yanıt, tahminle sırrın ortak harf sayısıdır; yerleri önemsizdir.
mastermind-legend-cartesian = Yanıt, tahminle sır arasındaki aynı harf çiftlerinin sayısıdır.
mastermind-legend-both = Yanıt, tahminle sırrın ortak harf sayısı ve aynı harf çiftlerinin sayısıdır.
mastermind-legend-places =
    ● S (siyah): harf de yer de doğru
    ○ B (beyaz): harf doğru, yer yanlış
mastermind-example-multiset = Her harf bir kez eşleşir. ARABA ile KARA için 3: A, A ve R. Üçüncü A eşsiz kalır.
mastermind-example-cartesian = Her çift sayılır. ARABA ile KARA için 7: A'lar 3×2, R'ler 1×1.
mastermind-example-both = ARABA ile KARA'nın 3 ortak harfi var: A, A ve R. Çiftler ise 7: A'lar 3×2, R'ler 1×1.
mastermind-example-places = Sır PARÇA ise ARABA'nın yanıtı 1S 2B olur. Son A yerindedir. R ile bir A daha yanlış yerdedir. Üçüncü A eşsiz kalır.
mastermind-words-left = { $count } kelime uyuyor
mastermind-common-left = { $count } yaygın kelime uyuyor
mastermind-shared = { $count } ortak
mastermind-shared-and-pairs = { $count } ortak, { $pairs } çift
mastermind-win = Buldun!
mastermind-shared-menu = Yanıt: { $fewest }–{ $most } ortak
mastermind-word-letters = “{ $word }”, { $language } harflerle yazılmış tek bir kelime değil.
mastermind-word-too-long = “{ $word }” çok uzun: en çok { $most } harfle ve aynı harften en çok 15 taneyle oynarım.
mastermind-word-length = Bu oyundaki gizli kelime { $length } harfli; o kelime ise { $count } harfli.
mastermind-word-unlisted = O kelime listemde yok. Özel adlar ve kısaltmalar sayılmaz. Başka birini dene.
mastermind-may-be-unlisted = Kelime listemde olmayabilir de.
mastermind-no-secrets = Listemde böyle bir oyun için kelime yok. Başka bir uzunluk dene.

## The bot guesses

mastermind-invitation = Siz bir sır tutun, ben bulayım.
mastermind-invitation-to-lie = Bir sır tutun; bir yalan hakkınız var. Bana { $par } tahmin yetmezse kazanırsınız.
mastermind-at-the-table = 🪑 Masada: { $players }
mastermind-join = Katıl
mastermind-joined = Masadasın; yanıtlarını bekleyeceğim.
mastermind-allow-lie = Bir yalana izin ver
mastermind-forbid-lie = Yalan yok
mastermind-agree = Aramızda anlaştık
mastermind-way = { $name }: { $what }
mastermind-way-pick = ben seçerim, yanıtlarınızı denetlerim.
mastermind-way-pin = aynısı, kendi sırrınızla.
mastermind-way-agree = ben bilmem. Çoğunluk yanıtlar.
mastermind-way-seal = kimse görmez. Kendisi yanıtlar.
mastermind-par = bir yalan, hedef { $par }
mastermind-secret-by = 📌 { $secret } ({ $player })
mastermind-sealed = 🔒 { $player } sırrı mühürledi.
mastermind-guess = { $number }. tahmin: { $guess }
mastermind-left-but-probe = { $left }; bu yalnızca bir yoklama
mastermind-left-or-if-false = { $left }; bir yalanla { $more } tane daha
mastermind-left-only-if-false = bir yanıt yanlıştı; kalan: { $count }
mastermind-starter-answers = Yalnızca { $player } yanıtlayabilir.
mastermind-in = ✋ Yanıtlayanlar: { $players }
mastermind-waiting = Beklenenler: { $players }. Devam: { $when }.
mastermind-debate = Yanıtınızı değiştirin; yoksa en çok oy alan geçerli olur: { $when }.
mastermind-tie = Oylar eşit.
mastermind-no-majority = Hiçbir yanıt çoğunlukta değil.
mastermind-debate-tie = Yanıtınızı değiştirin; yoksa ilk verilen geçerli olur: { $when }.
mastermind-debate-lie = Bir yalanda anlaşın; yoksa doğrusu geçerli olur: { $when }.
mastermind-tied = { $number }. yanıtta oylar eşitti; ilk verilen geçerli: { $answer }
mastermind-lie-tied = Oylar eşitti; doğrusu geçerli: { $answer }
mastermind-lie-voted-down = Hiçbir yalan çoğunluğu bulamadı; doğrusu geçerli: { $answer }
mastermind-disputed-tie = ❓ { $number }. yanıtta oylar eşit: { $player }, { $answer } diyor.
mastermind-keep = { $answer } kalsın
mastermind-outvoted = { $number }. yanıt geçerli, çünkü daha çok kişi onu verdi. Eminsen geri al.
mastermind-still-disputed = { $number }. yanıta verdiğin oy sayıldı. İtirazın çözülmesi için bir oyuncu daha gerek.
mastermind-playing-on = ⏩ Seçilecek bir şey yok; devam ediyorum.
mastermind-not-yours = Başka hiçbir şey uymuyor. Sırrınız bu değilse Geri al’a basın.
mastermind-answered-by = { $number }. yanıt: { $answer } ({ $players })
mastermind-refereed = { $number }. tahminin yanıtı { $answer }
mastermind-right = ✅ { $players }
mastermind-wrong = ❌ { $players }
mastermind-disputed = ❓ { $number }. yanıta itiraz var: { $player }, { $answer } diyor.
mastermind-undid = { $player }, { $number }. yanıtı geri aldı.
mastermind-changed = { $player }, { $number }. yanıtı değiştirdi.
mastermind-truth-or-lie = Doğrusu { $answer }. Başka her yanıt yalandır ve çoğunluk ister.
mastermind-lie-spent = ⏩ Yalanınız söylendi; devam ediyorum.
mastermind-forgiving = Bir yanıtın yanlış olduğunu varsayıyorum.
mastermind-stuck = Bu yanıtların hepsine uyan bir şey yok. Biri yanlışmış gibi devam edebilirim.
mastermind-stuck-twice = Bir yanıt yanlış olsa bile uyan bir şey yok. Kuşkulandıklarınızı geri alın ya da sırrı açıklayın.
mastermind-stuck-two-lies = Bir yalanla bile uyan bir şey yok. Bir yanıtı geri alın ya da sırrı açıklayın.
mastermind-found = Sırrınız { $secret }. { $count } tahminde buldum.
mastermind-lie-was = Yalan, { $number }. yanıttı: { $given } dediniz, doğrusu { $right } idi.
mastermind-no-lie = Hiç yalan söylemediniz.
mastermind-too-many-lies = Birden çok yalan var; ben kazandım.
mastermind-outlasted = 🏆 Hedefi aştınız! İyi yalandı, { $players }.
mastermind-within-par = Hedefin içinde kaldım; ben kazandım.
mastermind-pin-to-count = Bir oyunun sayılması için sırrı sabitleyin ya da mühürleyin.
mastermind-points = { $count } puan
mastermind-revealed = Sırrınız şuydu: { $secret }.
mastermind-revealed-unlisted = Kelimeniz listemde yok, bu yüzden onu bulamazdım.
mastermind-revealed-earlier = Sırrınızı açıkladınız.
mastermind-slip = { $number }. yanıt “{ $given }” değil, “{ $right }” olmalıydı.
mastermind-other-answer = Başka yanıt
mastermind-answer-field = Yanıtın
mastermind-forgive = Devam et
mastermind-undo = Geri al
mastermind-undo-menu = Önceki bir yanıtı geri al
mastermind-undo-entry = { $number }. yanıt: { $guess } için { $answer }
mastermind-change = { $number }. yanıtı değiştir
mastermind-amend = { $number }. yanıt { $answer } olsun
mastermind-seal = Bir sır mühürle
mastermind-reveal = Sırrı açıkla
mastermind-nothing-asked = Yanıt bekleyen bir tahmin yok.
mastermind-question-gone = Tam o sırada bir yanıt düzeltildi, bu yüzden basman sayılmadı. Tahtaya yeniden bak.
mastermind-too-late = Az önce ilerlemiştim; bunu { $number }. tahmine yanıtın saydım. Oyundasın, seni bekleyeceğim.
mastermind-too-many-answers = Bu tahmin { $most } yanıt aldı; daha fazlasını almıyorum.
mastermind-not-an-answer = “{ $typed }” bu tahminin yanıtı olamaz. Şöyle yaz: { $example }
mastermind-must-be-true = Bu yalanı söyleyemezsiniz: tek hakkınız var, o da sırrı bulup bulmadığım hakkında olamaz.
mastermind-nothing-to-undo = O tahminin geri alınacak bir yanıtı yok.
mastermind-no-undo = Bu oyunun yanıtları geri alınamaz.
mastermind-only-players = Bunu yalnızca bu oyunda oynayanlar ya da bir moderatör yapabilir.
mastermind-only-starter-seals = Sırrı yalnızca bu oyunu başlatan { $player } mühürleyebilir.
mastermind-not-stuck = Buna gerek yok: tıkanmadım.

## We guess, and duels

mastermind-secret-chosen = Aklımdan bir şey tuttum. Birlikte bulun.
mastermind-latest = { $player }, { $guess } dedi: { $answer }
mastermind-tries-left = { $count } hak kaldı
mastermind-cracked = 🏆 { $player }, { $count }. tahminde buldu!
mastermind-out-of-tries = Bu son haktı.
mastermind-secret-was = Sır şuydu: { $secret }.
mastermind-narrowed = Uyanların sayısı: { $counts }
mastermind-bot-would = Ben { $count } tahminde bulurdum: { $guesses }
mastermind-make-guess = Tahmin et
mastermind-hint = İpucu
mastermind-review = İnceleme
mastermind-guessed-before = { $guess } zaten { $number }. tahmindi, bu yüzden sayılmadı. Başka birini dene.
mastermind-letters-in = ✅ Var: { $letters }
mastermind-letters-out = ❌ Yok: { $letters }
mastermind-meanwhile = Sen yazarken { $guess }
mastermind-meanwhile-several = Son { $count } tahmin sen yazarken geldi.
mastermind-others-first = Sen sıranı kullandın; şimdi sıra şunlarda: { $players }. Tahmin gelmezse yeniden deneyebilirsin: { $when }.
mastermind-held = { $guess } tahminini henüz oynamadım.
mastermind-play-held = Oyna: { $guess }
mastermind-other-guess = Başka tahmin
mastermind-give-up-proposed = 🏳️ Pes etmek isteyen: { $players }. { $count } oy daha gerek.
mastermind-give-up-again = 🏳️ { $players }, oyunu bitirip sırrı görmek için Pes et’e bir daha bas.
mastermind-gave-up = 🏳️ { $players } pes etti.
mastermind-only-guessers = Bunu yalnızca bu oyunda oynayanlar yapabilir. Katılmak için Tahmin et’e bas.
mastermind-seat-taken = Bu kanal zaten bir sırrımı arıyor. `/mastermind guess` ile katıl ya da o oyunu `/stop` ile bitir.
mastermind-no-game = Burada kimse bir sırrımı aramıyor. `/mastermind pegs we-guess` ya da `/mastermind pegs duel` ile başla.
mastermind-duel = düello
mastermind-duel-score = Skor: siz { $group }, ben { $bot }
mastermind-duel-invitation = Bir sırrım var. Siz de bir sır sabitleyin, yarışalım: ötekininkini ilk bulan kazanır.
mastermind-duel-bots-side = 📌 { $secret } için tahminlerim
mastermind-duel-groups-side = Benimki için tahminleriniz:
mastermind-duel-begin = İlk sıra sizde; herkes tahmin yapabilir.
mastermind-duel-your-turn = Ben de bulamadım. Sıra sizde.
mastermind-duel-won = 🏆 { $player } benimkini önce buldu. Kazandınız!
mastermind-duel-lost = Sizinkini önce buldum; ben kazandım.
mastermind-my-secret-was = Benim sırrım şuydu: { $secret }.
mastermind-rematch = Rövanş

## Assist

mastermind-assist-guess = Sonraki tahmin: { $guess }
mastermind-assist-read = İpuçlarını şöyle okudum:
mastermind-probe = Bu bir yoklama: sır bu olamaz ama yanıtı aramayı daraltır.
mastermind-assist-next = Yanıtını `clues` seçeneğine ekleyip yeniden sor.
mastermind-assist-stuck = Bu ipuçlarının hepsine uyan bir şey yok. Yalnızca biri yanlışsa, şunlardan biridir: { $clues }.
mastermind-assist-stuck-twice = Bu ipuçlarına uyan bir şey yok ve birden çoğu yanlış olmalı: { $clues }.
mastermind-assist-during-daily = Önce günün şifresini bitir. Günlük oyunun açıkken yardım etmem.
mastermind-ranked-code-open = Sıralamaya sayılan bir `we-guess` oyunun ya da düellon açık; onlarda yardım etmem. Bitir ya da pes et, sonra yeniden sor.
mastermind-clue-form = “{ $clue }” ipucunu taşlar için TAHMİN=SİYAH,BEYAZ (1122=1,0 ya da 1122=1S 0B), kelimeler için KELİME=SAYI (kalem=2) biçiminde yaz. `places` ve `both` sayımları iki sayı ister: kalem=1,2.
mastermind-clue-no-count = “{ $clue }” her yer için bir rakam içeriyor; bu bir sayım değil. KELİME=SAYI (kalem=2) ya da taşlar ve `places` sayımı için SİYAH,BEYAZ (kalem=1,2) yaz.
mastermind-clue-impossible = Hiçbir sır şu yanıtı vermez: { $clue }.
mastermind-too-many-clues = En çok { $most } ipucu alırım.
mastermind-too-many-colors = İpuçlarında { $count } renk geçiyor, oyunda ise { $colors } renk var: { $names }. Yazımı denetle ya da `colors` değerini artır.
mastermind-initial-and-name = “{ $letter }” ile “{ $name }” aynı renk mi? Her rengi hep aynı biçimde yaz.
mastermind-small-and-capital = “{ $small }” ile büyük “{ $capital }” tek renk mi, iki renk mi? Her renge ayrı bir harf ver ve onu hep aynı biçimde yaz.
mastermind-your-colors = Renklerin: { $names }
mastermind-another-color = başka bir renk
mastermind-another-color-numbered = başka bir renk ({ $number })
