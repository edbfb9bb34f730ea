## Any daily

daily-heading = { $contest } no. { $number }
daily-start = Başla
daily-share = Paylaş
daily-ranking = Sıralama
daily-yesterday = Dün
daily-earlier = Önceki gün
daily-today = Bugün
daily-play = Bugünkünü oyna
daily-place = { $players } kişide { $place }. sıra
daily-streak = 🔥 Seri: { $days } gün
daily-leaders = Bu sunucuda { $players } kişi oynadı:
daily-nothing-found = Kimse bir şey bulamadı.
daily-next = Yenisi { $when } geliyor.
daily-answer-later = Cevap, artık kimse oynayamayınca açılır: { $when }.
daily-played-elsewhere = Bunu başka yerde oynadın, o yüzden burada sıralamada değil.
daily-one-try = Bunun için hakkını kullandın.
daily-nothing-to-share = O gün için bir sonucun yok.
daily-shared-already = O sonucu zaten paylaştın.
daily-too-old = Günlük bulmacaları yalnızca { $days } gün saklıyorum.
daily-gone = O günün bulmacası bitti. Bugününki için: { $command }.

## The morning post

post-heading = ☀️ Günün bulmacaları, no. { $number }
post-streak = 🔥 Sunucunun serisi: { $days } gün
post-yesterday = Dün { $players } kişi oynadı:
post-nobody-yet = Bugün: henüz kimse yok. İlk sen ol!
post-today = Bugün: { $names }
post-last-week = 🏆 Geçen haftanın kazananları
post-play = Oyna: { $contest }

## The daily code

command-mastermind-daily = Günün şifresini özelde, en az tahminle bul
ranking-mastermind-daily = { mastermind-daily-name }
mastermind-daily-name = Günlük Mastermind
mastermind-daily-invitation = Bugün herkese tek şifre var; renkleri ve yerleri sana özel karıştırıldı. 6 renkten 4 taşı var. { $tries } hakkın var, süre yok. En az tahmin kazanır.
mastermind-daily-guesses = { $count } tahmin
mastermind-daily-not-found = bulamadı
mastermind-daily-gave-up = pes etti
mastermind-daily-par = { $score } · hedef { $par }
mastermind-daily-under-par = { $score } · hedef { $par }. Bottan iyi! 🎉
mastermind-daily-give-up = Pes et
mastermind-daily-give-up-question = Pes ediyor musun? Son sıraya yazılır ve bugün ikinci hak yok.
mastermind-daily-play-on = Devam et
mastermind-daily-yours = Sen: { $score }
mastermind-daily-mine = Benim yolum, yani hedef: { $count }
daily-not-yours = Bu sıra başkasının. Kendi hakkın için `/mastermind daily` yaz.
