## A paste that is not a board

paste-too-long = Bu, { $limit } karakterden uzun. Yalnızca tahtayı gönder.
paste-no-letters = Hiç harf gelmedi. Tahtayı satır satır gönder, örneğin: { $example }
paste-link = Bu bir bağlantı; bağlantıları açmıyorum. Ekran görüntüsünün kendisini gönder ya da tahtayı yaz.
paste-custom-emoji = Sunucuya özel emojileri kare olarak okuyamıyorum. Harfleri yaz ya da ekran görüntüsü gönder.
paste-several-boards = Burada iki ya da daha çok tahta var gibi. Teker teker gönder.
paste-title-or-rows = “{ $words }” başlık mı, tahtanın parçası mı, anlayamadım. Yalnızca satırları, hepsini aynı biçimde gönder.
paste-wrong-size = İlk satırda { $stated_rows }x{ $stated_columns } yazıyor, ızgara ise { $rows }x{ $columns }.
paste-long-tile = { $tile } diye bir kare tanımıyorum. Bir kare tek harftir ya da Qu.
paste-spaces-for-holes = Bazı satırlarda harf yerine boşluk var. Bunlar boş kareyse her biri için bir nokta koy.
paste-letter-count = { $count } harf geldi; { $side }x{ $side } tahta için { $needed } harf gerekir. Başka boyutlar için satırların arasına boşluk koy, örneğin: { $example }
paste-uneven-row = { $row }. satırda { $tiles } harf var, diğerlerinde { $others }. Satırları eşitle; boş kare için nokta koyabilirsin.
paste-size = Bu ızgaranın eni { $columns }, boyu { $rows }. Bir kenarda en az { $min }, en çok { $max } kare olur.
paste-digit = { $row }. satırda { $digit } rakamı var; oysa bir kare ya harftir ya da boş kare için nokta.
paste-digit-for-letter = { $row }. satırda { $digit } rakamı var; { $letter } harfi olabilir mi?
paste-not-a-tile = { $row }. satırda { $character } ({ $code }) var; oysa bir kare ya harftir ya da boş kare için nokta.
paste-not-latin = { $row }. satırdaki { $letter }, diğerleri gibi bir Latin harfi değil.
paste-not-cyrillic = { $row }. satırdaki { $letter }, diğerleri gibi bir Kiril harfi değil.
paste-not-in-alphabet = { $row }. satırdaki { $letter } harfi { $language } alfabede yok.
paste-unknown-letter = { $row }. satırdaki { $letter } harfi bildiğim dillerin hiçbirinde yok: { $languages }.
paste-ligature = { $letter } listelerimde { $letters } diye yazılır, bu yüzden tek kare olamaz.
paste-mixed-languages = Bir tahtanın tek dili olur ve bildiğim hiçbir dilde bu harflerin hepsi yok: { $letters }
