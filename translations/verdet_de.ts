<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Colleagues</name>
    <message>
        <source>The table lacks the column name or label.</source>
        <translation>Der Tabelle fehlt die Spalte name oder label.</translation>
    </message>
    <message>
        <source>Ask for the project, or a table exported from it.</source>
        <translation>Bitten Sie um das Projekt oder eine daraus exportierte Tabelle.</translation>
    </message>
    <message>
        <source>%1 is not a label.</source>
        <translation>%1 ist kein Label.</translation>
    </message>
    <message>
        <source>Use simple, complex, unsure, bad or a kind, or leave it empty.</source>
        <translation>Verwenden Sie simple, complex, unsure, bad oder eine Art, oder lassen Sie das Feld leer.</translation>
    </message>
    <message>
        <source>%1 is no kind of the label %2.</source>
        <translation>%1 ist keine Art des Labels %2.</translation>
    </message>
    <message>
        <source>The kinds screens and thick are complex, and the others simple.</source>
        <translation>Die Arten screens und thick sind komplex, die übrigen einfach.</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The project %1 is damaged or incomplete. Restore it from a backup, or copy it again from where it came.</source>
        <translation>Das Projekt %1 ist beschädigt oder unvollständig. Stellen Sie es aus einer Sicherung wieder her oder kopieren Sie es erneut.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full or failing, so the change was not made. Earlier work is safe. Free some space, or save the project on another disk.</source>
        <translation>Der Datenträger mit %1 ist voll oder defekt, daher unterblieb die Änderung. Die bisherige Arbeit ist sicher. Schaffen Sie Platz oder speichern Sie das Projekt auf einem anderen Datenträger.</translation>
    </message>
    <message>
        <source>%1 is not a Verdet project, or its start is damaged.</source>
        <translation>%1 ist kein Verdet-Projekt, oder sein Anfang ist beschädigt.</translation>
    </message>
    <message>
        <source>Another program has locked %1. Close that program and try again.</source>
        <translation>Ein anderes Programm hat %1 gesperrt. Schließen Sie es und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 is read-only or has been moved, so the change was not made. Save the project in another folder.</source>
        <translation>%1 ist schreibgeschützt oder wurde verschoben, daher unterblieb die Änderung. Speichern Sie das Projekt in einem anderen Ordner.</translation>
    </message>
    <message>
        <source>The project %1 cannot be used: %2. Check its disk and its permissions.</source>
        <translation>Das Projekt %1 ist nicht nutzbar: %2. Prüfen Sie Datenträger und Zugriffsrechte.</translation>
    </message>
</context>
<context>
    <name>Filter</name>
    <message>
        <source>%1 is not expected here.</source>
        <translation>%1 wird hier nicht erwartet.</translation>
    </message>
    <message>
        <source>%1 takes another number of values.</source>
        <translation>%1 erwartet eine andere Anzahl von Werten.</translation>
    </message>
    <message>
        <source>A value is missing after %1.</source>
        <translation>Nach %1 fehlt ein Wert.</translation>
    </message>
    <message>
        <source>A filter may have at most %1 characters.</source>
        <translation>Ein Filter darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>Dieses Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Diese Klammer wird nie geschlossen.</translation>
    </message>
    <message>
        <source>%1 is not a column. Did you mean %2?</source>
        <translation>%1 ist keine Spalte. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>There is no column %1.</source>
        <translation>Es gibt keine Spalte %1.</translation>
    </message>
    <message>
        <source>There is no column %1. Did you mean %2?</source>
        <translation>Es gibt keine Spalte %1. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>%1 holds numbers, so it cannot be compared with text.</source>
        <translation>%1 enthält Zahlen und lässt sich nicht mit Text vergleichen.</translation>
    </message>
    <message>
        <source>Text can be tested only with ==, !=, has(), contains() or matches().</source>
        <translation>Text lässt sich nur mit ==, !=, has(), contains() oder matches() prüfen.</translation>
    </message>
    <message>
        <source>%1 takes a column and a text in quotation marks.</source>
        <translation>%1 erwartet eine Spalte und einen Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>There is no function %1. The functions are: %2.</source>
        <translation>Es gibt keine Funktion %1. Die Funktionen sind: %2.</translation>
    </message>
    <message>
        <source>This number is too large or too small.</source>
        <translation>Diese Zahl ist zu groß oder zu klein.</translation>
    </message>
    <message>
        <source>Join two comparisons with &amp;&amp; or ||, as in 8 &lt; snr &amp;&amp; snr &lt; 20.</source>
        <translation>Verbinden Sie zwei Vergleiche mit &amp;&amp; oder ||, etwa 8 &lt; snr &amp;&amp; snr &lt; 20.</translation>
    </message>
    <message>
        <source>This bracket was never opened.</source>
        <translation>Diese Klammer wurde nie geöffnet.</translation>
    </message>
    <message>
        <source>Write decimals with a point, and join conditions with &amp;&amp;.</source>
        <translation>Schreiben Sie Dezimalzahlen mit Punkt und verbinden Sie Bedingungen mit &amp;&amp;.</translation>
    </message>
    <message>
        <source>%1 has no meaning in a filter.</source>
        <translation>%1 hat in einem Filter keine Bedeutung.</translation>
    </message>
    <message>
        <source>abs(x): the size of x, without its sign.</source>
        <translation>abs(x): der Betrag von x.</translation>
    </message>
    <message>
        <source>contains(name, &quot;J17&quot;): the text occurs, in any letter case.</source>
        <translation>contains(name, &quot;J17&quot;): Der Text kommt vor, ob groß- oder kleingeschrieben.</translation>
    </message>
    <message>
        <source>defined(x): x has a value.</source>
        <translation>defined(x): x hat einen Wert.</translation>
    </message>
    <message>
        <source>exp(x): e to the power x.</source>
        <translation>exp(x): e hoch x.</translation>
    </message>
    <message>
        <source>has(flags, &quot;leakage&quot;): the word is one of the list.</source>
        <translation>has(flags, &quot;leakage&quot;): Das Wort steht in der Liste.</translation>
    </message>
    <message>
        <source>ln(x): the natural logarithm.</source>
        <translation>ln(x): der natürliche Logarithmus.</translation>
    </message>
    <message>
        <source>log10(x): the logarithm to base 10.</source>
        <translation>log10(x): der Logarithmus zur Basis 10.</translation>
    </message>
    <message>
        <source>matches(name, &quot;J17*&quot;): the text fits a pattern with * and ?.</source>
        <translation>matches(name, &quot;J17*&quot;): Der Text passt zu einem Muster mit * und ?.</translation>
    </message>
    <message>
        <source>max(x, y): the larger value.</source>
        <translation>max(x, y): der größere Wert.</translation>
    </message>
    <message>
        <source>min(x, y): the smaller value.</source>
        <translation>min(x, y): der kleinere Wert.</translation>
    </message>
    <message>
        <source>sky_distance(ra, dec, 266.4, -29): the angle between two positions, in degrees.</source>
        <translation>sky_distance(ra, dec, 266.4, -29): der Winkel zwischen zwei Positionen, in Grad.</translation>
    </message>
    <message>
        <source>sqrt(x): the square root.</source>
        <translation>sqrt(x): die Quadratwurzel.</translation>
    </message>
    <message>
        <source>%1 holds text, so what it is compared with goes in quotation marks.</source>
        <translation>%1 enthält Text, der Vergleichswert gehört also in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 can hold only these words: %2.</source>
        <translation>%1 kann nur diese Wörter enthalten: %2.</translation>
    </message>
</context>
<context>
    <name>Label</name>
    <message>
        <source>Simple</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>One thin screen explains the spectrum.</source>
        <translation>Ein dünner Schirm erklärt das Spektrum.</translation>
    </message>
    <message>
        <source>Complex</source>
        <translation>Komplex</translation>
    </message>
    <message>
        <source>One thin screen does not explain the spectrum.</source>
        <translation>Ein dünner Schirm allein erklärt das Spektrum nicht.</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>You cannot tell, and want to look again.</source>
        <translation>Sie können es nicht sagen und wollen später noch einmal hinsehen.</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>Schlecht</translation>
    </message>
    <message>
        <source>The data cannot be trusted.</source>
        <translation>Den Daten ist nicht zu trauen.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>One screen</source>
        <translation>Ein Schirm</translation>
    </message>
    <message>
        <source>Magnetised gas turns the plane of polarisation by φ λ²: the longer the wave, the further. The number φ is the gas&apos;s Faraday depth. The blue needles show the turning.
The Stokes parameters q and u therefore swing like a cosine and a sine. A Fourier transform finds how fast, and shows it as one peak in the Faraday dispersion function, the FDF.</source>
        <translation>Magnetisiertes Gas dreht die Polarisationsebene um φ λ²: je länger die Welle, desto weiter. Die Zahl φ ist die Faraday-Tiefe des Gases. Die blauen Nadeln zeigen die Drehung.
Die Stokes-Parameter q und u schwingen daher wie Kosinus und Sinus. Eine Fourier-Transformation ermittelt, wie schnell, und zeigt das als einen Peak in der Faraday-Dispersionsfunktion, der FDF.</translation>
    </message>
    <message>
        <source>Drag the screen to the other side of zero, past −150. Watch q and u as you go.</source>
        <translation>Ziehen Sie den Schirm über die Null hinweg bis unter −150. Achten Sie dabei auf q und u.</translation>
    </message>
    <message>
        <source>Two screens</source>
        <translation>Zwei Schirme</translation>
    </message>
    <message>
        <source>Two parts of a source can lie behind different gas. Their polarisations turn at different rates, so they add at some wavelengths and cancel at others.
The amplitude p now beats, like two notes slightly out of tune. A source with more than one depth is Faraday complex.</source>
        <translation>Zwei Teile einer Quelle können hinter verschiedenem Gas liegen. Ihre Polarisationen drehen sich verschieden schnell, sodass sie sich bei manchen Wellenlängen verstärken und bei anderen auslöschen.
Die Amplitude p zeigt nun Schwebungen, wie zwei leicht verstimmte Töne. Eine Quelle mit mehr als einer Tiefe ist Faraday-komplex.</translation>
    </message>
    <message>
        <source>Drag screen 2 onto screen 1, until the verdict is no longer complex.</source>
        <translation>Ziehen Sie Schirm 2 auf Schirm 1, bis das Urteil nicht mehr „komplex“ lautet.</translation>
    </message>
    <message>
        <source>Two screens at one depth turn together, and add up to a single screen. “Simple” means that one depth explains the data, not that there is only one thing out there.</source>
        <translation>Zwei Schirme bei derselben Tiefe drehen gemeinsam und ergeben einen einzigen. „Einfach“ heißt, dass eine Tiefe die Daten erklärt, nicht dass es dort draußen nur ein Objekt gibt.</translation>
    </message>
    <message>
        <source>The RMSF and resolution</source>
        <translation>RMSF und Auflösung</translation>
    </message>
    <message>
        <source>A telescope sees only a stretch of λ², so each sharp screen is blurred into the same shape: the rotation measure spread function, or RMSF. Its side lobes are not screens.
Its width is 3.8 divided by the span of λ². These two screens are closer than that, and merge.</source>
        <translation>Ein Teleskop sieht nur einen Ausschnitt von λ², daher wird jeder scharfe Schirm zur selben Form verschmiert: der Rotation Measure Spread Function, kurz RMSF. Ihre Nebenkeulen sind keine Schirme.
Ihre Breite ist 3,8 geteilt durch die Spanne von λ². Diese beiden Schirme liegen enger beisammen und verschmelzen.</translation>
    </message>
    <message>
        <source>Leave the screens alone, and widen the band until the RMSF is under 25 rad m⁻² wide. Which end helps more?</source>
        <translation>Lassen Sie die Schirme stehen und verbreitern Sie das Band, bis die RMSF schmaler als 25 rad m⁻² ist. Welches Ende hilft mehr?</translation>
    </message>
    <message>
        <source>The low end. λ² grows so quickly there that 200 MHz below this band is worth twice as much as 900 MHz above it.</source>
        <translation>Das untere. Dort wächst λ² so schnell, dass 200 MHz unter diesem Band doppelt so viel wert sind wie 900 MHz darüber.</translation>
    </message>
    <message>
        <source>Why φ_w and φ_a part</source>
        <translation>φ_w gegen φ_a</translation>
    </message>
    <message>
        <source>Drag screen 2 upward until the markers are 40 rad m⁻² apart.</source>
        <translation>Ziehen Sie Schirm 2 nach oben, bis die Marken 40 rad m⁻² auseinanderliegen.</translation>
    </message>
    <message>
        <source>φ_w is close to the mean of the depths, weighted by amplitude. Its gap from φ_a, and the work of shovelling, are two of the five features of Alger et al. (2021).</source>
        <translation>φ_w liegt nahe am amplitudengewichteten Mittel der Tiefen. Sein Abstand von φ_a und die Schaufelarbeit sind zwei der fünf Merkmale von Alger et al. (2021).</translation>
    </message>
    <message>
        <source>Noise that looks like complexity</source>
        <translation>Täuschendes Rauschen</translation>
    </message>
    <message>
        <source>This source is one thin screen. Noise adds bumps all along its FDF, and each looks like a faint screen.
The paper&apos;s classifier asks how unlike the RMSF the FDF is. The evidence model asks whether the difference is more than the noise would make.</source>
        <translation>Diese Quelle ist ein einzelner dünner Schirm. Rauschen erzeugt überall in ihrer FDF Buckel, und jeder sieht aus wie ein schwacher Schirm.
Der Klassifikator des Papers fragt, wie stark die FDF von der RMSF abweicht. Das Evidenzmodell fragt, ob die Abweichung größer ist, als Rauschen sie erzeugen würde.</translation>
    </message>
    <message>
        <source>Raise the noise until the paper&apos;s classifier gives this simple source a probability of 0.95.</source>
        <translation>Erhöhen Sie das Rauschen, bis der Klassifikator des Papers dieser einfachen Quelle die Wahrscheinlichkeit 0,95 gibt.</translation>
    </message>
    <message>
        <source>The shape alone cannot tell noise from screens; the error bars can. Press New Noise a few times: the false bumps move, and the true peak stays.</source>
        <translation>Die Form allein unterscheidet Rauschen nicht von Schirmen; die Fehlerbalken schon. Drücken Sie ein paarmal „Neues Rauschen“: Die falschen Buckel wandern, der echte Peak bleibt.</translation>
    </message>
    <message>
        <source>Faint is not simple</source>
        <translation>Schwach ≠ einfach</translation>
    </message>
    <message>
        <source>This source really has two screens, but the second is lost in the noise. No method could be sure of it from these data.
A probability is a statement about the observation as much as about the source.</source>
        <translation>Diese Quelle hat tatsächlich zwei Schirme, doch der zweite geht im Rauschen unter. Keine Methode könnte ihn mit diesen Daten sicher nachweisen.
Eine Wahrscheinlichkeit sagt ebenso viel über die Beobachtung wie über die Quelle.</translation>
    </message>
    <message>
        <source>Observe for longer: lower the noise until the verdict is complex.</source>
        <translation>Beobachten Sie länger: Senken Sie das Rauschen, bis das Urteil „komplex“ lautet.</translation>
    </message>
    <message>
        <source>The source never changed. This is why bright sources are more often found to be complex, and why samples should be compared at equal signal to noise.</source>
        <translation>Die Quelle hat sich nie verändert. Deshalb erweisen sich helle Quellen öfter als komplex, und deshalb sollte man Stichproben bei gleichem Signal-Rausch-Verhältnis vergleichen.</translation>
    </message>
    <message>
        <source>Thick and turbulent screens</source>
        <translation>Dicke und Turbulenz</translation>
    </message>
    <message>
        <source>When the gas that turns the light also emits it, each layer has its own depth. When the gas is turbulent, so has each patch of the beam.
Either way the angles fan out at long wavelengths and cancel, and the polarisation fades.</source>
        <translation>Wenn das Gas, das die Strahlung dreht, sie auch aussendet, hat jede Lage ihre eigene Tiefe. Ist das Gas turbulent, gilt das für jeden Fleck im Beam.
So oder so fächern die Winkel bei langen Wellen auf und löschen sich aus, und die Polarisation schwindet.</translation>
    </message>
    <message>
        <source>Give the screen some thickness or turbulence, until the verdict is complex.</source>
        <translation>Geben Sie dem Schirm Dicke oder Turbulenz, bis das Urteil „komplex“ lautet.</translation>
    </message>
    <message>
        <source>The FDF still has one peak, hardly wider than before. The fading of p gave it away long before the FDF could.</source>
        <translation>Die FDF hat noch immer einen Peak, kaum breiter als zuvor. Das Abklingen von p verriet es lange vor der FDF.</translation>
    </message>
    <message>
        <source>How a fuzzy rule decides</source>
        <translation>Fuzzy-Regeln</translation>
    </message>
    <message>
        <source>A fuzzy rule does not ask whether a feature is high, but how well “high” describes it. The bell curves give that degree, from 0 to 1.
A rule fires as strongly as all its conditions fit together. Each rule gives its own answer, and the classifier averages them by their firing.</source>
        <translation>Eine Fuzzy-Regel fragt nicht, ob ein Merkmal hoch ist, sondern wie gut „hoch“ es beschreibt. Die Glockenkurven geben diesen Grad an, von 0 bis 1.
Eine Regel feuert so stark, wie all ihre Bedingungen gemeinsam zutreffen. Jede Regel gibt ihre eigene Antwort, und der Klassifikator mittelt sie nach ihrer Stärke.</translation>
    </message>
    <message>
        <source>Drag screen 2 slowly upward, and watch the rules hand over, until the verdict is complex.</source>
        <translation>Ziehen Sie Schirm 2 langsam nach oben und sehen Sie, wie die Regeln sich ablösen, bis das Urteil „komplex“ lautet.</translation>
    </message>
    <message>
        <source>No switch was thrown: one rule faded as another took over. The probability moves smoothly, and its reasons can be read at every step.</source>
        <translation>Kein Schalter wurde umgelegt: Eine Regel klang ab, während eine andere übernahm. Die Wahrscheinlichkeit ändert sich stetig, und ihre Gründe sind bei jedem Schritt ablesbar.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>Drag a screen sideways for its depth, and up or down for its amplitude. Double-click an empty spot to add one.
With the keyboard: arrows move the chosen screen, 1 to 3 choose, Insert adds and Delete removes.</source>
        <translation>Ziehen Sie einen Schirm seitwärts für die Tiefe und auf oder ab für die Amplitude. Ein Doppelklick auf eine freie Stelle fügt einen hinzu.
Mit der Tastatur: Pfeile bewegen den gewählten Schirm, 1 bis 3 wählen, Einfg fügt hinzu, Entf entfernt.</translation>
    </message>
    <message>
        <source>Fool the classifier: place two screens, each above 3% and at least 15 rad m⁻² apart, so that the verdict is simple.</source>
        <translation>Täuschen Sie den Klassifikator: Setzen Sie zwei Schirme, jeder über 3 % und mindestens 15 rad m⁻² auseinander, sodass das Urteil „einfach“ lautet.</translation>
    </message>
    <message>
        <source>Close screens hide best when their angles agree in the middle of the band. Every classifier has such blind spots, and it pays to know where they are.</source>
        <translation>Nahe Schirme verbergen sich am besten, wenn ihre Winkel in der Bandmitte übereinstimmen. Jeder Klassifikator hat solche blinden Flecken, und es lohnt sich, sie zu kennen.</translation>
    </message>
    <message>
        <source>At zero the swinging stopped, and beyond it q and u changed places in the lead: the angle now turns the other way.</source>
        <translation>Bei null hörte das Schwingen auf, und dahinter tauschten q und u die Führung: Der Winkel dreht sich nun andersherum.</translation>
    </message>
    <message>
        <source>Where depth comes from</source>
        <translation>Woher die Tiefe kommt</translation>
    </message>
    <message>
        <source>Free electrons and a magnetic field make the depth: φ = 0.81 ∫ nₑ B·dl, with the density nₑ in cm⁻³, the field B in μG and the path in parsecs.
Only the field along the path counts. φ is positive where it points toward us, and negative where it points away.</source>
        <translation>Freie Elektronen und ein Magnetfeld erzeugen die Tiefe: φ = 0,81 ∫ nₑ B·dl, mit der Dichte nₑ in cm⁻³, dem Feld B in μG und dem Weg in Parsec.
Nur das Feld längs des Weges zählt. φ ist positiv, wo es auf uns zeigt, und negativ, wo es von uns weg zeigt.</translation>
    </message>
    <message>
        <source>A cloud 1,000 pc deep has 0.03 electrons cm⁻³, and a field of 5 μG that points away from us. Drag the screen to its depth.</source>
        <translation>Eine 1000 pc tiefe Wolke hat 0,03 Elektronen cm⁻³ und ein Feld von 5 μG, das von uns weg zeigt. Ziehen Sie den Schirm auf ihre Tiefe.</translation>
    </message>
    <message>
        <source>0.81 × 0.03 × −5 × 1,000 is −122 rad m⁻². Fields that reverse along the path cancel, so a depth is no distance: a far source can have none.</source>
        <translation>0,81 × 0,03 × −5 × 1000 ergibt −122 rad m⁻². Felder, die längs des Weges umkehren, heben sich auf. Eine Tiefe ist also keine Entfernung: Eine ferne Quelle kann keine haben.</translation>
    </message>
    <message>
        <source>The nπ ambiguity</source>
        <translation>Die nπ-Mehrdeutigkeit</translation>
    </message>
    <message>
        <source>An angle is known only to within half a turn. Measure it at just the two ends of the band, and it may have turned by any multiple nπ more in between.
Each grey line is a depth that fits those two measurements equally well.</source>
        <translation>Ein Winkel ist nur bis auf eine halbe Drehung bekannt. Misst man ihn nur an den beiden Enden des Bandes, kann er sich dazwischen um jedes Vielfache nπ weitergedreht haben.
Jede graue Linie ist eine Tiefe, die zu diesen beiden Messungen gleich gut passt.</translation>
    </message>
    <message>
        <source>Find a depth, well away from zero, at which one grey line is level: two frequencies would see no rotation at all.</source>
        <translation>Finden Sie eine Tiefe fern von null, bei der eine graue Linie waagerecht liegt: Zwei Frequenzen sähen gar keine Drehung.</translation>
    </message>
    <message>
        <source>The channels in between follow only the true line, and the FDF uses them all. The ambiguity returns when the angle turns by half a turn from one channel to the next.</source>
        <translation>Die Kanäle dazwischen folgen nur der wahren Linie, und die FDF nutzt sie alle. Die Mehrdeutigkeit kehrt zurück, wenn der Winkel von Kanal zu Kanal eine halbe Drehung macht.</translation>
    </message>
    <message>
        <source>RM-CLEAN</source>
        <translation>RM-CLEAN</translation>
    </message>
    <message>
        <source>Side lobes can hide a faint screen, or pass for one. RM-CLEAN notes a component at the highest peak, subtracts a little of the RMSF there, and repeats until it reaches the noise.
The clean FDF is those components, smoothed, with no side lobes. Here it uncovers screen 2.</source>
        <translation>Nebenkeulen können einen schwachen Schirm verbergen oder vortäuschen. RM-CLEAN notiert am höchsten Gipfel eine Komponente, zieht dort etwas von der RMSF ab und wiederholt das bis zum Rauschen.
Die bereinigte FDF besteht aus diesen Komponenten, geglättet und ohne Nebenkeulen. Hier legt sie Schirm 2 frei.</translation>
    </message>
    <message>
        <source>Drag screen 2 to between 15 and 40 rad m⁻² from screen 1. Do the components still mark the screens?</source>
        <translation>Ziehen Sie Schirm 2 auf 15 bis 40 rad m⁻² Abstand zu Schirm 1. Markieren die Komponenten noch die Schirme?</translation>
    </message>
    <message>
        <source>Within the RMSF&apos;s width they stray, and depend on the screens&apos; angles. RM-CLEAN removes side lobes but adds no resolution, so Verdet judges by q and u themselves.</source>
        <translation>Innerhalb der RMSF-Breite liegen sie daneben und hängen von den Winkeln der Schirme ab. RM-CLEAN entfernt Nebenkeulen, erhöht aber die Auflösung nicht. Verdet urteilt daher nach q und u selbst.</translation>
    </message>
    <message>
        <source>φ_a marks the highest point of the FDF. For φ_w, think of the FDF as a heap of sand, to be shovelled into the shape of one RMSF. φ_w is where to build it with the least work.
The dashed curve is that RMSF, the “nearest simple FDF”. It is no fit: a second heap pulls it to where nothing emits.</source>
        <translation>φ_a markiert den höchsten Punkt der FDF. Für φ_w denken Sie sich die FDF als Sandhaufen, der in die Form einer RMSF geschaufelt wird. φ_w ist der Ort, an dem das am wenigsten Arbeit macht.
Die gestrichelte Kurve ist diese RMSF, die „nächste einfache FDF“. Sie ist kein Fit: Ein zweiter Haufen zieht sie dorthin, wo nichts strahlt.</translation>
    </message>
    <message>
        <source>Leakage</source>
        <translation>Leakage</translation>
    </message>
    <message>
        <source>No telescope keeps total intensity wholly out of q and u. What leaks in hardly changes with wavelength, so it looks like a screen at a depth of zero.
The evidence model is told how much this telescope leaks, as it would learn from a survey. The paper&apos;s classifier is not.</source>
        <translation>Kein Teleskop hält die Gesamtintensität ganz aus q und u heraus. Was einsickert, ändert sich kaum mit der Wellenlänge und sieht daher aus wie ein Schirm bei der Tiefe null.
Das Evidenzmodell kennt die Leakage dieses Teleskops, wie es sie aus einer Durchmusterung lernen würde. Der Klassifikator des Papers kennt sie nicht.</translation>
    </message>
    <message>
        <source>Raise the leakage until the paper&apos;s classifier gives this thin screen a probability of 0.95.</source>
        <translation>Erhöhen Sie die Leakage, bis der Klassifikator des Papers diesem dünnen Schirm die Wahrscheinlichkeit 0,95 gibt.</translation>
    </message>
    <message>
        <source>The evidence model puts the new peak down to the telescope. That has a price: a real screen as faint, and as near to zero, would be excused too.</source>
        <translation>Das Evidenzmodell schreibt den neuen Gipfel dem Teleskop zu. Das hat seinen Preis: Ein echter Schirm, ebenso schwach und ebenso nah an null, würde auch entschuldigt.</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>Welligkeit</translation>
    </message>
    <message>
        <source>Waves that bounce between the dish and its receiver make the leakage rise and fall with frequency, here every %1 MHz.
The transform takes any wave in q and u for Faraday rotation. This one is even in frequency and not in λ², so it smears into two humps.</source>
        <translation>Wellen, die zwischen Spiegel und Empfänger hin und her laufen, lassen die Leakage mit der Frequenz steigen und fallen, hier alle %1 MHz.
Die Transformation hält jede Welle in q und u für Faraday-Rotation. Diese ist gleichmäßig in der Frequenz und nicht in λ², daher verschmiert sie zu zwei Buckeln.</translation>
    </message>
    <message>
        <source>Raise the ripple above 4%, then drag the screen past −250. What follows it?</source>
        <translation>Erhöhen Sie die Welligkeit über 4 %, und ziehen Sie dann den Schirm über −250 hinaus. Was folgt ihm?</translation>
    </message>
    <message>
        <source>The humps stay, one on each side of zero, and every source in the survey has them. That is how Verdet learns a ripple&apos;s period and size, and tells it from the sky.</source>
        <translation>Die Buckel bleiben, einer auf jeder Seite von null, und jede Quelle der Durchmusterung hat sie. So lernt Verdet Periode und Stärke einer Welligkeit und unterscheidet sie vom Himmel.</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>ProjectFile</name>
    <message>
        <source>There is no project file at %1.</source>
        <translation>Unter %1 liegt keine Projektdatei.</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 MB that a project may have.</source>
        <translation>%1 ist größer als die %2 MB, die ein Projekt haben darf.</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>%1 is open in another window.</source>
        <translation>%1 ist in einem anderen Fenster geöffnet.</translation>
    </message>
    <message>
        <source>Nothing can be written beside %1: its folder is read-only or missing, or its disk is full.</source>
        <translation>Neben %1 lässt sich nichts schreiben: Der Ordner ist schreibgeschützt oder fehlt, oder der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>%1 is not a Verdet project.</source>
        <translation>%1 ist kein Verdet-Projekt.</translation>
    </message>
    <message>
        <source>%1 has project format %2, and this Verdet reads up to format %3. Open it with a newer Verdet.</source>
        <translation>%1 hat das Projektformat %2, dieses Verdet liest nur bis Format %3. Öffnen Sie es mit einem neueren Verdet.</translation>
    </message>
</context>
<context>
    <name>QuModel</name>
    <message>
        <source>One thin screen</source>
        <translation>Ein dünner Schirm</translation>
    </message>
    <message>
        <source>Turbulent foreground</source>
        <translation>Turbulenter Vordergrund</translation>
    </message>
    <message>
        <source>Burn slab</source>
        <translation>Burn-Schicht</translation>
    </message>
    <message>
        <source>Turbulent slab</source>
        <translation>Turbulente Schicht</translation>
    </message>
    <message>
        <source>Turbulent slab and foreground</source>
        <translation>Turb. Schicht, Vordergr.</translation>
    </message>
    <message>
        <source>Two thin screens</source>
        <translation>Zwei dünne Schirme</translation>
    </message>
    <message>
        <source>Two screens, one turbulent foreground</source>
        <translation>2 Schirme, 1 Vordergrund</translation>
    </message>
    <message>
        <source>Two screens, a foreground each</source>
        <translation>2 Schirme, 2 Vordergr.</translation>
    </message>
    <message>
        <source>Two slabs</source>
        <translation>Zwei Schichten</translation>
    </message>
    <message>
        <source>Three thin screens</source>
        <translation>Drei dünne Schirme</translation>
    </message>
    <message>
        <source>Thin screen</source>
        <translation>Dünner Schirm</translation>
    </message>
    <message>
        <source>Turbulent screen</source>
        <translation>Turbulenter Schirm</translation>
    </message>
    <message>
        <source>Super-Gaussian</source>
        <translation>Super-Gauß</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>The settings in the project %1 are damaged: %2</source>
        <translation>Die Einstellungen im Projekt %1 sind beschädigt: %2</translation>
    </message>
</context>
<context>
    <name>SourceFigure</name>
    <message>
        <source>Up to %1 mJy</source>
        <translation>Bis %1 mJy</translation>
    </message>
    <message>
        <source>%1″ across</source>
        <translation>%1″ breit</translation>
    </message>
    <message>
        <source>Stokes I</source>
        <translation>Stokes I</translation>
    </message>
    <message>
        <source>Peak P</source>
        <translation>Maximum von P</translation>
    </message>
    <message>
        <source>Peak at %1</source>
        <translation>Maximum bei %1</translation>
    </message>
    <message>
        <source>S/N %1</source>
        <translation>S/N %1</translation>
    </message>
    <message>
        <source>RMSF width %1</source>
        <translation>RMSF-Breite %1</translation>
    </message>
    <message>
        <source>Polarised %1</source>
        <translation>Polarisiert %1</translation>
    </message>
    <message>
        <source>%1 (%2), χ²/ν = %3</source>
        <translation>%1 (%2), χ²/ν = %3</translation>
    </message>
    <message>
        <source>%1: a poor fit</source>
        <translation>%1: ein schlechter Fit</translation>
    </message>
    <message>
        <source>Resid. (σ)</source>
        <translation>Resid. (σ)</translation>
    </message>
    <message>
        <source>Dirty</source>
        <translation>Dirty</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Clean</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>Faraday depth φ (rad m⁻²)</source>
        <translation>Faraday-Tiefe φ (rad m⁻²)</translation>
    </message>
    <message>
        <source>%1, in bins of %2</source>
        <translation>%1, je %2 gemittelt</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Fit</translation>
    </message>
    <message>
        <source>Thin model</source>
        <translation>Dünnes Modell</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>%1 less instrumental (%2)</source>
        <translation>%1 ohne Instrument (%2)</translation>
    </message>
    <message>
        <source>%1, p(complex) %2</source>
        <translation>%1, p(komplex) %2</translation>
    </message>
    <message>
        <source>This source cannot be measured.</source>
        <translation>Diese Quelle lässt sich nicht messen.</translation>
    </message>
    <message>
        <source>%1; posterior medians</source>
        <translation>%1; Posterior-Mediane</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>From the average log-odds of %1, “%2” moves this source most: by %4, at a value of %3.</source>
        <translation>Von den mittleren Log-Odds %1 aus verschiebt „%2“ diese Quelle am stärksten: um %4, bei einem Wert von %3.</translation>
    </message>
    <message>
        <source>The highest peak has S/N %1, short of the %2 that a detection needs, so there is nothing to judge.</source>
        <translation>Der höchste Peak hat S/N %1, weniger als die für eine Detektion nötigen %2; es gibt also nichts zu beurteilen.</translation>
    </message>
    <message>
        <source>A second component under about %1 of the first, or much closer to it than %2 rad m⁻², would not show.</source>
        <translation>Eine zweite Komponente unter etwa %1 der ersten, oder ihr viel näher als %2 rad m⁻², bliebe unsichtbar.</translation>
    </message>
    <message>
        <source>The prior, that %1 of sources are complex, adds %2 to the log-odds.</source>
        <translation>Der Prior, dass %1 der Quellen komplex sind, addiert %2 zu den Log-Odds.</translation>
    </message>
    <message>
        <source>The main peak is at %1 ± %2 rad m⁻², with S/N %3, and is %4 polarised.</source>
        <translation>Der Hauptpeak liegt bei %1 ± %2 rad m⁻², hat S/N %3 und ist zu %4 polarisiert.</translation>
    </message>
    <message>
        <source>The main peak is at %1 ± %2 rad m⁻², with S/N %3.</source>
        <translation>Der Hauptpeak liegt bei %1 ± %2 rad m⁻², mit S/N %3.</translation>
    </message>
    <message>
        <source>A second component at %1 rad m⁻², %2 as strong as the first, lowers χ² by %3.</source>
        <translation>Eine zweite Komponente bei %1 rad m⁻², mit %2 der Stärke der ersten, senkt χ² um %3.</translation>
    </message>
    <message>
        <source>The FDF is far from any simple one: the nearest is a W₂ distance of %1 rad m⁻² away, and centred %2 rad m⁻² from the peak.</source>
        <translation>Die FDF ist weit von jeder einfachen entfernt: Die nächste hat den W₂-Abstand %1 rad m⁻² und liegt %2 rad m⁻² neben dem Peak.</translation>
    </message>
    <message>
        <source>The FDF is close to a simple one, which is a W₂ distance of %1 rad m⁻² away, and centred %2 rad m⁻² from the peak.</source>
        <translation>Die FDF ähnelt einer einfachen, die den W₂-Abstand %1 rad m⁻² hat und %2 rad m⁻² neben dem Peak liegt.</translation>
    </message>
    <message>
        <source>Both simple and complex sources have FDFs like this: the nearest simple one is a W₂ distance of %1 rad m⁻² away, and centred %2 rad m⁻² from the peak.</source>
        <translation>Solche FDFs haben einfache wie komplexe Quellen: Die nächste einfache hat den W₂-Abstand %1 rad m⁻² und liegt %2 rad m⁻² neben dem Peak.</translation>
    </message>
    <message>
        <source>With no clue at all the log-odds would be %1. “%2” adds most: %4, at %3.</source>
        <translation>Ganz ohne Indiz wären die Log-Odds %1. „%2“ trägt am meisten bei: %4, bei %3.</translation>
    </message>
    <message>
        <source>The neighbour alone</source>
        <translation>Nur die Nachbarquelle</translation>
    </message>
    <message>
        <source>Diffuse emission alone</source>
        <translation>Nur diffuse Emission</translation>
    </message>
    <message>
        <source>Leakage alone</source>
        <translation>Nur Leakage</translation>
    </message>
    <message>
        <source>Thin, with the telescope&apos;s errors</source>
        <translation>Dünn, mit Teleskopfehlern</translation>
    </message>
    <message>
        <source>Thin, with a neighbour</source>
        <translation>Dünn, mit einer Nachbarquelle</translation>
    </message>
    <message>
        <source>Thin, with diffuse emission</source>
        <translation>Dünn, mit diffuser Emission</translation>
    </message>
    <message>
        <source>Thin, with leakage</source>
        <translation>Dünn, mit Leakage</translation>
    </message>
    <message>
        <source>Thin, with calibration errors</source>
        <translation>Dünn, mit Kalibrierfehlern</translation>
    </message>
    <message>
        <source>Thin, with its own spectrum</source>
        <translation>Dünn, mit eigenem Spektrum</translation>
    </message>
    <message>
        <source>One thin screen</source>
        <translation>Ein dünner Schirm</translation>
    </message>
    <message>
        <source>More screens</source>
        <translation>Mehrere Schirme</translation>
    </message>
    <message>
        <source>One thick screen</source>
        <translation>Ein dicker Schirm</translation>
    </message>
    <message>
        <source>No smooth leakage could do this, however strong.</source>
        <translation>Keine glatte Leakage könnte das bewirken, wie stark sie auch wäre.</translation>
    </message>
    <message>
        <source>Leakage of %1 of Stokes I could do much of this too, and %2 is usual here.</source>
        <translation>Auch eine Leakage von %1 von Stokes I könnte vieles davon bewirken, und üblich sind hier %2.</translation>
    </message>
    <message>
        <source>Leakage could do this only at %1 of Stokes I, and this survey shows none.</source>
        <translation>Leakage könnte das erst bei %1 von Stokes I bewirken, und diese Durchmusterung zeigt keine.</translation>
    </message>
    <message>
        <source>Leakage could do this only at %1 of Stokes I, and this survey&apos;s is %2.</source>
        <translation>Leakage könnte das erst bei %1 von Stokes I bewirken, und diese Durchmusterung hat %2.</translation>
    </message>
    <message>
        <source>Leakage could do this only at %1 of Stokes I, and %2 is assumed.</source>
        <translation>Leakage könnte das erst bei %1 von Stokes I bewirken, und angenommen sind %2.</translation>
    </message>
    <message>
        <source>The paper&apos;s features take noise and the telescope&apos;s errors for complexity. Measured against those, all the clues together have a χ² of only %1.</source>
        <translation>Die Merkmale des Artikels halten Rauschen und Teleskopfehler für Komplexität. Daran gemessen haben alle Indizien zusammen ein χ² von nur %1.</translation>
    </message>
    <message>
        <source>What the beam carries in from %1 was allowed for.</source>
        <translation>Was der Beam von %1 hereinträgt, wurde berücksichtigt.</translation>
    </message>
    <message>
        <source>The diffuse emission around the source was allowed for.</source>
        <translation>Die diffuse Emission um die Quelle wurde berücksichtigt.</translation>
    </message>
    <message>
        <source>The spectrum departs from its best thin screen by %1 ± %2 of the polarised amplitude.</source>
        <translation>Das Spektrum weicht um %1 ± %2 der polarisierten Amplitude von seinem besten dünnen Schirm ab.</translation>
    </message>
    <message>
        <source>It fades and its angle stays straight, as in a turbulent or thick screen: the polarisation is %1 weaker in the long-wavelength half of the band.</source>
        <translation>Sie klingt ab und ihr Winkel bleibt gerade, wie bei einem turbulenten oder dicken Schirm: In der langwelligen Hälfte des Bandes ist die Polarisation um %1 schwächer.</translation>
    </message>
    <message>
        <source>The angle bends away from a straight line in λ², as it does when two components are too close to resolve.</source>
        <translation>Der Winkel biegt von einer Geraden in λ² ab, wie bei zwei Komponenten, die zu nah zum Auflösen sind.</translation>
    </message>
    <message>
        <source>The polarised amplitude beats across the band, as it does when two components are too close to resolve.</source>
        <translation>Die polarisierte Amplitude schwebt über das Band, wie bei zwei Komponenten, die zu nah zum Auflösen sind.</translation>
    </message>
    <message>
        <source>The polarisation grows toward long wavelengths, as it does when two components are too close to resolve.</source>
        <translation>Die Polarisation wächst zu langen Wellen hin, wie bei zwei Komponenten, die zu nah zum Auflösen sind.</translation>
    </message>
    <message>
        <source>The polarisation fades toward long wavelengths, most likely from two components that are too close to resolve.</source>
        <translation>Die Polarisation klingt zu langen Wellen hin ab, am ehesten durch zwei Komponenten, die zu nah zum Auflösen sind.</translation>
    </message>
    <message>
        <source>a neighbour</source>
        <translation>einer Nachbarquelle</translation>
    </message>
    <message>
        <source>the neighbour %1 (%2″ away)</source>
        <translation>der Nachbarquelle %1 (%2″ entfernt)</translation>
    </message>
    <message>
        <source>All the polarisation here could be that of %1.</source>
        <translation>Die ganze Polarisation hier könnte von %1 stammen.</translation>
    </message>
    <message>
        <source>The diffuse emission around this position could be all the polarisation in it.</source>
        <translation>Die diffuse Emission um diese Position könnte ihre ganze Polarisation ausmachen.</translation>
    </message>
    <message>
        <source>Leakage alone could make this: only %1 of Stokes I is polarised, and leakage of about %2 is to be expected.</source>
        <translation>Leakage allein könnte das erzeugen: Nur %1 von Stokes I sind polarisiert, und etwa %2 Leakage sind zu erwarten.</translation>
    </message>
    <message>
        <source>All the clues together have a χ² of only %1, so the verdict rests on the threshold, the prior and the model more than on the data.</source>
        <translation>Alle Indizien zusammen haben ein χ² von nur %1; das Urteil beruht also mehr auf Schwelle, Prior und Modell als auf den Daten.</translation>
    </message>
    <message>
        <source>One thin screen at %1 rad m⁻² fits, with leakage: %2 of Stokes I appears in Q and U.</source>
        <translation>Ein dünner Schirm bei %1 rad m⁻² passt, mit Leakage: %2 von Stokes I erscheinen in Q und U.</translation>
    </message>
    <message>
        <source>One thin screen at %1 rad m⁻² fits, with a polarised spectral index that differs from Stokes I&apos;s by %2.</source>
        <translation>Ein dünner Schirm bei %1 rad m⁻² passt, mit einem polarisierten Spektralindex, der um %2 von dem von Stokes I abweicht.</translation>
    </message>
    <message>
        <source>One thin screen at %1 rad m⁻² fits, with calibration errors in its angle or in the cross-hand phase.</source>
        <translation>Ein dünner Schirm bei %1 rad m⁻² passt, mit Kalibrierfehlern im Winkel oder in der Kreuzphase.</translation>
    </message>
    <message>
        <source>One thin screen at %1 rad m⁻² fits, with what the beam carries in from %2: that is %3 as strong.</source>
        <translation>Ein dünner Schirm bei %1 rad m⁻² passt, mit dem, was der Beam von %2 hereinträgt: Das hat %3 seiner Stärke.</translation>
    </message>
    <message>
        <source>One thin screen at %1 rad m⁻² fits, with the diffuse emission that lies around it: that is %2 as strong.</source>
        <translation>Ein dünner Schirm bei %1 rad m⁻² passt, mit der diffusen Emission um ihn herum: Sie hat %2 seiner Stärke.</translation>
    </message>
    <message>
        <source>One thin screen at %1 rad m⁻² is the likelier reading, although the clues have a χ² of %2.</source>
        <translation>Ein dünner Schirm bei %1 rad m⁻² ist die wahrscheinlichere Deutung, obwohl die Indizien ein χ² von %2 haben.</translation>
    </message>
    <message>
        <source>One thin screen at %1 rad m⁻² fits, to within what the telescope&apos;s errors can account for.</source>
        <translation>Ein dünner Schirm bei %1 rad m⁻² passt, im Rahmen dessen, was Teleskopfehler erklären können.</translation>
    </message>
    <message>
        <source>One thin screen at %1 rad m⁻² fits: all the clues together have a χ² of only %2, as noise alone can.</source>
        <translation>Ein dünner Schirm bei %1 rad m⁻² passt: Alle Indizien zusammen haben ein χ² von nur %2, wie es auch Rauschen allein kann.</translation>
    </message>
    <message>
        <source>Probably not complex, but not surely. %1</source>
        <translation>Wahrscheinlich nicht komplex, aber nicht sicher. %1</translation>
    </message>
    <message>
        <source>Only a hint. %1</source>
        <translation>Nur ein Hinweis. %1</translation>
    </message>
    <message>
        <source>The spectrum departs from a thin screen, but the telescope&apos;s errors could do that as well as the sky.</source>
        <translation>Das Spektrum weicht von einem dünnen Schirm ab, doch das könnten Teleskopfehler ebenso wie der Himmel bewirken.</translation>
    </message>
    <message>
        <source>No clue stands out, but at S/N %1 a second component up to %2 as strong as the first could be hidden.</source>
        <translation>Kein Indiz sticht hervor, doch bei S/N %1 könnte eine zweite Komponente mit bis zu %2 der Stärke der ersten verborgen sein.</translation>
    </message>
    <message>
        <source>The labels that this model learnt from call such a source simple. %1</source>
        <translation>Die Labels, aus denen dieses Modell gelernt hat, nennen eine solche Quelle einfach. %1</translation>
    </message>
    <message>
        <source>The labels that this model learnt from leave such a source in doubt. %1</source>
        <translation>Die Labels, aus denen dieses Modell gelernt hat, lassen eine solche Quelle offen. %1</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Give a part and the number of parts, such as 3/16.</source>
        <translation>Geben Sie einen Teil und die Zahl der Teile an, etwa 3/16.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number of zero or more.</source>
        <translation>„%1“ ist keine ganze Zahl ab null.</translation>
    </message>
    <message>
        <source>The number of observations.</source>
        <translation>Die Zahl der Beobachtungen.</translation>
    </message>
    <message>
        <source>The same seed gives the same observations. The default is 1.</source>
        <translation>Derselbe Seed ergibt dieselben Beobachtungen. Standard: 1.</translation>
    </message>
    <message>
        <source>Observe each geometry R times, with other fields, gains and noise, to find the least regret that is possible.</source>
        <translation>Jede Geometrie R-mal mit anderen Feldern, Gains und anderem Rauschen beobachten, um den kleinstmöglichen Regret zu finden.</translation>
    </message>
    <message>
        <source>A Measurement Set or a CSV with real positions. The default is built in.</source>
        <translation>Ein Measurement Set oder eine CSV-Datei mit echten Positionen. Der Standard ist eingebaut.</translation>
    </message>
    <message>
        <source>Use only the CSV&apos;s rows that have 1 in one of these columns.</source>
        <translation>Nur die CSV-Zeilen verwenden, die in einer dieser Spalten 1 haben.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>A file from demix simulate.</source>
        <translation>Eine Datei aus demix simulate.</translation>
    </message>
    <message>
        <source>The same seed gives the same networks. The default is 1.</source>
        <translation>Derselbe Seed ergibt dieselben Netze. Standard: 1.</translation>
    </message>
    <message>
        <source>A LOFAR Measurement Set.</source>
        <translation>Ein LOFAR-Measurement-Set.</translation>
    </message>
    <message>
        <source>The target&apos;s right ascension, J2000.</source>
        <translation>Die Rektaszension des Ziels, J2000.</translation>
    </message>
    <message>
        <source>The target&apos;s declination, J2000.</source>
        <translation>Die Deklination des Ziels, J2000.</translation>
    </message>
    <message>
        <source>The start, such as 2015-02-21T15:41:00.</source>
        <translation>Der Beginn, etwa 2015-02-21T15:41:00.</translation>
    </message>
    <message>
        <source>The length in seconds. The default is a single snapshot.</source>
        <translation>Die Dauer in Sekunden. Standard: eine einzelne Momentaufnahme.</translation>
    </message>
    <message>
        <source>The most seconds between snapshots. The default is 300.</source>
        <translation>Der größte Abstand zwischen Momentaufnahmen in Sekunden. Standard: 300.</translation>
    </message>
    <message>
        <source>The whole advice, lines of a DP3 parset, or inputs for LINC. The default is json.</source>
        <translation>Die ganze Empfehlung, Zeilen eines DP3-Parsets oder Eingaben für LINC. Standard: json.</translation>
    </message>
    <message>
        <source>The pipeline&apos;s text sky model, whose patch names are used.</source>
        <translation>Das Text-Himmelsmodell der Pipeline, dessen Patch-Namen verwendet werden.</translation>
    </message>
    <message>
        <source>Which of the model&apos;s networks to ask. The default is tsk.</source>
        <translation>Welches Netz des Modells gefragt wird. Standard: tsk.</translation>
    </message>
    <message>
        <source>Give a Measurement Set, or --ra, --dec, --time and --freq-mhz.</source>
        <translation>Geben Sie ein Measurement Set an, oder --ra, --dec, --time und --freq-mhz.</translation>
    </message>
    <message>
        <source>No source is named “%1”. Use a name as classify prints it, such as “%2”.</source>
        <translation>Keine Quelle heißt „%1“. Verwenden Sie einen Namen, wie classify ihn ausgibt, etwa „%2“.</translation>
    </message>
    <message>
        <source>The name of the output must end in .h5.</source>
        <translation>Der Name der Ausgabe muss auf .h5 enden.</translation>
    </message>
    <message>
        <source>Give the number of sources with -n.</source>
        <translation>Geben Sie die Zahl der Quellen mit -n an.</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>The dataset %1 is missing.</source>
        <translation>Der Datensatz %1 fehlt.</translation>
    </message>
    <message>
        <source>The dataset %1 keeps its values in other files, which are not followed.</source>
        <translation>Der Datensatz %1 hält seine Werte in anderen Dateien, die nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Copy the values into this file.</source>
        <translation>Kopieren Sie die Werte in diese Datei.</translation>
    </message>
    <message>
        <source>The dataset %1 declares far more values than the file can hold.</source>
        <translation>Der Datensatz %1 gibt weit mehr Werte an, als die Datei fassen kann.</translation>
    </message>
    <message>
        <source>Copy the file again, or write it anew.</source>
        <translation>Kopieren Sie die Datei erneut oder schreiben Sie sie neu.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Die Datei lässt sich nicht lesen (%1).</translation>
    </message>
    <message>
        <source>Check its name and its permissions.</source>
        <translation>Prüfen Sie Namen und Zugriffsrechte.</translation>
    </message>
    <message>
        <source>Make one with verdet-cli demix train.</source>
        <translation>Erzeugen Sie eines mit verdet-cli demix train.</translation>
    </message>
    <message>
        <source>The model is damaged (%1).</source>
        <translation>Das Modell ist beschädigt (%1).</translation>
    </message>
    <message>
        <source>This is not a model for demixing advice.</source>
        <translation>Dies ist kein Modell für Demixing-Empfehlungen.</translation>
    </message>
    <message>
        <source>The model has format version %1, and this Verdet reads up to version %2.</source>
        <translation>Das Modell hat die Formatversion %1, dieses Verdet liest nur bis Version %2.</translation>
    </message>
    <message>
        <source>Use a newer Verdet, or train the model again.</source>
        <translation>Verwenden Sie ein neueres Verdet oder trainieren Sie das Modell neu.</translation>
    </message>
    <message>
        <source>This is not a Verdet model.</source>
        <translation>Dies ist kein Verdet-Modell.</translation>
    </message>
    <message>
        <source>The file is not JSON, or is cut short.</source>
        <translation>Die Datei ist kein JSON oder abgeschnitten.</translation>
    </message>
    <message>
        <source>This is not a Verdet model of Faraday complexity.</source>
        <translation>Dies ist kein Verdet-Modell für Faraday-Komplexität.</translation>
    </message>
    <message>
        <source>The model has format version %1, which is newer than the version %2 that Verdet %3 reads.</source>
        <translation>Das Modell hat die Formatversion %1; sie ist neuer als die Version %2, die Verdet %3 liest.</translation>
    </message>
    <message>
        <source>Update Verdet, or train the model again.</source>
        <translation>Aktualisieren Sie Verdet oder trainieren Sie das Modell neu.</translation>
    </message>
    <message>
        <source>Give each table of one “classify --shard” run once.</source>
        <translation>Geben Sie jede Tabelle eines Laufs von „classify --shard“ genau einmal an.</translation>
    </message>
    <message>
        <source>A ready-made band and population.</source>
        <translation>Eine Vorgabe für Band und Population.</translation>
    </message>
    <message>
        <source>Use the channels of this file&apos;s first source.</source>
        <translation>Die Kanäle der ersten Quelle dieser Datei verwenden.</translation>
    </message>
    <message>
        <source>Give either --preset or --like.</source>
        <translation>Geben Sie entweder --preset oder --like an.</translation>
    </message>
    <message>
        <source>No source has %1 or more channels.</source>
        <translation>Keine Quelle hat %1 oder mehr Kanäle.</translation>
    </message>
    <message>
        <source>Give another file, or --preset.</source>
        <translation>Geben Sie eine andere Datei oder --preset an.</translation>
    </message>
    <message>
        <source>Sources found in the catalogue: %1 by name and %2 by position, of %3.</source>
        <translation>Im Katalog gefundene Quellen: %1 nach Name und %2 nach Position, von %3.</translation>
    </message>
    <message>
        <source>Classifying</source>
        <translation>Klassifizieren</translation>
    </message>
    <message>
        <source>Rank sources by their probability of being Faraday complex.</source>
        <translation>Quellen nach ihrer Wahrscheinlichkeit ordnen, Faraday-komplex zu sein.</translation>
    </message>
    <message>
        <source>Write only rm_grid (simple sources), follow_up (complex ones) or least_certain.</source>
        <translation>Nur rm_grid (einfache Quellen), follow_up (komplexe) oder least_certain schreiben.</translation>
    </message>
    <message>
        <source>An RMTable or CSV whose columns to add, with cat_ before each name.</source>
        <translation>Eine RMTable oder CSV-Datei, deren Spalten mit cat_ vor dem Namen angefügt werden.</translation>
    </message>
    <message>
        <source>How sources are found in the catalogue. The default is by name, then by position.</source>
        <translation>Wie Quellen im Katalog gesucht werden. Standard: nach Name, dann nach Position.</translation>
    </message>
    <message>
        <source>How close matching positions are. The default is 5.</source>
        <translation>Wie nah passende Positionen liegen. Standard: 5.</translation>
    </message>
    <message>
        <source>Classify only part K of N, counted from 1. The merge command joins the parts.</source>
        <translation>Nur Teil K von N klassifizieren, ab 1 gezählt. Der Befehl merge vereint die Teile.</translation>
    </message>
    <message>
        <source>A part needs all its columns. Give --keep to the merge command.</source>
        <translation>Ein Teil braucht all seine Spalten. Geben Sie --keep beim Befehl merge an.</translation>
    </message>
    <message>
        <source>The value must be at least %1.</source>
        <translation>Der Wert muss mindestens %1 sein.</translation>
    </message>
    <message>
        <source>The value must be at most %1.</source>
        <translation>Der Wert darf höchstens %1 sein.</translation>
    </message>
    <message>
        <source>%1 takes one value, and may be given once.</source>
        <translation>%1 erwartet einen Wert und darf nur einmal vorkommen.</translation>
    </message>
    <message>
        <source>“%1” is not understood.</source>
        <translation>„%1“ ist unverständlich.</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 ist erforderlich.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 braucht %2.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be used together.</source>
        <translation>%1 und %2 schließen einander aus.</translation>
    </message>
    <message>
        <source>Run “%1 --help” for the options.</source>
        <translation>„%1 --help“ zeigt die Optionen.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe zeigen.</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>BEFEHL</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>(required)</source>
        <translation>(erforderlich)</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Nicht mit</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>Threads to use. The default, 0, is one for each core.</source>
        <translation>Zahl der Threads. Der Standard 0 bedeutet einen je Kern.</translation>
    </message>
    <message>
        <source>The path is empty.</source>
        <translation>Der Pfad ist leer.</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>„%1“ gehört nicht zu %2.</translation>
    </message>
    <message>
        <source>Tells which polarised radio sources are Faraday complex, and why.</source>
        <translation>Sagt, welche polarisierten Radioquellen Faraday-komplex sind, und warum.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version zeigen.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>There is not enough memory for this job. Try it in smaller parts.</source>
        <translation>Der Speicher reicht für diese Aufgabe nicht. Versuchen Sie es in kleineren Teilen.</translation>
    </message>
    <message>
        <source>The standard output could not be written.</source>
        <translation>Die Standardausgabe ließ sich nicht schreiben.</translation>
    </message>
    <message>
        <source>It holds fewer than %1 observations.</source>
        <translation>Sie enthält weniger als %1 Beobachtungen.</translation>
    </message>
    <message>
        <source>Simulate more: %1 make a good adviser.</source>
        <translation>Simulieren Sie mehr: %1 ergeben einen guten Berater.</translation>
    </message>
    <message>
        <source>A file from demix train. The default is built in.</source>
        <translation>Eine Datei aus demix train. Der Standard ist eingebaut.</translation>
    </message>
    <message>
        <source>The number of observations must be a multiple of --repeats.</source>
        <translation>Die Zahl der Beobachtungen muss ein Vielfaches von --repeats sein.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>A file from demix simulate, which the model has not seen.</source>
        <translation>Eine Datei aus demix simulate, die das Modell nicht kennt.</translation>
    </message>
    <message>
        <source>Choose the bright sources to remove from LOFAR data.</source>
        <translation>Die hellen Quellen wählen, die aus LOFAR-Daten zu entfernen sind.</translation>
    </message>
    <message>
        <source>Say which outliers to demix from an observation.</source>
        <translation>Sagen, welche Störquellen aus einer Beobachtung zu demixen sind.</translation>
    </message>
    <message>
        <source>Simulate observations, and find the AIC of every subset of outliers.</source>
        <translation>Beobachtungen simulieren und das AIC jeder Teilmenge von Störquellen bestimmen.</translation>
    </message>
    <message>
        <source>Train the advisers, and report their held-out regret.</source>
        <translation>Die Berater trainieren und ihren Regret auf Testdaten ausgeben.</translation>
    </message>
    <message>
        <source>Report a model&apos;s regret on other observations.</source>
        <translation>Den Regret eines Modells auf anderen Beobachtungen ausgeben.</translation>
    </message>
    <message>
        <source>Say why one source got its verdict.</source>
        <translation>Sagen, warum eine Quelle ihr Urteil erhielt.</translation>
    </message>
    <message>
        <source>The source to explain. By default, the first.</source>
        <translation>Die zu erklärende Quelle. Standard: die erste.</translation>
    </message>
    <message>
        <source>%1 is missing. Open the project in the window to show where it is now.</source>
        <translation>%1 fehlt. Öffnen Sie das Projekt im Fenster, um den neuen Ort anzugeben.</translation>
    </message>
    <message>
        <source>%1 has changed since the project was last open.</source>
        <translation>%1 hat sich geändert, seit das Projekt zuletzt offen war.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Labels left out, because their sources have changed or cannot be found: %1.</source>
        <translation>Ausgelassene Labels, deren Quellen sich geändert haben oder fehlen: %1.</translation>
    </message>
    <message>
        <source>Write a project&apos;s sources with their labels and notes.</source>
        <translation>Die Quellen eines Projekts mit Labels und Notizen schreiben.</translation>
    </message>
    <message>
        <source>A .verdet file. It is only read, so a window may have it open.</source>
        <translation>Eine .verdet-Datei. Sie wird nur gelesen und darf in einem Fenster offen sein.</translation>
    </message>
    <message>
        <source>Write only rm_grid, follow_up, unlabelled, labelled, disagreements, least_certain, or a subset of the project&apos;s.</source>
        <translation>Nur rm_grid, follow_up, unlabelled, labelled, disagreements, least_certain oder eine Teilmenge des Projekts schreiben.</translation>
    </message>
    <message>
        <source>Fitting</source>
        <translation>Fitten</translation>
    </message>
    <message>
        <source>Files of spectra, or folders of them.</source>
        <translation>Dateien mit Spektren oder Ordner davon.</translation>
    </message>
    <message>
        <source>What a text file&apos;s columns hold, in order, from freq,i,q,u,v,di,dq,du,dv,-.</source>
        <translation>Was die Spalten einer Textdatei der Reihe nach enthalten, aus freq,i,q,u,v,di,dq,du,dv,-.</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>Print the measurements of RM synthesis and RM-CLEAN, by RM-Tools&apos; names.</source>
        <translation>Die Messwerte von RM-Synthese und RM-CLEAN unter den Namen von RM-Tools ausgeben.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Join the tables of classify --shard into that of a single run.</source>
        <translation>Die Tabellen von classify --shard zu der eines einzigen Laufs vereinen.</translation>
    </message>
    <message>
        <source>All the parts, in any order.</source>
        <translation>Alle Teile, in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Take channels and error bars as they are, as RM-Tools does: mask no outliers and rescale no noise.</source>
        <translation>Kanäle und Fehlerbalken unverändert übernehmen, wie RM-Tools: keine Ausreißer maskieren, kein Rauschen skalieren.</translation>
    </message>
    <message>
        <source>Channel weights. The default is variance.</source>
        <translation>Kanalgewichte. Standard: variance.</translation>
    </message>
    <message>
        <source>The largest depth searched, in rad m⁻². The default is the band&apos;s limit.</source>
        <translation>Die größte abgesuchte Tiefe, in rad m⁻². Standard: die Grenze des Bands.</translation>
    </message>
    <message>
        <source>The depth step, in rad m⁻². The default is a tenth of the RMSF&apos;s width.</source>
        <translation>Der Tiefenschritt, in rad m⁻². Standard: ein Zehntel der RMSF-Breite.</translation>
    </message>
    <message>
        <source>RM-CLEAN stops at this multiple of the noise. The default is 8.</source>
        <translation>RM-CLEAN endet bei diesem Vielfachen des Rauschens. Standard: 8.</translation>
    </message>
    <message>
        <source>Depths to leave out of the peak search, in rad m⁻².</source>
        <translation>Von der Peaksuche ausgenommene Tiefen, in rad m⁻².</translation>
    </message>
    <message>
        <source>Give two depths, such as -10,10.</source>
        <translation>Geben Sie zwei Tiefen an, etwa -10,10.</translation>
    </message>
    <message>
        <source>evidence (the default), paper (trained for each band on first use), or a model file.</source>
        <translation>evidence (Standard), paper (beim ersten Gebrauch je Band trainiert) oder eine Modelldatei.</translation>
    </message>
    <message>
        <source>Which of the model&apos;s classifiers decides. Each model names a default.</source>
        <translation>Welcher Klassifikator des Modells entscheidet. Jedes Modell nennt einen Standard.</translation>
    </message>
    <message>
        <source>The least probability of a complex source. The default is 0.95.</source>
        <translation>Die kleinste Wahrscheinlichkeit einer komplexen Quelle. Standard: 0.95.</translation>
    </message>
    <message>
        <source>The greatest probability of a simple source. The default is 0.25.</source>
        <translation>Die größte Wahrscheinlichkeit einer einfachen Quelle. Standard: 0.25.</translation>
    </message>
    <message>
        <source>The share of sources expected to be complex. The default is 0.5.</source>
        <translation>Der erwartete Anteil komplexer Quellen. Standard: 0.5.</translation>
    </message>
    <message>
        <source>A source below this S/N is undetected. The default is 6.</source>
        <translation>Eine Quelle unter diesem S/N ist undetected. Standard: 6.</translation>
    </message>
    <message>
        <source>A source below this S/N is flagged low_snr. The default is 8.</source>
        <translation>Eine Quelle unter diesem S/N erhält das Flag low_snr. Standard: 8.</translation>
    </message>
    <message>
        <source>Write only the sources that pass, such as %1.</source>
        <translation>Nur die Quellen schreiben, die den Filter erfüllen, etwa %1.</translation>
    </message>
    <message>
        <source>There is no subset “%1”. These exist: %2.</source>
        <translation>Es gibt keine Teilmenge „%1“. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>The number of sources.</source>
        <translation>Die Zahl der Quellen.</translation>
    </message>
    <message>
        <source>The same seed gives the same sources. The default is 1.</source>
        <translation>Derselbe Seed ergibt dieselben Quellen. Standard: 1.</translation>
    </message>
    <message>
        <source>Write a .csv, .tsv, .fits, .xml or .h5 file instead of CSV on standard output.</source>
        <translation>Eine .csv-, .tsv-, .fits-, .xml- oder .h5-Datei schreiben statt CSV auf die Standardausgabe.</translation>
    </message>
    <message>
        <source>The name must end in .csv, .tsv, .fits, .xml or .h5.</source>
        <translation>Der Name muss auf .csv, .tsv, .fits, .xml oder .h5 enden.</translation>
    </message>
    <message>
        <source>Write only these columns, such as name,verdict,p_complex.</source>
        <translation>Nur diese Spalten schreiben, etwa name,verdict,p_complex.</translation>
    </message>
    <message>
        <source>--keep: there is no column “%1”.</source>
        <translation>--keep: Es gibt keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>The paper&apos;s features depend on the band, so they need a preset other than “any”.</source>
        <translation>Die Merkmale des Papers hängen vom Band ab und brauchen daher eine andere Vorgabe als „any“.</translation>
    </message>
    <message>
        <source>Too few of the simulated sources could be measured. Raise -n, or use a band with more channels.</source>
        <translation>Zu wenige der simulierten Quellen ließen sich messen. Erhöhen Sie -n oder nehmen Sie ein Band mit mehr Kanälen.</translation>
    </message>
    <message>
        <source>Sources to simulate; half are held out. The default is 100000.</source>
        <translation>Zu simulierende Quellen; die Hälfte dient als Testdaten. Standard: 100000.</translation>
    </message>
    <message>
        <source>The same seed gives the same model. The default is 1.</source>
        <translation>Derselbe Seed ergibt dasselbe Modell. Standard: 1.</translation>
    </message>
    <message>
        <source>Search for the hyperparameters of lr and xgb. This takes minutes.</source>
        <translation>Die Hyperparameter von lr und xgb suchen. Das dauert Minuten.</translation>
    </message>
    <message>
        <source>The model&apos;s default classifier, instead of the one that the scores suggest.</source>
        <translation>Der Standardklassifikator des Modells, statt dessen, den die Kennzahlen nahelegen.</translation>
    </message>
    <message>
        <source>The published flag: Y for complex, N for simple, U for unknown.</source>
        <translation>Das veröffentlichte Flag: Y für komplex, N für einfach, U für unbekannt.</translation>
    </message>
    <message>
        <source>Your label: simple, complex, unsure or bad.</source>
        <translation>Ihr Label: simple, complex, unsure oder bad.</translation>
    </message>
    <message>
        <source>Your note.</source>
        <translation>Ihre Notiz.</translation>
    </message>
    <message>
        <source>The subsets that you picked the source for.</source>
        <translation>Die Teilmengen, für die Sie die Quelle ausgewählt haben.</translation>
    </message>
    <message>
        <source>A colleague&apos;s label.</source>
        <translation>Das Label einer anderen Person.</translation>
    </message>
    <message>
        <source>A colleague&apos;s note.</source>
        <translation>Die Notiz einer anderen Person.</translation>
    </message>
    <message>
        <source>Identifies the data that a label was given to.</source>
        <translation>Kennzeichnet die Daten, für die ein Label vergeben wurde.</translation>
    </message>
    <message>
        <source>The channels that you masked, from 0 at the lowest frequency.</source>
        <translation>Die von Ihnen maskierten Kanäle, ab 0 bei der niedrigsten Frequenz.</translation>
    </message>
    <message>
        <source>The catalogue name, or the file name without its extension.</source>
        <translation>Der Katalogname oder der Dateiname ohne Endung.</translation>
    </message>
    <message>
        <source>One of simple, complex, uncertain, undetected and bad_data.</source>
        <translation>Eines von simple, complex, uncertain, undetected und bad_data.</translation>
    </message>
    <message>
        <source>The probability of Faraday complexity, at even prior odds unless others were set. Empty for undetected and bad_data.</source>
        <translation>Die Wahrscheinlichkeit für Faraday-Komplexität, bei ausgeglichenem Prior, sofern kein anderer gesetzt ist. Leer bei undetected und bad_data.</translation>
    </message>
    <message>
        <source>How much the spectrum differs from its best thin screen: the rms residual over the polarised amplitude, with the noise removed.</source>
        <translation>Wie stark das Spektrum vom besten dünnen Schirm abweicht: das rms-Residuum durch die polarisierte Amplitude, ohne das Rauschen.</translation>
    </message>
    <message>
        <source>Reasons for care, or for bad_data, separated by semicolons.</source>
        <translation>Gründe zur Vorsicht oder für bad_data, durch Semikolons getrennt.</translation>
    </message>
    <message>
        <source>The FDF&apos;s peak over its noise.</source>
        <translation>Der Peak der FDF geteilt durch ihr Rauschen.</translation>
    </message>
    <message>
        <source>φ_a: the Faraday depth at which |F| peaks.</source>
        <translation>φ_a: die Faraday-Tiefe, bei der |F| am größten ist.</translation>
    </message>
    <message>
        <source>φ_w: the depth of the simple FDF that is nearest in 2-Wasserstein distance.</source>
        <translation>φ_w: die Tiefe der einfachen FDF mit dem kleinsten 2-Wasserstein-Abstand.</translation>
    </message>
    <message>
        <source>The scatter about a thin screen beyond the noise, in units of the channel noise, as RM-Tools&apos; sigmaAddC.</source>
        <translation>Die Streuung um einen dünnen Schirm über das Rauschen hinaus, in Einheiten des Kanalrauschens, wie sigmaAddC in RM-Tools.</translation>
    </message>
    <message>
        <source>The spread in depth (second moment) of the RM-CLEAN components. Empty when there are none.</source>
        <translation>Die Streuung in der Tiefe (zweites Moment) der RM-CLEAN-Komponenten. Leer, wenn es keine gibt.</translation>
    </message>
    <message>
        <source>The rotation measure: the fitted depth of the FDF&apos;s peak.</source>
        <translation>Das Rotationsmaß: die gefittete Tiefe des Peaks der FDF.</translation>
    </message>
    <message>
        <source>The 1σ error of rm.</source>
        <translation>Der 1σ-Fehler von rm.</translation>
    </message>
    <message>
        <source>The polarised intensity at the peak, debiased, at reffreq_pol. It is in the file&apos;s own unit if the file states none.</source>
        <translation>Die biaskorrigierte polarisierte Intensität am Peak, bei reffreq_pol. Nennt die Datei keine Einheit, gilt ihre eigene.</translation>
    </message>
    <message>
        <source>The 1σ error of polint, which is the FDF&apos;s noise.</source>
        <translation>Der 1σ-Fehler von polint, also das Rauschen der FDF.</translation>
    </message>
    <message>
        <source>polint as a fraction of Stokes I. Empty without a usable Stokes I.</source>
        <translation>polint als Bruchteil von Stokes I. Leer ohne brauchbares Stokes I.</translation>
    </message>
    <message>
        <source>The 1σ error of fracpol.</source>
        <translation>Der 1σ-Fehler von fracpol.</translation>
    </message>
    <message>
        <source>The polarisation angle at reffreq_pol, from 0 to 180.</source>
        <translation>Der Polarisationswinkel bei reffreq_pol, von 0 bis 180.</translation>
    </message>
    <message>
        <source>The 1σ error of polangle.</source>
        <translation>Der 1σ-Fehler von polangle.</translation>
    </message>
    <message>
        <source>The polarisation angle taken back to zero wavelength, from 0 to 180.</source>
        <translation>Der auf die Wellenlänge null zurückgedrehte Polarisationswinkel, von 0 bis 180.</translation>
    </message>
    <message>
        <source>The 1σ error of derot_polangle.</source>
        <translation>Der 1σ-Fehler von derot_polangle.</translation>
    </message>
    <message>
        <source>The fit to Stokes I, at reffreq_I.</source>
        <translation>Der Fit an Stokes I, bei reffreq_I.</translation>
    </message>
    <message>
        <source>The 1σ error of stokesI.</source>
        <translation>Der 1σ-Fehler von stokesI.</translation>
    </message>
    <message>
        <source>The slope of log I against log frequency, at reffreq_I.</source>
        <translation>Die Steigung von log I gegen log Frequenz, bei reffreq_I.</translation>
    </message>
    <message>
        <source>The 1σ error of spectral_index.</source>
        <translation>Der 1σ-Fehler von spectral_index.</translation>
    </message>
    <message>
        <source>Right ascension (ICRS).</source>
        <translation>Rektaszension (ICRS).</translation>
    </message>
    <message>
        <source>Declination (ICRS).</source>
        <translation>Deklination (ICRS).</translation>
    </message>
    <message>
        <source>Galactic longitude.</source>
        <translation>Galaktische Länge.</translation>
    </message>
    <message>
        <source>Galactic latitude.</source>
        <translation>Galaktische Breite.</translation>
    </message>
    <message>
        <source>ln(p_complex / (1 − p_complex)). It tells apart sources whose probabilities round to 1.</source>
        <translation>ln(p_complex / (1 − p_complex)). Unterscheidet Quellen, deren Wahrscheinlichkeiten auf 1 gerundet werden.</translation>
    </message>
    <message>
        <source>The rule of SPICE-RACS: Y if sigma_add is over ten times its error or m2 is over rmsf_fwhm, else N. U without a detection.</source>
        <translation>Die Regel von SPICE-RACS: Y, wenn sigma_add über dem Zehnfachen seines Fehlers oder m2 über rmsf_fwhm liegt, sonst N. U ohne Detektion.</translation>
    </message>
    <message>
        <source>The rule of the POSSUM pilot: Y if sigma_add is over 1 or m2 is over 0.3 rmsf_fwhm, else N. U without a detection.</source>
        <translation>Die Regel des POSSUM-Pilotsurveys: Y, wenn sigma_add über 1 oder m2 über 0,3 rmsf_fwhm liegt, sonst N. U ohne Detektion.</translation>
    </message>
    <message>
        <source>The distance from sigma_add down to its 16th percentile.</source>
        <translation>Der Abstand von sigma_add hinab zu seinem 16. Perzentil.</translation>
    </message>
    <message>
        <source>The distance from sigma_add up to its 84th percentile.</source>
        <translation>Der Abstand von sigma_add hinauf zu seinem 84. Perzentil.</translation>
    </message>
    <message>
        <source>The level at which RM-CLEAN stopped, on which m2 depends.</source>
        <translation>Der Pegel, bei dem RM-CLEAN endete; m2 hängt davon ab.</translation>
    </message>
    <message>
        <source>The depth of the best second screen, whether or not it is significant.</source>
        <translation>Die Tiefe des besten zweiten Schirms, ob signifikant oder nicht.</translation>
    </message>
    <message>
        <source>The amplitude of the best second screen over that of the first.</source>
        <translation>Die Amplitude des besten zweiten Schirms geteilt durch die des ersten.</translation>
    </message>
    <message>
        <source>The resolution in depth: 3.8 over the span of λ² of the channels used.</source>
        <translation>Die Auflösung in der Tiefe: 3,8 geteilt durch die λ²-Spanne der genutzten Kanäle.</translation>
    </message>
    <message>
        <source>The thickest structure in depth that the band can see.</source>
        <translation>Die dickste Struktur in der Tiefe, die das Band sehen kann.</translation>
    </message>
    <message>
        <source>The largest |RM| that was searched. By default the channel width sets it.</source>
        <translation>Das größte abgesuchte |RM|. Standardmäßig folgt es aus der Kanalbreite.</translation>
    </message>
    <message>
        <source>The factor by which the error bars were multiplied to match the scatter of the data.</source>
        <translation>Der Faktor, mit dem die Fehlerbalken an die Streuung der Daten angepasst wurden.</translation>
    </message>
    <message>
        <source>The number of channels used.</source>
        <translation>Die Zahl der genutzten Kanäle.</translation>
    </message>
    <message>
        <source>The number of channels left out as outliers.</source>
        <translation>Die Zahl der als Ausreißer ausgelassenen Kanäle.</translation>
    </message>
    <message>
        <source>The lowest frequency used.</source>
        <translation>Die niedrigste genutzte Frequenz.</translation>
    </message>
    <message>
        <source>The highest frequency used.</source>
        <translation>Die höchste genutzte Frequenz.</translation>
    </message>
    <message>
        <source>The frequency of the weighted mean λ², to which the polarisation refers.</source>
        <translation>Die Frequenz des gewichteten Mittels von λ², auf die sich die Polarisation bezieht.</translation>
    </message>
    <message>
        <source>The frequency to which stokesI and spectral_index refer.</source>
        <translation>Die Frequenz, auf die sich stokesI und spectral_index beziehen.</translation>
    </message>
    <message>
        <source>A Measurement Set has no sets of stations.</source>
        <translation>Ein Measurement Set hat keine Stationsgruppen.</translation>
    </message>
    <message>
        <source>Leave out the sets.</source>
        <translation>Lassen Sie die Gruppen weg.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a LOFAR station.</source>
        <translation>„%1“ ist nicht der Name einer LOFAR-Station.</translation>
    </message>
    <message>
        <source>Start each name like CS002, RS106 or DE601, which tells the size of its field.</source>
        <translation>Beginnen Sie jeden Namen wie CS002, RS106 oder DE601; daraus folgt die Größe des Antennenfelds.</translation>
    </message>
    <message>
        <source>The band of station %1 is not known.</source>
        <translation>Das Band der Station %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>Put LBA or HBA in its name, or in a column named band.</source>
        <translation>Schreiben Sie LBA oder HBA in ihren Namen oder in eine Spalte namens band.</translation>
    </message>
    <message>
        <source>Station %1 is not on the ground in Europe.</source>
        <translation>Die Station %1 steht nicht auf dem Boden in Europa.</translation>
    </message>
    <message>
        <source>Give geocentric (ITRF) positions in metres.</source>
        <translation>Geben Sie geozentrische Positionen (ITRF) in Metern an.</translation>
    </message>
    <message>
        <source>Station %1 is in the same place as another.</source>
        <translation>Die Station %1 steht am selben Ort wie eine andere.</translation>
    </message>
    <message>
        <source>List each station once.</source>
        <translation>Führen Sie jede Station nur einmal auf.</translation>
    </message>
    <message>
        <source>There are too few or too many stations.</source>
        <translation>Es gibt zu wenige oder zu viele Stationen.</translation>
    </message>
    <message>
        <source>List from %1 to %2 for each band that is used.</source>
        <translation>Führen Sie je genutztem Band %1 bis %2 auf.</translation>
    </message>
    <message>
        <source>Make the file with verdet-cli demix simulate.</source>
        <translation>Erzeugen Sie die Datei mit verdet-cli demix simulate.</translation>
    </message>
    <message>
        <source>It holds no searched observations.</source>
        <translation>Sie enthält keine durchsuchten Beobachtungen.</translation>
    </message>
    <message>
        <source>It must hold from 1 to %1 observations.</source>
        <translation>Sie muss 1 bis %1 Beobachtungen enthalten.</translation>
    </message>
    <message>
        <source>The dataset %1 must have %2 rows and %3 columns.</source>
        <translation>Der Datensatz %1 muss %2 Zeilen und %3 Spalten haben.</translation>
    </message>
    <message>
        <source>An AIC is negative, huge or not a number.</source>
        <translation>Ein AIC ist negativ, riesig oder keine Zahl.</translation>
    </message>
    <message>
        <source>The name %1 cannot be written in a parset.</source>
        <translation>Der Name %1 lässt sich nicht in ein Parset schreiben.</translation>
    </message>
    <message>
        <source>Rename it without double quotes, backslashes or control characters.</source>
        <translation>Wählen Sie einen ohne doppelte Anführungszeichen, Backslashes oder Steuerzeichen.</translation>
    </message>
    <message>
        <source>It has no patch for CasA, CygA, TauA, VirA or HerA.</source>
        <translation>Es hat keinen Patch für CasA, CygA, TauA, VirA oder HerA.</translation>
    </message>
    <message>
        <source>Give the sky model of the outliers, not that of the target field.</source>
        <translation>Geben Sie das Himmelsmodell der Störquellen an, nicht das des Zielfelds.</translation>
    </message>
    <message>
        <source>%1 is advised, but the sky model has no patch for it, so the pipeline&apos;s lines leave it out.</source>
        <translation>%1 wird empfohlen, hat aber keinen Patch im Himmelsmodell und fehlt daher in den Pipeline-Zeilen.</translation>
    </message>
    <message>
        <source>A target at declination %1° never rises at LOFAR, which sees only north of %2°.</source>
        <translation>Ein Ziel bei der Deklination %1° geht für LOFAR nie auf; es sieht nur nördlich von %2°.</translation>
    </message>
    <message>
        <source>The target never rises above LOFAR&apos;s horizon during this observation: its elevation is %1° at the start. Check the time, which is UTC, and the coordinates.</source>
        <translation>Das Ziel steigt während dieser Beobachtung nie über den Horizont von LOFAR: Seine Elevation ist zu Beginn %1°. Prüfen Sie die Zeit (UTC) und die Koordinaten.</translation>
    </message>
    <message>
        <source>The right ascension must be from -360 to 360 degrees.</source>
        <translation>Die Rektaszension muss zwischen -360 und 360 Grad liegen.</translation>
    </message>
    <message>
        <source>The declination must be from -90 to 90 degrees.</source>
        <translation>Die Deklination muss zwischen -90 und 90 Grad liegen.</translation>
    </message>
    <message>
        <source>The date must be in the years %1 to %2.</source>
        <translation>Das Datum muss in den Jahren %1 bis %2 liegen.</translation>
    </message>
    <message>
        <source>The frequency %1 MHz is outside LOFAR&apos;s bands, which are %2 to %3 MHz and %4 to %5 MHz.</source>
        <translation>Die Frequenz %1 MHz liegt außerhalb der LOFAR-Bänder, %2 bis %3 MHz und %4 bis %5 MHz.</translation>
    </message>
    <message>
        <source>The frequencies span both of LOFAR&apos;s bands.</source>
        <translation>Die Frequenzen reichen über beide LOFAR-Bänder.</translation>
    </message>
    <message>
        <source>The duration must be from 0 to %1 seconds.</source>
        <translation>Die Dauer muss zwischen 0 und %1 Sekunden liegen.</translation>
    </message>
    <message>
        <source>Its stations are not LOFAR&apos;s.</source>
        <translation>Seine Stationen gehören nicht zu LOFAR.</translation>
    </message>
    <message>
        <source>Choose a LOFAR observation.</source>
        <translation>Wählen Sie eine LOFAR-Beobachtung.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid date and time. Write it like 2015-02-21T15:41:00, in UTC.</source>
        <translation>„%1“ ist kein gültiger Zeitpunkt. Schreiben Sie ihn wie 2015-02-21T15:41:00, in UTC.</translation>
    </message>
    <message>
        <source>The target is below the horizon for part of the time, which the advice ignores.</source>
        <translation>Das Ziel steht zeitweise unter dem Horizont; diese Zeit lässt die Empfehlung außer Acht.</translation>
    </message>
    <message>
        <source>The adviser was trained from %1 to %2 MHz, so this advice is an extrapolation.</source>
        <translation>Der Berater wurde von %1 bis %2 MHz trainiert; diese Empfehlung ist also eine Extrapolation.</translation>
    </message>
    <message>
        <source>Sources without a sky position, which RMTable requires: %1. Joining a catalogue by name supplies it.</source>
        <translation>Quellen ohne die von RMTable verlangte Himmelsposition: %1. Ein nach Namen angefügter Katalog liefert sie.</translation>
    </message>
    <message>
        <source>Marker gap</source>
        <translation>Markenabstand</translation>
    </message>
    <message>
        <source>ln |φ_w − φ_a|: how far the nearest simple FDF lies from the peak. The gap is at least half a sample.</source>
        <translation>ln |φ_w − φ_a|: wie weit die nächste einfache FDF vom Peak entfernt liegt. Der Abstand ist mindestens ein halber Schritt.</translation>
    </message>
    <message>
        <source>Height at φ_w</source>
        <translation>Höhe bei φ_w</translation>
    </message>
    <message>
        <source>ln |F(φ_w)|, where |F| sums to 1 over the window.</source>
        <translation>ln |F(φ_w)|, wobei |F| über das Fenster auf 1 normiert ist.</translation>
    </message>
    <message>
        <source>Height at φ_a</source>
        <translation>Höhe bei φ_a</translation>
    </message>
    <message>
        <source>ln |F(φ_a)|: the height of the peak, where |F| sums to 1 over the window.</source>
        <translation>ln |F(φ_a)|: die Höhe des Peaks, wobei |F| über das Fenster auf 1 normiert ist.</translation>
    </message>
    <message>
        <source>Transport distance</source>
        <translation>Transportabstand</translation>
    </message>
    <message>
        <source>ln of the 2-Wasserstein distance from |F| to the nearest simple FDF: how far its flux must move.</source>
        <translation>ln des 2-Wasserstein-Abstands von |F| zur nächsten einfachen FDF: wie weit ihr Fluss wandern muss.</translation>
    </message>
    <message>
        <source>Euclidean distance</source>
        <translation>Euklid. Abstand</translation>
    </message>
    <message>
        <source>ln of the Euclidean distance from |F| to the nearest simple FDF.</source>
        <translation>ln des euklidischen Abstands von |F| zur nächsten einfachen FDF.</translation>
    </message>
    <message>
        <source>Log Bayes factor</source>
        <translation>Log-Bayes-Faktor</translation>
    </message>
    <message>
        <source>asinh of the log Bayes factor for any second screen or turbulence, against one thin screen.</source>
        <translation>asinh des Log-Bayes-Faktors für einen zweiten Schirm oder Turbulenz gegenüber einem dünnen Schirm.</translation>
    </message>
    <message>
        <source>Second screen&apos;s Δχ²</source>
        <translation>Δχ² des 2. Schirms</translation>
    </message>
    <message>
        <source>ln(1 + Δχ²), where Δχ² is the fall in χ² that the best second screen brings.</source>
        <translation>ln(1 + Δχ²), wobei Δχ² die Abnahme von χ² durch den besten zweiten Schirm ist.</translation>
    </message>
    <message>
        <source>Fading</source>
        <translation>Abklingen</translation>
    </message>
    <message>
        <source>asinh of the significance, in σ, with which polarisation fades toward long wavelengths.</source>
        <translation>asinh der Signifikanz, in σ, mit der die Polarisation zu langen Wellen hin abfällt.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>ln of the distance from the first screen to the best second one, in RMSF widths.</source>
        <translation>ln des Abstands vom ersten zum besten zweiten Schirm, in RMSF-Breiten.</translation>
    </message>
    <message>
        <source>Relative strength</source>
        <translation>Stärkeverhältnis</translation>
    </message>
    <message>
        <source>ln of the best second screen&apos;s amplitude over the first screen&apos;s.</source>
        <translation>ln der Amplitude des besten zweiten Schirms geteilt durch die des ersten.</translation>
    </message>
    <message>
        <source>Peak S/N</source>
        <translation>Peak-S/N</translation>
    </message>
    <message>
        <source>ln of the signal to noise of the FDF&apos;s peak.</source>
        <translation>ln des Signal-Rausch-Verhältnisses des Peaks der FDF.</translation>
    </message>
    <message>
        <source>The source&apos;s file failed while it was being read.</source>
        <translation>Beim Lesen der Datei dieser Quelle trat ein Fehler auf.</translation>
    </message>
    <message>
        <source>Every channel is blank, flagged or masked.</source>
        <translation>Jeder Kanal ist leer, geflaggt oder maskiert.</translation>
    </message>
    <message>
        <source>Fewer than four channels are usable.</source>
        <translation>Weniger als vier Kanäle sind brauchbar.</translation>
    </message>
    <message>
        <source>The depth grid would be too large. Narrow its range, widen its step, or check the unit of frequency.</source>
        <translation>Das Tiefengitter wäre zu groß. Verkleinern Sie den Bereich, vergrößern Sie den Schritt oder prüfen Sie die Frequenzeinheit.</translation>
    </message>
    <message>
        <source>The excluded depths cover the whole range that is searched.</source>
        <translation>Die ausgenommenen Tiefen decken den ganzen Suchbereich ab.</translation>
    </message>
    <message>
        <source>A feature could not be computed, so there is no probability.</source>
        <translation>Ein Merkmal ließ sich nicht berechnen, daher gibt es keine Wahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>The peak is detected, but so faint (by default, S/N under 8) that it may be noise.</source>
        <translation>Der Peak ist detektiert, aber so schwach (standardmäßig S/N unter 8), dass er Rauschen sein könnte.</translation>
    </message>
    <message>
        <source>A component near depth 0 is faint enough to be Stokes I leaking into Q and U.</source>
        <translation>Eine Komponente nahe der Tiefe 0 ist schwach genug, um Leakage von Stokes I in Q und U zu sein.</translation>
    </message>
    <message>
        <source>The peak is at the end of the depths that were searched, or beyond it.</source>
        <translation>Der Peak liegt am Rand der abgesuchten Tiefen oder jenseits davon.</translation>
    </message>
    <message>
        <source>At this depth the widest channel loses over 1% of its polarisation, which can imitate a thick screen.</source>
        <translation>Bei dieser Tiefe verliert der breiteste Kanal über 1 % seiner Polarisation, was einen dicken Schirm vortäuschen kann.</translation>
    </message>
    <message>
        <source>Stokes I is negative or too faint to divide by, so it was not used.</source>
        <translation>Stokes I ist negativ oder zu schwach, um dadurch zu teilen, und wurde nicht verwendet.</translation>
    </message>
    <message>
        <source>The file has no Stokes I, so the spectral index was fitted along with the screen.</source>
        <translation>Die Datei hat kein Stokes I, daher wurde der Spektralindex mit dem Schirm gefittet.</translation>
    </message>
    <message>
        <source>Fewer than 20 channels are usable.</source>
        <translation>Weniger als 20 Kanäle sind brauchbar.</translation>
    </message>
    <message>
        <source>Channels far from a smooth spectrum were left out.</source>
        <translation>Kanäle weitab eines glatten Spektrums wurden ausgelassen.</translation>
    </message>
    <message>
        <source>The error bars disagree with the scatter of the data, which was used instead.</source>
        <translation>Die Fehlerbalken passen nicht zur Streuung der Daten, die stattdessen verwendet wurde.</translation>
    </message>
    <message>
        <source>The file has no error bars, so the noise was estimated from the data.</source>
        <translation>Die Datei hat keine Fehlerbalken, daher wurde das Rauschen aus den Daten geschätzt.</translation>
    </message>
    <message>
        <source>Make a model with “verdet-cli train”.</source>
        <translation>Erzeugen Sie ein Modell mit „verdet-cli train“.</translation>
    </message>
    <message>
        <source>The model could not be opened: %1.</source>
        <translation>Das Modell ließ sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>Give evidence, paper, or a file made by “verdet-cli train”.</source>
        <translation>Geben Sie evidence, paper oder eine Datei aus „verdet-cli train“ an.</translation>
    </message>
    <message>
        <source>The file is over %1 MB, which no model is.</source>
        <translation>Die Datei ist größer als %1 MB; so groß ist kein Modell.</translation>
    </message>
    <message>
        <source>The model&apos;s “%1” is missing or damaged.</source>
        <translation>„%1“ fehlt im Modell oder ist beschädigt.</translation>
    </message>
    <message>
        <source>The setting “%1” cannot be understood.</source>
        <translation>Die Einstellung „%1“ ist unverständlich.</translation>
    </message>
    <message>
        <source>The largest depth and the depth step must lie between 0 and 10⁹ rad m⁻².</source>
        <translation>Größte Tiefe und Tiefenschritt müssen zwischen 0 und 10⁹ rad m⁻² liegen.</translation>
    </message>
    <message>
        <source>The largest depth and the depth step must give from 3 to %1 samples.</source>
        <translation>Größte Tiefe und Tiefenschritt müssen 3 bis %1 Stützstellen ergeben.</translation>
    </message>
    <message>
        <source>RM-CLEAN&apos;s cutoff must be a positive multiple of the noise.</source>
        <translation>Die RM-CLEAN-Schwelle muss ein positives Vielfaches des Rauschens sein.</translation>
    </message>
    <message>
        <source>The excluded depths must run from the lower to the higher.</source>
        <translation>Die ausgenommenen Tiefen müssen von der kleineren zur größeren reichen.</translation>
    </message>
    <message>
        <source>Leakage is a fraction of Stokes I, from 0 to 1.</source>
        <translation>Leakage ist ein Bruchteil von Stokes I, von 0 bis 1.</translation>
    </message>
    <message>
        <source>The thresholds are probabilities, and that for simple cannot be above that for complex.</source>
        <translation>Die Schwellen sind Wahrscheinlichkeiten, und die für „einfach“ darf nicht über der für „komplex“ liegen.</translation>
    </message>
    <message>
        <source>The prior share of complex sources must be above 0 and below 1.</source>
        <translation>Der Prior-Anteil komplexer Quellen muss über 0 und unter 1 liegen.</translation>
    </message>
    <message>
        <source>A limit on S/N cannot be negative.</source>
        <translation>Eine S/N-Grenze darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>This table was not written by “classify --shard”.</source>
        <translation>Diese Tabelle stammt nicht von „classify --shard“.</translation>
    </message>
    <message>
        <source>Its inputs, model, settings or number of parts differ from those of %1.</source>
        <translation>Eingaben, Modell, Einstellungen oder Zahl der Teile weichen von denen in %1 ab.</translation>
    </message>
    <message>
        <source>Part %1 is given twice.</source>
        <translation>Teil %1 ist zweimal angegeben.</translation>
    </message>
    <message>
        <source>The parts hold no rows.</source>
        <translation>Die Teile enthalten keine Zeilen.</translation>
    </message>
    <message>
        <source>Part %1 of %2 is missing.</source>
        <translation>Teil %1 von %2 fehlt.</translation>
    </message>
    <message>
        <source>The run has %1 parts, but more were given.</source>
        <translation>Der Lauf hat %1 Teile, angegeben wurden aber mehr.</translation>
    </message>
    <message>
        <source>1 if the simulated source is complex, else 0.</source>
        <translation>1, wenn die simulierte Quelle komplex ist, sonst 0.</translation>
    </message>
    <message>
        <source>The number of simulated screens.</source>
        <translation>Die Zahl der simulierten Schirme.</translation>
    </message>
    <message>
        <source>The depth of the brightest simulated screen.</source>
        <translation>Die Tiefe des hellsten simulierten Schirms.</translation>
    </message>
    <message>
        <source>The total polarised signal to noise that was simulated.</source>
        <translation>Das simulierte gesamte Signal-Rausch-Verhältnis der Polarisation.</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>One thin Faraday screen explains the spectrum.</source>
        <translation>Ein dünner Faraday-Schirm erklärt das Spektrum.</translation>
    </message>
    <message>
        <source>Complex</source>
        <translation>Komplex</translation>
    </message>
    <message>
        <source>One thin Faraday screen does not explain the spectrum.</source>
        <translation>Ein dünner Faraday-Schirm allein erklärt das Spektrum nicht.</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>The probability lies between the thresholds for simple and complex.</source>
        <translation>Die Wahrscheinlichkeit liegt zwischen den Schwellen für „einfach“ und „komplex“.</translation>
    </message>
    <message>
        <source>Undetected</source>
        <translation>Undetektiert</translation>
    </message>
    <message>
        <source>The FDF&apos;s peak is too faint to be told from noise.</source>
        <translation>Der Peak der FDF ist zu schwach, um ihn vom Rauschen zu unterscheiden.</translation>
    </message>
    <message>
        <source>Bad data</source>
        <translation>Datenfehler</translation>
    </message>
    <message>
        <source>The spectrum could not be measured; a flag says why.</source>
        <translation>Das Spektrum ließ sich nicht messen; ein Flag nennt den Grund.</translation>
    </message>
    <message>
        <source>The table has neither names nor sky positions.</source>
        <translation>Die Tabelle hat weder Namen noch Himmelspositionen.</translation>
    </message>
    <message>
        <source>Name a column cat_id or name, or two columns ra and dec.</source>
        <translation>Nennen Sie eine Spalte cat_id oder name, oder zwei Spalten ra und dec.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, Tabellenzeile %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 and %2 more: %3</source>
        <translation>%1 und %2 weitere: %3</translation>
    </message>
    <message>
        <source>An array lies outside the table&apos;s heap.</source>
        <translation>Ein Array liegt außerhalb des Heaps der Tabelle.</translation>
    </message>
    <message>
        <source>The cube has axes other than the sky, frequency and Stokes.</source>
        <translation>Der Würfel hat andere Achsen als Himmel, Frequenz und Stokes.</translation>
    </message>
    <message>
        <source>The cube has no usable sky coordinates.</source>
        <translation>Der Würfel hat keine brauchbaren Himmelskoordinaten.</translation>
    </message>
    <message>
        <source>The cube has no frequency axis.</source>
        <translation>Der Würfel hat keine Frequenzachse.</translation>
    </message>
    <message>
        <source>The cube&apos;s Stokes axis cannot be read.</source>
        <translation>Die Stokes-Achse des Würfels lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Check the CTYPE, CRVAL, CRPIX and CDELT keys of its header.</source>
        <translation>Prüfen Sie CTYPE, CRVAL, CRPIX und CDELT in seinem Header.</translation>
    </message>
    <message>
        <source>Nothing says which of I, Q, U and V this cube holds.</source>
        <translation>Nichts verrät, ob dieser Würfel I, Q, U oder V enthält.</translation>
    </message>
    <message>
        <source>Give it a STOKES axis, or a name such as field_Q.fits.</source>
        <translation>Geben Sie ihm eine STOKES-Achse oder einen Namen wie field_Q.fits.</translation>
    </message>
    <message>
        <source>Cubes of both Q and U are needed, with the same pixels and channels as this one.</source>
        <translation>Es werden Würfel für Q und U gebraucht, mit denselben Pixeln und Kanälen wie dieser.</translation>
    </message>
    <message>
        <source>Open them together.</source>
        <translation>Öffnen Sie sie gemeinsam.</translation>
    </message>
    <message>
        <source>Positions outside the cube were left out: %1 of %2.</source>
        <translation>Positionen außerhalb des Würfels wurden ausgelassen: %1 von %2.</translation>
    </message>
    <message>
        <source>This is a cube, and spectra are taken from it at given positions.</source>
        <translation>Dies ist ein Würfel; Spektren werden ihm an gegebenen Positionen entnommen.</translation>
    </message>
    <message>
        <source>The FITS file cannot be read (%1).</source>
        <translation>Die FITS-Datei lässt sich nicht lesen (%1).</translation>
    </message>
    <message>
        <source>The sizes in the table&apos;s header disagree.</source>
        <translation>Die Größen im Header der Tabelle widersprechen sich.</translation>
    </message>
    <message>
        <source>FITS cannot describe this table (%1).</source>
        <translation>FITS kann diese Tabelle nicht beschreiben (%1).</translation>
    </message>
    <message>
        <source>Choose another format.</source>
        <translation>Wählen Sie ein anderes Format.</translation>
    </message>
    <message>
        <source>The dataset %1 is compressed with filter %2, which is not installed.</source>
        <translation>Der Datensatz %1 ist mit dem Filter %2 komprimiert, der nicht installiert ist.</translation>
    </message>
    <message>
        <source>Write it without compression, or with gzip.</source>
        <translation>Schreiben Sie ihn unkomprimiert oder mit gzip.</translation>
    </message>
    <message>
        <source>The dataset %1 does not hold real numbers.</source>
        <translation>Der Datensatz %1 enthält keine reellen Zahlen.</translation>
    </message>
    <message>
        <source>The dataset %1 does not hold text.</source>
        <translation>Der Datensatz %1 enthält keinen Text.</translation>
    </message>
    <message>
        <source>The file cannot be written (%1), and nothing was changed.</source>
        <translation>Die Datei lässt sich nicht schreiben (%1); nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Free some space, or choose another place.</source>
        <translation>Schaffen Sie Platz oder wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>The HDF5 file cannot be read (%1).</source>
        <translation>Die HDF5-Datei lässt sich nicht lesen (%1).</translation>
    </message>
    <message>
        <source>Spectra in HDF5 need freq_hz, q and u at the root.</source>
        <translation>Spektren in HDF5 brauchen freq_hz, q und u in der Wurzelgruppe.</translation>
    </message>
    <message>
        <source>The dataset %1 has the shape (%2), where (%3) is expected.</source>
        <translation>Der Datensatz %1 hat die Form (%2), erwartet wird (%3).</translation>
    </message>
    <message>
        <source>Give each source a row, and each frequency in freq_hz a column.</source>
        <translation>Geben Sie jeder Quelle eine Zeile und jeder Frequenz in freq_hz eine Spalte.</translation>
    </message>
    <message>
        <source>The file holds no table.</source>
        <translation>Die Datei enthält keine Tabelle.</translation>
    </message>
    <message>
        <source>This is a folder, a pipe or a device.</source>
        <translation>Dies ist ein Ordner, eine Pipe oder ein Gerät.</translation>
    </message>
    <message>
        <source>Give an ordinary file.</source>
        <translation>Geben Sie eine gewöhnliche Datei an.</translation>
    </message>
    <message>
        <source>The file cannot be unpacked into %1 (%2).</source>
        <translation>Die Datei lässt sich nicht nach %1 entpacken (%2).</translation>
    </message>
    <message>
        <source>Free some space there, or unpack the file yourself.</source>
        <translation>Schaffen Sie dort Platz oder entpacken Sie die Datei selbst.</translation>
    </message>
    <message>
        <source>The file unpacks to over %1 times its size, or to over %2 GiB.</source>
        <translation>Entpackt ist die Datei über %1-mal so groß oder größer als %2 GiB.</translation>
    </message>
    <message>
        <source>If you trust it, unpack it yourself.</source>
        <translation>Wenn Sie ihr trauen, entpacken Sie sie selbst.</translation>
    </message>
    <message>
        <source>The gzip data are damaged.</source>
        <translation>Die gzip-Daten sind beschädigt.</translation>
    </message>
    <message>
        <source>This is not text, FITS, VOTable or HDF5.</source>
        <translation>Dies ist weder Text noch FITS, VOTable oder HDF5.</translation>
    </message>
    <message>
        <source>Save it in one of those formats; a spreadsheet can be saved as CSV.</source>
        <translation>Speichern Sie die Datei in einem dieser Formate, eine Tabellenkalkulation etwa als CSV.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>Die Datei ist abgeschnitten.</translation>
    </message>
    <message>
        <source>The file has changed since it was opened.</source>
        <translation>Die Datei hat sich seit dem Öffnen geändert.</translation>
    </message>
    <message>
        <source>Open it again.</source>
        <translation>Öffnen Sie sie erneut.</translation>
    </message>
    <message>
        <source>Check that it is the right file; if it is, split it or make it smaller.</source>
        <translation>Prüfen Sie, ob es die richtige Datei ist; wenn ja, teilen oder verkleinern Sie sie.</translation>
    </message>
    <message>
        <source>A spectrum has more than the limit of %1 channels.</source>
        <translation>Ein Spektrum überschreitet die Grenze von %1 Kanälen.</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 columns.</source>
        <translation>Die Tabelle überschreitet die Grenze von %1 Spalten.</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 rows.</source>
        <translation>Die Tabelle überschreitet die Grenze von %1 Zeilen.</translation>
    </message>
    <message>
        <source>A text column is wider than the limit of %1 bytes.</source>
        <translation>Eine Textspalte überschreitet die Grenze von %1 Bytes.</translation>
    </message>
    <message>
        <source>The file nests deeper than the limit of %1 levels.</source>
        <translation>Die Datei ist tiefer als die erlaubten %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>The data are over the limit of %1 bytes that are loaded whole.</source>
        <translation>Die Daten überschreiten die Grenze von %1 Bytes, die am Stück geladen werden.</translation>
    </message>
    <message>
        <source>The file has format version %1, and this Verdet reads up to version %2.</source>
        <translation>Die Datei hat die Formatversion %1, dieses Verdet liest nur bis Version %2.</translation>
    </message>
    <message>
        <source>Open it with a newer Verdet.</source>
        <translation>Öffnen Sie sie mit einem neueren Verdet.</translation>
    </message>
    <message>
        <source>It holds no data.</source>
        <translation>Es enthält keine Daten.</translation>
    </message>
    <message>
        <source>Give the observation&apos;s coordinates instead.</source>
        <translation>Geben Sie stattdessen die Koordinaten der Beobachtung an.</translation>
    </message>
    <message>
        <source>It holds more than one field.</source>
        <translation>Es enthält mehr als ein Feld.</translation>
    </message>
    <message>
        <source>Split it by field, or give one field&apos;s coordinates.</source>
        <translation>Teilen Sie es nach Feldern oder geben Sie die Koordinaten eines Felds an.</translation>
    </message>
    <message>
        <source>Its phase centre is in the frame %1, not J2000.</source>
        <translation>Sein Phasenzentrum ist im System %1 angegeben, nicht in J2000.</translation>
    </message>
    <message>
        <source>Give the target&apos;s J2000 coordinates instead.</source>
        <translation>Geben Sie stattdessen die J2000-Koordinaten des Ziels an.</translation>
    </message>
    <message>
        <source>This is not a Measurement Set.</source>
        <translation>Dies ist kein Measurement Set.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>A Measurement Set is a folder that holds table.dat. Unpack an archive first.</source>
        <translation>Ein Measurement Set ist ein Ordner, der table.dat enthält. Entpacken Sie ein Archiv zuerst.</translation>
    </message>
    <message>
        <source>casacore cannot open a path that holds a $.</source>
        <translation>casacore kann keinen Pfad öffnen, der ein $ enthält.</translation>
    </message>
    <message>
        <source>Rename or move the Measurement Set.</source>
        <translation>Benennen Sie das Measurement Set um oder verschieben Sie es.</translation>
    </message>
    <message>
        <source>It cannot be read as a Measurement Set (%1).</source>
        <translation>Es lässt sich nicht als Measurement Set lesen (%1).</translation>
    </message>
    <message>
        <source>Its format line has no Patch column.</source>
        <translation>Seine Formatzeile hat keine Spalte Patch.</translation>
    </message>
    <message>
        <source>Give a text sky model whose sources are grouped in patches.</source>
        <translation>Geben Sie ein Text-Himmelsmodell an, dessen Quellen in Patches gruppiert sind.</translation>
    </message>
    <message>
        <source>It names no patches.</source>
        <translation>Es nennt keine Patches.</translation>
    </message>
    <message>
        <source>There is no column %1.</source>
        <translation>Es gibt keine Spalte %1.</translation>
    </message>
    <message>
        <source>The value &quot;%1&quot; of %2 is not a number.</source>
        <translation>Der Wert „%1“ von %2 ist keine Zahl.</translation>
    </message>
    <message>
        <source>Correct it, or remove the row.</source>
        <translation>Korrigieren Sie ihn oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>A table of stations needs the columns name, x_m, y_m and z_m.</source>
        <translation>Eine Stationstabelle braucht die Spalten name, x_m, y_m und z_m.</translation>
    </message>
    <message>
        <source>A set of stations is a column that holds 1 for each of its members.</source>
        <translation>Eine Stationsgruppe ist eine Spalte, die für jedes Mitglied 1 enthält.</translation>
    </message>
    <message>
        <source>Choose another place.</source>
        <translation>Wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>Make its folder first, or choose another place.</source>
        <translation>Legen Sie zuerst den Ordner an oder wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>Choose another name for the output.</source>
        <translation>Wählen Sie einen anderen Namen für die Ausgabe.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Dies ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>The table holds no sky positions.</source>
        <translation>Die Tabelle enthält keine Himmelspositionen.</translation>
    </message>
    <message>
        <source>Name two columns ra and dec.</source>
        <translation>Nennen Sie zwei Spalten ra und dec.</translation>
    </message>
    <message>
        <source>This row has no valid position.</source>
        <translation>Diese Zeile hat keine gültige Position.</translation>
    </message>
    <message>
        <source>Give degrees, or hh:mm:ss and dd:mm:ss.</source>
        <translation>Geben Sie Grad an, oder hh:mm:ss und dd:mm:ss.</translation>
    </message>
    <message>
        <source>“%1” is not a column. Choose from %2.</source>
        <translation>„%1“ ist keine Spalte. Wählen Sie aus %2.</translation>
    </message>
    <message>
        <source>The column “%1” is named twice.</source>
        <translation>Die Spalte „%1“ ist zweimal genannt.</translation>
    </message>
    <message>
        <source>The array %1 has %2 values, but there are %3 frequencies.</source>
        <translation>Das Array %1 hat %2 Werte, aber es gibt %3 Frequenzen.</translation>
    </message>
    <message>
        <source>Give each array a value for each channel.</source>
        <translation>Geben Sie jedem Array einen Wert je Kanal.</translation>
    </message>
    <message>
        <source>The file has no table with one column each for frequency, Q and U.</source>
        <translation>Die Datei hat keine Tabelle mit je einer Spalte für Frequenz, Q und U.</translation>
    </message>
    <message>
        <source>Name them freq, stokesQ and stokesU. A catalogue holds no spectra, but can be joined to them.</source>
        <translation>Nennen Sie sie freq, stokesQ und stokesU. Ein Katalog enthält keine Spektren, lässt sich aber an sie anfügen.</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>Die Tabelle hat keine Zeilen.</translation>
    </message>
    <message>
        <source>These columns are not used: %1.</source>
        <translation>Diese Spalten werden nicht verwendet: %1.</translation>
    </message>
    <message>
        <source>The folder cannot be read (%1).</source>
        <translation>Der Ordner lässt sich nicht lesen (%1).</translation>
    </message>
    <message>
        <source>The folder holds no spectra.</source>
        <translation>Der Ordner enthält keine Spektren.</translation>
    </message>
    <message>
        <source>There is not enough memory to read the file.</source>
        <translation>Der Speicher reicht nicht, um die Datei zu lesen.</translation>
    </message>
    <message>
        <source>Split it, or convert it to HDF5 or FITS, which are read a part at a time.</source>
        <translation>Teilen Sie sie oder wandeln Sie sie in HDF5 oder FITS um, die stückweise gelesen werden.</translation>
    </message>
    <message>
        <source>Frequencies near %1 are not between 1 MHz and 3 THz in any unit.</source>
        <translation>Frequenzen um %1 liegen in keiner Einheit zwischen 1 MHz und 3 THz.</translation>
    </message>
    <message>
        <source>Give the frequencies in Hz.</source>
        <translation>Geben Sie die Frequenzen in Hz an.</translation>
    </message>
    <message>
        <source>The frequencies are marked as %1, but their size shows them to be in %2, and they were read so.</source>
        <translation>Die Frequenzen sind als %1 ausgewiesen, ihrer Größe nach aber in %2, und wurden so gelesen.</translation>
    </message>
    <message>
        <source>The frequencies have no unit. From their size, they were read as %1.</source>
        <translation>Die Frequenzen haben keine Einheit. Ihrer Größe nach wurden sie als %1 gelesen.</translation>
    </message>
    <message>
        <source>No spectra were found.</source>
        <translation>Es wurden keine Spektren gefunden.</translation>
    </message>
    <message>
        <source>Passed over: it holds no spectra.</source>
        <translation>Übergangen: enthält keine Spektren.</translation>
    </message>
    <message>
        <source>The extension names no table format.</source>
        <translation>Die Endung bezeichnet kein Tabellenformat.</translation>
    </message>
    <message>
        <source>Use .csv, .tsv, .fits, .xml or .h5.</source>
        <translation>Verwenden Sie .csv, .tsv, .fits, .xml oder .h5.</translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>Ein Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Close it or remove it.</source>
        <translation>Schließen oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 bytes.</source>
        <translation>Die Zeile überschreitet die Grenze von %1 Bytes.</translation>
    </message>
    <message>
        <source>The number of values in “%1” is %2, but other lines have %3.</source>
        <translation>Die Zahl der Werte in „%1“ ist %2, andere Zeilen haben aber %3.</translation>
    </message>
    <message>
        <source>Complete the line (nan marks a missing value), or start it with # to leave it out.</source>
        <translation>Vervollständigen Sie die Zeile (nan steht für einen fehlenden Wert) oder beginnen Sie sie mit #, um sie auszulassen.</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not a number.</source>
        <translation>„%1“ in Spalte %2 ist keine Zahl.</translation>
    </message>
    <message>
        <source>Correct it, or write nan for a missing value.</source>
        <translation>Korrigieren Sie den Wert oder schreiben Sie nan, wenn er fehlt.</translation>
    </message>
    <message>
        <source>The description of the columns is not valid YAML (%1).</source>
        <translation>Die Beschreibung der Spalten ist kein gültiges YAML (%1).</translation>
    </message>
    <message>
        <source>The ECSV header describes no columns.</source>
        <translation>Der ECSV-Header beschreibt keine Spalten.</translation>
    </message>
    <message>
        <source>The column names differ from those in the ECSV header.</source>
        <translation>Die Spaltennamen weichen von denen im ECSV-Header ab.</translation>
    </message>
    <message>
        <source>The file holds no rows of numbers.</source>
        <translation>Die Datei enthält keine Zahlenzeilen.</translation>
    </message>
    <message>
        <source>A spectrum has a line for each channel, with its frequency, Q and U.</source>
        <translation>Ein Spektrum hat je Kanal eine Zeile mit Frequenz, Q und U.</translation>
    </message>
    <message>
        <source>The file has fewer than three columns.</source>
        <translation>Die Datei hat weniger als drei Spalten.</translation>
    </message>
    <message>
        <source>The file has %1 columns, but %2 were named.</source>
        <translation>Die Datei hat %1 Spalten, genannt wurden aber %2.</translation>
    </message>
    <message>
        <source>The header names %1 columns, but the rows have %2.</source>
        <translation>Die Kopfzeile nennt %1 Spalten, die Zeilen haben aber %2.</translation>
    </message>
    <message>
        <source>This table of sources has no frequency column.</source>
        <translation>Diese Quellentabelle hat keine Frequenzspalte.</translation>
    </message>
    <message>
        <source>If it does hold spectra, list its columns with --columns.</source>
        <translation>Falls sie doch Spektren enthält, nennen Sie ihre Spalten mit --columns.</translation>
    </message>
    <message>
        <source>The header does not name frequency, Q and U once each.</source>
        <translation>Die Kopfzeile nennt Frequenz, Q und U nicht je einmal.</translation>
    </message>
    <message>
        <source>The file has %1 unnamed columns, which could be in more than one order.</source>
        <translation>Die Datei hat %1 unbenannte Spalten, deren Reihenfolge nicht eindeutig ist.</translation>
    </message>
    <message>
        <source>The columns are unnamed, and column %1 does not look like %2, as RM-Tools&apos; order would have it.</source>
        <translation>Die Spalten sind unbenannt, und Spalte %1 sieht nicht nach %2 aus, wie es die Reihenfolge von RM-Tools verlangt.</translation>
    </message>
    <message>
        <source>The field %1 has an unknown datatype or arraysize.</source>
        <translation>Das Feld %1 hat einen unbekannten datatype oder arraysize.</translation>
    </message>
    <message>
        <source>The file declares XML entities, which are not expanded.</source>
        <translation>Die Datei deklariert XML-Entitäten, die nicht aufgelöst werden.</translation>
    </message>
    <message>
        <source>The XML is not well formed (%1).</source>
        <translation>Das XML ist nicht wohlgeformt (%1).</translation>
    </message>
    <message>
        <source>Save it as a plain VOTable, with TABLEDATA or BINARY2.</source>
        <translation>Speichern Sie die Datei als schlichte VOTable, mit TABLEDATA oder BINARY2.</translation>
    </message>
    <message>
        <source>A field is declared after the rows.</source>
        <translation>Ein Feld wird erst nach den Zeilen deklariert.</translation>
    </message>
    <message>
        <source>The table&apos;s rows are in another file or in an encoding that is not read.</source>
        <translation>Die Zeilen der Tabelle liegen in einer anderen Datei oder in einer Kodierung, die nicht gelesen wird.</translation>
    </message>
    <message>
        <source>The row does not have one cell for each field.</source>
        <translation>Die Zeile hat nicht für jedes Feld eine Zelle.</translation>
    </message>
    <message>
        <source>The table&apos;s rows are not valid base64.</source>
        <translation>Die Zeilen der Tabelle sind kein gültiges Base64.</translation>
    </message>
    <message>
        <source>A part needs all its rows. Give --filter and --subset to the merge command.</source>
        <translation>Ein Teil braucht all seine Zeilen. Geben Sie --filter und --subset beim Befehl merge an.</translation>
    </message>
    <message>
        <source>These datasets are not read as spectra, whose names are i, q, u, v, di, dq, du and dv: %1.</source>
        <translation>Diese Datensätze werden nicht als Spektren gelesen, deren Namen i, q, u, v, di, dq, du und dv lauten: %1.</translation>
    </message>
    <message>
        <source>Rows of totals or averages were left out.</source>
        <translation>Zeilen mit Summen oder Mittelwerten wurden ausgelassen.</translation>
    </message>
    <message>
        <source>Its inner structure is damaged.</source>
        <translation>Die innere Struktur ist beschädigt.</translation>
    </message>
    <message>
        <source>This is a project or another database.</source>
        <translation>Dies ist ein Projekt oder eine andere Datenbank.</translation>
    </message>
    <message>
        <source>Open a project in the window, or write its table with “verdet-cli export”.</source>
        <translation>Öffnen Sie ein Projekt im Fenster, oder schreiben Sie seine Tabelle mit „verdet-cli export“.</translation>
    </message>
    <message>
        <source>Rows without a frequency from 1 MHz to 3 THz were left out.</source>
        <translation>Zeilen ohne Frequenz zwischen 1 MHz und 3 THz wurden ausgelassen.</translation>
    </message>
    <message>
        <source>A feature, or the band for the paper&apos;s features, is beyond what the model was trained on, so the probability is an extrapolation.</source>
        <translation>Ein Merkmal, oder bei den Merkmalen des Papers das Band, liegt außerhalb dessen, womit das Modell trainiert wurde; die Wahrscheinlichkeit ist daher extrapoliert.</translation>
    </message>
    <message>
        <source>This file is an input or an open project, so it is not replaced.</source>
        <translation>Diese Datei ist eine Eingabe oder ein geöffnetes Projekt und wird daher nicht ersetzt.</translation>
    </message>
    <message>
        <source>This file is a Verdet project, so it is not replaced.</source>
        <translation>Diese Datei ist ein Verdet-Projekt und wird daher nicht ersetzt.</translation>
    </message>
    <message>
        <source>RMTable&apos;s flag: Y for complex, N for simple, and otherwise U. It follows your label where there is one, and else the verdict.</source>
        <translation>Das Flag von RMTable: Y für komplex, N für einfach, sonst U. Es folgt Ihrem Label, wo es eines gibt, und sonst dem Urteil.</translation>
    </message>
    <message>
        <source>Give one frequency in MHz, or a band such as 120,168.</source>
        <translation>Geben Sie eine Frequenz in MHz an oder ein Band wie 120,168.</translation>
    </message>
    <message>
        <source>The observation&apos;s band, or one frequency. It replaces a Measurement Set&apos;s channels.</source>
        <translation>Das Band der Beobachtung oder eine Frequenz. Es ersetzt die Kanäle eines Measurement Sets.</translation>
    </message>
    <message>
        <source>Write a row for each component of the QU fits that the project keeps.</source>
        <translation>Eine Zeile für jede Komponente der im Projekt gespeicherten QU-Fits schreiben.</translation>
    </message>
    <message>
        <source>Sources that even their best model fits poorly, so that its errors cannot be trusted: %1.</source>
        <translation>Quellen, zu denen selbst das beste Modell schlecht passt, sodass dessen Fehler unzuverlässig sind: %1.</translation>
    </message>
    <message>
        <source>Sources with a posterior that has not converged: %1.</source>
        <translation>Quellen mit einer nicht konvergierten Posterior-Verteilung: %1.</translation>
    </message>
    <message>
        <source>Fit models to Q and U, and rank them by BIC or by evidence.</source>
        <translation>Modelle an Q und U anpassen und nach BIC oder Evidenz ordnen.</translation>
    </message>
    <message>
        <source>Write to a file: as a table with a row for each component if it is named .csv, .tsv, .fits, .xml or .h5, and otherwise as JSON.</source>
        <translation>In eine Datei schreiben: bei .csv, .tsv, .fits, .xml oder .h5 als Tabelle mit einer Zeile je Komponente, sonst als JSON.</translation>
    </message>
    <message>
        <source>The models to fit, such as m2,thin+slab+slab. By default, RM-Tools&apos; ten.</source>
        <translation>Die anzupassenden Modelle, etwa m2,thin+slab+slab. Vorgabe: die zehn von RM-Tools.</translation>
    </message>
    <message>
        <source>Build models, adding components for as long as the evidence grows.</source>
        <translation>Modelle aufbauen und Komponenten hinzufügen, solange die Evidenz wächst.</translation>
    </message>
    <message>
        <source>Sample each model&apos;s posterior, for percentiles, evidences and probabilities.</source>
        <translation>Die Posterior-Verteilung jedes Modells abtasten, für Perzentile, Evidenzen und Wahrscheinlichkeiten.</translation>
    </message>
    <message>
        <source>The ranges of the parameters: band (the default), rm-tools, or a JSON file.</source>
        <translation>Die Bereiche der Parameter: band (Vorgabe), rm-tools oder eine JSON-Datei.</translation>
    </message>
    <message>
        <source>The same seed gives the same posteriors. The default is 1.</source>
        <translation>Derselbe Startwert ergibt dieselben Posterior-Verteilungen. Vorgabe: 1.</translation>
    </message>
    <message>
        <source>Fit only the sources that pass, such as %1.</source>
        <translation>Nur die Quellen anpassen, die die Bedingung erfüllen, etwa %1.</translation>
    </message>
    <message>
        <source>Fit only a subset, such as follow_up.</source>
        <translation>Nur eine Teilmenge anpassen, etwa follow_up.</translation>
    </message>
    <message>
        <source>Analyse the spectra of one source in different bands together.</source>
        <translation>Die Spektren einer Quelle in verschiedenen Bändern gemeinsam analysieren.</translation>
    </message>
    <message>
        <source>Subtract a foreground RM from every depth: a number in rad m⁻², or a column of the inputs or their catalogue.</source>
        <translation>Ein Vordergrund-RM von jeder Tiefe abziehen: eine Zahl in rad m⁻² oder eine Spalte der Eingaben oder ihres Katalogs.</translation>
    </message>
    <message>
        <source>A table of sky positions at which to take spectra from cubes. By default, their polarised peaks.</source>
        <translation>Eine Tabelle mit Himmelspositionen, an denen Spektren aus Würfeln entnommen werden. Standard sind ihre polarisierten Maxima.</translation>
    </message>
    <message>
        <source>The frequency of each plane of the cubes, one a line. It overrides their headers.</source>
        <translation>Die Frequenz jeder Ebene der Würfel, eine pro Zeile. Sie hat Vorrang vor den Headern.</translation>
    </message>
    <message>
        <source>Some spectra seem to be of one source in different bands. --join analyses them together.</source>
        <translation>Einige Spektren scheinen zu einer Quelle in verschiedenen Bändern zu gehören. --join analysiert sie gemeinsam.</translation>
    </message>
    <message>
        <source>The input holds no source.</source>
        <translation>Die Eingabe enthält keine Quelle.</translation>
    </message>
    <message>
        <source>Taking %1, the first of %2 sources. Name another with --source.</source>
        <translation>Genommen wird %1, die erste von %2 Quellen. Wählen Sie eine andere mit --source.</translation>
    </message>
    <message>
        <source>Learning the instrument takes %1 detections in one band, and there are %2. These are the levels of a typical telescope.</source>
        <translation>Um das Instrument zu lernen, braucht es %1 Detektionen in einem Band, und es gibt %2. Dies sind die Werte eines typischen Teleskops.</translation>
    </message>
    <message>
        <source>Print the levels of the telescope&apos;s errors, and the survey&apos;s complex share.</source>
        <translation>Die Größe der Teleskopfehler und den komplexen Anteil der Durchmusterung ausgeben.</translation>
    </message>
    <message>
        <source>Also save them, for --instrument.</source>
        <translation>Sie auch speichern, für --instrument.</translation>
    </message>
    <message>
        <source>A map needs cubes of Stokes Q and U.</source>
        <translation>Eine Karte braucht Würfel von Stokes Q und U.</translation>
    </message>
    <message>
        <source>%1 and %2 are different fields. Map one at a time.</source>
        <translation>%1 und %2 sind verschiedene Felder. Kartieren Sie eines nach dem anderen.</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>Kartieren</translation>
    </message>
    <message>
        <source>Map the RM and the Faraday complexity of cubes, and list their sources.</source>
        <translation>RM und Faraday-Komplexität von Würfeln kartieren und ihre Quellen auflisten.</translation>
    </message>
    <message>
        <source>Cubes of Stokes Q, U and perhaps I, or a folder of them.</source>
        <translation>Würfel von Stokes Q, U und eventuell I, oder ein Ordner damit.</translation>
    </message>
    <message>
        <source>The folder in which to write the maps and sources.fits.</source>
        <translation>Der Ordner, in den die Karten und sources.fits geschrieben werden.</translation>
    </message>
    <message>
        <source>Write the FDFs, RMSFs and cleaned spectra as HDF5 instead.</source>
        <translation>Stattdessen die FDFs, RMSFs und bereinigten Spektren als HDF5 schreiben.</translation>
    </message>
    <message>
        <source>The name must end in .h5.</source>
        <translation>Der Name muss auf .h5 enden.</translation>
    </message>
    <message>
        <source>The usual leakage of Stokes I into Q and U, for files that do not give it. It replaces the instrument&apos;s.</source>
        <translation>Die übliche Leakage von Stokes I nach Q und U, für Dateien, die sie nicht angeben. Sie ersetzt die des Instruments.</translation>
    </message>
    <message>
        <source>The telescope&apos;s errors: auto (learnt from the survey; the default), ideal, good, typical, poor, or a file from the instrument command.</source>
        <translation>Die Teleskopfehler: auto (aus der Durchmusterung gelernt; Standard), ideal, good, typical, poor oder eine Datei des Befehls instrument.</translation>
    </message>
    <message>
        <source>A project brings its own inputs and settings, so give no others.</source>
        <translation>Ein Projekt bringt seine Eingaben und Einstellungen mit; geben Sie keine weiteren an.</translation>
    </message>
    <message>
        <source>--size, --channels, --beam and --diffuse need --preset field.</source>
        <translation>--size, --channels, --beam und --diffuse brauchen --preset field.</translation>
    </message>
    <message>
        <source>This preset has its own sources and telescope. Use possum, lotss or --like.</source>
        <translation>Diese Vorlage hat ihre eigenen Quellen und ihr eigenes Teleskop. Verwenden Sie possum, lotss oder --like.</translation>
    </message>
    <message>
        <source>Write simulated spectra as HDF5, or a simulated field as cubes, with their truth.</source>
        <translation>Simulierte Spektren als HDF5 oder ein simuliertes Feld als Würfel schreiben, mit ihren wahren Werten.</translation>
    </message>
    <message>
        <source>The survey mix (the default), or sources shaped as published fits find them.</source>
        <translation>Die Durchmusterungsmischung (Standard) oder Quellen, wie veröffentlichte Fits sie finden.</translation>
    </message>
    <message>
        <source>How large the telescope&apos;s errors are. The default is ideal.</source>
        <translation>Wie groß die Teleskopfehler sind. Standard ist ideal.</translation>
    </message>
    <message>
        <source>The side of a field, in pixels of 5 arcseconds. The default is 320.</source>
        <translation>Die Seite eines Feldes, in Pixeln von 5 Bogensekunden. Standard ist 320.</translation>
    </message>
    <message>
        <source>The channels of a field, from 800 to 1088 MHz. The default is 120.</source>
        <translation>Die Kanäle eines Feldes, von 800 bis 1088 MHz. Standard ist 120.</translation>
    </message>
    <message>
        <source>The beam of a field. The default is 20.</source>
        <translation>Der Beam eines Feldes. Standard ist 20.</translation>
    </message>
    <message>
        <source>How much of a field has diffuse emission. The default is 0.15.</source>
        <translation>Welcher Anteil eines Feldes diffuse Emission hat. Standard ist 0.15.</translation>
    </message>
    <message>
        <source>The .h5 file to write, or the folder for a field.</source>
        <translation>Die zu schreibende .h5-Datei oder der Ordner für ein Feld.</translation>
    </message>
    <message>
        <source>What the classifiers see. The default is clues, and evidence for the presets askap and atca.</source>
        <translation>Was die Klassifikatoren sehen. Standard ist clues, und evidence für die Vorlagen askap und atca.</translation>
    </message>
    <message>
        <source>The folder to write into.</source>
        <translation>Der Ordner, in den geschrieben wird.</translation>
    </message>
    <message>
        <source>Vector PDF, the default, or PNG at 300 dots an inch.</source>
        <translation>Vektor-PDF (Standard) oder PNG mit 300 Punkten pro Zoll.</translation>
    </message>
    <message>
        <source>A journal&apos;s one column (88 mm), or by default two (180 mm).</source>
        <translation>Eine Zeitschriftenspalte (88 mm) oder standardmäßig zwei (180 mm).</translation>
    </message>
    <message>
        <source>The language of the figures and the messages.</source>
        <translation>Die Sprache der Abbildungen und der Meldungen.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>No source is in this choice.</source>
        <translation>Diese Wahl enthält keine Quelle.</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Draw a figure of each source of some spectra or of a project, with no display.</source>
        <translation>Für jede Quelle aus Spektren oder aus einem Projekt eine Abbildung zeichnen, ohne Bildschirm.</translation>
    </message>
    <message>
        <source>SAMP_HUB must name a local lockfile, as std-lockurl:file:///path does.</source>
        <translation>SAMP_HUB muss eine lokale Sperrdatei nennen, wie std-lockurl:file:///pfad.</translation>
    </message>
    <message>
        <source>No SAMP hub is running. Start TOPCAT or Aladin, which bring one, and connect again.</source>
        <translation>Es läuft kein SAMP-Hub. Starten Sie TOPCAT oder Aladin, die einen mitbringen, und verbinden Sie erneut.</translation>
    </message>
    <message>
        <source>%1 does not describe a SAMP hub. Start the hub again.</source>
        <translation>%1 beschreibt keinen SAMP-Hub. Starten Sie den Hub neu.</translation>
    </message>
    <message>
        <source>The SAMP hub is on %1, and Verdet links only to one on this computer.</source>
        <translation>Der SAMP-Hub läuft auf %1, und Verdet verbindet sich nur mit einem auf diesem Rechner.</translation>
    </message>
    <message>
        <source>The SAMP hub does not answer. Start it again, then connect.</source>
        <translation>Der SAMP-Hub antwortet nicht. Starten Sie ihn neu und verbinden Sie dann.</translation>
    </message>
    <message>
        <source>The SAMP hub turned Verdet away: %1</source>
        <translation>Der SAMP-Hub hat Verdet abgewiesen: %1</translation>
    </message>
    <message>
        <source>Verdet cannot listen on this computer&apos;s loopback address.</source>
        <translation>Verdet kann auf der Loopback-Adresse dieses Rechners keine Verbindungen annehmen.</translation>
    </message>
    <message>
        <source>The SAMP hub has closed the link.</source>
        <translation>Der SAMP-Hub hat die Verbindung beendet.</translation>
    </message>
    <message>
        <source>Synthesis needs two frequencies or more, and at most %1 depths.</source>
        <translation>Die Synthese braucht mindestens zwei Frequenzen und höchstens %1 Tiefen.</translation>
    </message>
    <message>
        <source>The band of %1 calls for other depths than the first source&apos;s. Give both phi_max and phi_step.</source>
        <translation>Das Band von %1 verlangt andere Tiefen als das der ersten Quelle. Geben Sie phi_max und phi_step an.</translation>
    </message>
    <message>
        <source>The source whose curves to give. By default, the first.</source>
        <translation>Die Quelle, deren Kurven ausgegeben werden. Standardmäßig die erste.</translation>
    </message>
    <message>
        <source>freq_hz holds no frequency from 1 MHz to 3 THz. Give the frequencies in Hz.</source>
        <translation>freq_hz enthält keine Frequenz von 1 MHz bis 3 THz. Geben Sie die Frequenzen in Hz an.</translation>
    </message>
    <message>
        <source>A spectrum may have at most %1 channels.</source>
        <translation>Ein Spektrum darf höchstens %1 Kanäle haben.</translation>
    </message>
    <message>
        <source>%1 is split over the patches %2, which are all subtracted.</source>
        <translation>%1 ist auf die Patches %2 verteilt, die alle abgezogen werden.</translation>
    </message>
    <message>
        <source>%1 is subtracted as %2. The sky model has more for it, which is left out: %3.</source>
        <translation>%1 wird als %2 abgezogen. Das Himmelsmodell hat weitere Patches dafür, die entfallen: %3.</translation>
    </message>
    <message>
        <source>DP3 would reject this sky model, so correct it first.</source>
        <translation>DP3 würde dieses Himmelsmodell ablehnen. Korrigieren Sie es zuerst.</translation>
    </message>
    <message>
        <source>%1 is spread over more than %2 patches.</source>
        <translation>%1 ist auf mehr als %2 Patches verteilt.</translation>
    </message>
    <message>
        <source>No sky model was given, so the lines are for %1.</source>
        <translation>Es wurde kein Himmelsmodell angegeben, daher gelten die Zeilen für %1.</translation>
    </message>
    <message>
        <source>The band must go from its lowest frequency to its highest.</source>
        <translation>Das Band muss von seiner niedrigsten bis zu seiner höchsten Frequenz reichen.</translation>
    </message>
    <message>
        <source>The rows of the Measurement Set need a storage manager that is not installed, such as LofarStMan. The times are those of its whole observation.</source>
        <translation>Die Zeilen des Measurement Sets brauchen einen nicht installierten Storage Manager wie LofarStMan. Die Zeiten sind die der ganzen Beobachtung.</translation>
    </message>
    <message>
        <source>The target is %1 itself, so it is not subtracted.</source>
        <translation>Das Ziel ist %1 selbst und wird daher nicht abgezogen.</translation>
    </message>
    <message>
        <source>%1 is only %2° from the pointing. Demixing takes it out of the image.</source>
        <translation>%1 liegt nur %2° von der Feldmitte entfernt. Das Demixen entfernt die Quelle aus dem Bild.</translation>
    </message>
    <message>
        <source>The input that the source came from.</source>
        <translation>Die Eingabe, aus der die Quelle stammt.</translation>
    </message>
    <message>
        <source>The noise of the FDF, from the pixels between the sources.</source>
        <translation>Das Rauschen der FDF, aus den Pixeln zwischen den Quellen.</translation>
    </message>
    <message>
        <source>The mean of Stokes I over the band.</source>
        <translation>Das Mittel von Stokes I über das Band.</translation>
    </message>
    <message>
        <source>There is no QU model “%1”. Choose from %2, or join any of %3 with +.</source>
        <translation>Es gibt kein QU-Modell „%1“. Wählen Sie aus %2, oder verbinden Sie %3 beliebig mit +.</translation>
    </message>
    <message>
        <source>This component cannot take “%1”. Give index, foreground, shared, or one of its parameters, as in RM=-5 or RM=-20..20.</source>
        <translation>„%1“ passt nicht zu dieser Komponente. Geben Sie index, foreground, shared oder einen ihrer Parameter an, etwa RM=-5 oder RM=-20..20.</translation>
    </message>
    <message>
        <source>“%1” needs one number or a rising range, between %2 and %3.</source>
        <translation>„%1“ braucht eine Zahl oder einen aufsteigenden Bereich zwischen %2 und %3.</translation>
    </message>
    <message>
        <source>A QU model can have up to %1 components.</source>
        <translation>Ein QU-Modell kann bis zu %1 Komponenten haben.</translation>
    </message>
    <message>
        <source>Priors look like %1.</source>
        <translation>Priors sehen so aus: %1.</translation>
    </message>
    <message>
        <source>This is not a small JSON object.</source>
        <translation>Dies ist kein kleines JSON-Objekt.</translation>
    </message>
    <message>
        <source>No QU model has a parameter “%1”.</source>
        <translation>Kein QU-Modell hat einen Parameter „%1“.</translation>
    </message>
    <message>
        <source>The 1σ error of the fitted value.</source>
        <translation>Der 1σ-Fehler des angepassten Werts.</translation>
    </message>
    <message>
        <source>The mean Faraday depth of the fitted component.</source>
        <translation>Die mittlere Faraday-Tiefe der angepassten Komponente.</translation>
    </message>
    <message>
        <source>The standard deviation of the fitted component in Faraday depth.</source>
        <translation>Die Standardabweichung der angepassten Komponente in der Faraday-Tiefe.</translation>
    </message>
    <message>
        <source>The fitted component&apos;s polarised fraction, before it depolarises.</source>
        <translation>Der Polarisationsgrad der angepassten Komponente vor der Depolarisation.</translation>
    </message>
    <message>
        <source>Without Stokes I, the fitted component&apos;s polarised flux, before it depolarises.</source>
        <translation>Ohne Stokes I der polarisierte Fluss der angepassten Komponente vor der Depolarisation.</translation>
    </message>
    <message>
        <source>The fitted component&apos;s angle at zero wavelength.</source>
        <translation>Der Winkel der angepassten Komponente bei Wellenlänge null.</translation>
    </message>
    <message>
        <source>The QU model that was fitted.</source>
        <translation>Das angepasste QU-Modell.</translation>
    </message>
    <message>
        <source>The number of components in the QU model.</source>
        <translation>Die Zahl der Komponenten im QU-Modell.</translation>
    </message>
    <message>
        <source>χ² for each degree of freedom: near 1 for a good fit.</source>
        <translation>χ² je Freiheitsgrad: nahe 1 bei einem guten Fit.</translation>
    </message>
    <message>
        <source>The natural logarithm of the QU model&apos;s evidence.</source>
        <translation>Der natürliche Logarithmus der Evidenz des QU-Modells.</translation>
    </message>
    <message>
        <source>The QU model&apos;s probability, among those that were fitted.</source>
        <translation>Die Wahrscheinlichkeit des QU-Modells unter den angepassten.</translation>
    </message>
    <message>
        <source>poor_fit or not_converged, where the fit&apos;s errors cannot be trusted.</source>
        <translation>poor_fit oder not_converged, wenn die Fehler des Fits unzuverlässig sind.</translation>
    </message>
    <message>
        <source>The foreground RM that was subtracted from every depth. Blank where none was known.</source>
        <translation>Das Vordergrund-RM, das von jeder Tiefe abgezogen wurde. Leer, wo keines bekannt war.</translation>
    </message>
    <message>
        <source>The RM to subtract, “%1”, is neither a number nor a column of the inputs or their catalogue. The columns of numbers are: %2.</source>
        <translation>Das abzuziehende RM „%1“ ist weder eine Zahl noch eine Spalte der Eingaben oder ihres Katalogs. Die Spalten mit Zahlen sind: %2.</translation>
    </message>
    <message>
        <source>The column “%1” holds no RM for any source.</source>
        <translation>Die Spalte „%1“ enthält für keine Quelle ein RM.</translation>
    </message>
    <message>
        <source>The number of spectra that were joined to make this source.</source>
        <translation>Die Zahl der Spektren, die zu dieser Quelle verbunden wurden.</translation>
    </message>
    <message>
        <source>Names that it has only at other positions, or at several: %1.</source>
        <translation>Namen, die er nur an anderen oder an mehreren Positionen führt: %1.</translation>
    </message>
    <message>
        <source>Spectra without an RM to subtract, whose rm_subtracted is blank: %1.</source>
        <translation>Spektren ohne abzuziehendes RM, deren rm_subtracted leer ist: %1.</translation>
    </message>
    <message>
        <source>Nothing was joined: no spectra in different bands share a position or a name.</source>
        <translation>Nichts wurde verbunden: Keine Spektren in verschiedenen Bändern teilen eine Position oder einen Namen.</translation>
    </message>
    <message>
        <source>Sources that were joined from several bands: %1.</source>
        <translation>Aus mehreren Bändern verbundene Quellen: %1.</translation>
    </message>
    <message>
        <source>The cube is empty.</source>
        <translation>Der Würfel ist leer.</translation>
    </message>
    <message>
        <source>This is a cube of Faraday depth, not of frequency.</source>
        <translation>Dies ist ein Würfel der Faraday-Tiefe, nicht der Frequenz.</translation>
    </message>
    <message>
        <source>This cube holds correlations such as XX and YY, or RR and LL, not Stokes parameters.</source>
        <translation>Dieser Würfel enthält Korrelationen wie XX und YY oder RR und LL, keine Stokes-Parameter.</translation>
    </message>
    <message>
        <source>Open cubes of Stokes Q and U against frequency.</source>
        <translation>Öffnen Sie Würfel von Stokes Q und U über der Frequenz.</translation>
    </message>
    <message>
        <source>This line is not one frequency.</source>
        <translation>Diese Zeile ist nicht eine einzelne Frequenz.</translation>
    </message>
    <message>
        <source>Give one frequency in Hz on each line, for each plane of the cube.</source>
        <translation>Geben Sie für jede Ebene des Würfels eine Frequenz in Hz pro Zeile an.</translation>
    </message>
    <message>
        <source>Both %1 and %2 could list this cube&apos;s frequencies, and they differ.</source>
        <translation>Sowohl %1 als auch %2 könnten die Frequenzen dieses Würfels auflisten, und sie unterscheiden sich.</translation>
    </message>
    <message>
        <source>Name one with --frequencies, or in File &gt; Open Cubes.</source>
        <translation>Nennen Sie eine mit --frequencies oder unter Datei &gt; Würfel öffnen.</translation>
    </message>
    <message>
        <source>The image cannot be written (%1).</source>
        <translation>Das Bild kann nicht geschrieben werden (%1).</translation>
    </message>
    <message>
        <source>Check that the disk has room.</source>
        <translation>Prüfen Sie, ob auf dem Datenträger Platz ist.</translation>
    </message>
    <message>
        <source>List the frequencies with --frequencies, or in File &gt; Open Cubes.</source>
        <translation>Geben Sie die Frequenzen mit --frequencies oder unter Datei &gt; Würfel öffnen an.</translation>
    </message>
    <message>
        <source>Angles were turned from the north of the cube&apos;s own frame to that of ICRS.</source>
        <translation>Die Winkel wurden vom Norden des Koordinatensystems des Würfels auf den des ICRS gedreht.</translation>
    </message>
    <message>
        <source>The cube gives no beam, so one of 3 pixels was assumed.</source>
        <translation>Der Würfel nennt keinen Beam, daher wurde einer von 3 Pixeln angenommen.</translation>
    </message>
    <message>
        <source>Passed over: it is a by-product of imaging, not the sky.</source>
        <translation>Übergangen: Es ist ein Nebenprodukt der Bilderzeugung, nicht der Himmel.</translation>
    </message>
    <message>
        <source>Passed over: %1</source>
        <translation>Übergangen: %1</translation>
    </message>
    <message>
        <source>This cube holds weights, not the sky.</source>
        <translation>Dieser Würfel enthält Gewichte, nicht den Himmel.</translation>
    </message>
    <message>
        <source>The frequencies were taken from %1.</source>
        <translation>Die Frequenzen wurden aus %1 genommen.</translation>
    </message>
    <message>
        <source>The cube has %1 channels, but %2 lists %3 frequencies.</source>
        <translation>Der Würfel hat %1 Kanäle, aber %2 nennt %3 Frequenzen.</translation>
    </message>
    <message>
        <source>The cube numbers its channels, and does not give their frequencies.</source>
        <translation>Der Würfel nummeriert seine Kanäle und nennt ihre Frequenzen nicht.</translation>
    </message>
    <message>
        <source>The spectra of the cube cannot be kept here (%1).</source>
        <translation>Die Spektren des Würfels können hier nicht abgelegt werden (%1).</translation>
    </message>
    <message>
        <source>Make room, or set TMPDIR to another folder.</source>
        <translation>Schaffen Sie Platz, oder setzen Sie TMPDIR auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>It is a selection of rows that need a storage manager, such as LofarStMan, which is not installed.</source>
        <translation>Es ist eine Auswahl von Zeilen, die einen nicht installierten Storage Manager wie LofarStMan brauchen.</translation>
    </message>
    <message>
        <source>Give the Measurement Set that it was selected from.</source>
        <translation>Geben Sie das Measurement Set an, aus dem die Auswahl stammt.</translation>
    </message>
    <message>
        <source>Check that it was copied whole. A selection also needs the set that it was made from.</source>
        <translation>Prüfen Sie, ob es vollständig kopiert wurde. Eine Auswahl braucht auch das Measurement Set, aus dem sie stammt.</translation>
    </message>
    <message>
        <source>The patch %1 has no sources.</source>
        <translation>Der Patch %1 hat keine Quellen.</translation>
    </message>
    <message>
        <source>Its name does not end in .skymodel or .txt.</source>
        <translation>Der Name endet nicht auf .skymodel oder .txt.</translation>
    </message>
    <message>
        <source>It is not plain text with line feeds and no byte-order mark.</source>
        <translation>Es ist kein reiner Text mit Zeilenvorschüben und ohne Byte-Order-Mark.</translation>
    </message>
    <message>
        <source>The format line must come before the data, and start with FORMAT.</source>
        <translation>Die Formatzeile muss vor den Daten stehen und mit FORMAT beginnen.</translation>
    </message>
    <message>
        <source>The format line has more than %1 fields.</source>
        <translation>Die Formatzeile hat mehr als %1 Felder.</translation>
    </message>
    <message>
        <source>The default of %1 is not in quotes.</source>
        <translation>Der Standardwert von %1 steht nicht in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The format line has no Ra or no Dec.</source>
        <translation>In der Formatzeile fehlt Ra oder Dec.</translation>
    </message>
    <message>
        <source>A tab stands where the format line has a space.</source>
        <translation>Ein Tabulator steht dort, wo die Formatzeile ein Leerzeichen hat.</translation>
    </message>
    <message>
        <source>A quote or a bracket is not closed.</source>
        <translation>Ein Anführungszeichen oder eine Klammer ist nicht geschlossen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid value of %2.</source>
        <translation>„%1“ ist kein gültiger Wert für %2.</translation>
    </message>
    <message>
        <source>There is a SpectralIndex but no ReferenceFrequency.</source>
        <translation>Es gibt einen SpectralIndex, aber keine ReferenceFrequency.</translation>
    </message>
    <message>
        <source>A declination has colons, where it needs dots.</source>
        <translation>Eine Deklination hat Doppelpunkte, wo Punkte stehen müssen.</translation>
    </message>
    <message>
        <source>The line names no source and no patch.</source>
        <translation>Die Zeile nennt weder eine Quelle noch einen Patch.</translation>
    </message>
    <message>
        <source>The patch %1 needs a line of its own, with no source name, before its sources.</source>
        <translation>Der Patch %1 braucht vor seinen Quellen eine eigene Zeile ohne Quellennamen.</translation>
    </message>
    <message>
        <source>Only points and Gaussians in J2000 can be demixed.</source>
        <translation>Nur Punkt- und Gaußquellen in J2000 lassen sich demixen.</translation>
    </message>
    <message>
        <source>The folder cannot be made (%1).</source>
        <translation>Der Ordner kann nicht angelegt werden (%1).</translation>
    </message>
    <message>
        <source>The columns must include freq, q and u. Instead of freq they may have lambda or lambda2, and instead of q, u and their errors, p and angle.</source>
        <translation>Die Spalten müssen freq, q und u enthalten. Statt freq ist lambda oder lambda2 möglich, statt q, u und ihrer Fehler p und angle.</translation>
    </message>
    <message>
        <source>The date of the observation, as an MJD.</source>
        <translation>Das Datum der Beobachtung als MJD.</translation>
    </message>
    <message>
        <source>The time from the first observation to the last.</source>
        <translation>Die Zeit von der ersten bis zur letzten Beobachtung.</translation>
    </message>
    <message>
        <source>The integration time.</source>
        <translation>Die Integrationszeit.</translation>
    </message>
    <message>
        <source>The telescope.</source>
        <translation>Das Teleskop.</translation>
    </message>
    <message>
        <source>The beam&apos;s major axis.</source>
        <translation>Die große Achse der Keule.</translation>
    </message>
    <message>
        <source>The beam&apos;s minor axis.</source>
        <translation>Die kleine Achse der Keule.</translation>
    </message>
    <message>
        <source>The beam&apos;s position angle.</source>
        <translation>Der Positionswinkel der Keule.</translation>
    </message>
    <message>
        <source>The wavelengths have no known unit.</source>
        <translation>Die Wellenlängen haben keine bekannte Einheit.</translation>
    </message>
    <message>
        <source>Give it in the header, as in lambda (cm) or lambda2 (m^2).</source>
        <translation>Geben Sie sie in der Kopfzeile an, etwa lambda (cm) oder lambda2 (m^2).</translation>
    </message>
    <message>
        <source>The wavelengths have no unit. From their size, they were read as metres.</source>
        <translation>Die Wellenlängen haben keine Einheit. Ihrer Größe nach wurden sie als Meter gelesen.</translation>
    </message>
    <message>
        <source>Rows at different positions were read as separate spectra.</source>
        <translation>Zeilen mit verschiedenen Positionen wurden als eigene Spektren gelesen.</translation>
    </message>
    <message>
        <source>Rows of different dates were read as separate spectra.</source>
        <translation>Zeilen mit verschiedenem Datum wurden als eigene Spektren gelesen.</translation>
    </message>
    <message>
        <source>A new spectrum was begun wherever the frequencies start again.</source>
        <translation>Wo die Frequenzen von vorn beginnen, wurde ein neues Spektrum angefangen.</translation>
    </message>
    <message>
        <source>Rows that share frequencies and differ in another column were read as separate spectra.</source>
        <translation>Zeilen mit gleichen Frequenzen, die sich in einer anderen Spalte unterscheiden, wurden als eigene Spektren gelesen.</translation>
    </message>
    <message>
        <source>%1 rows have only %2 different frequencies, and no column tells them apart.</source>
        <translation>%1 Zeilen haben nur %2 verschiedene Frequenzen, und keine Spalte unterscheidet sie.</translation>
    </message>
    <message>
        <source>If they are several sources or epochs, add a column of names or dates. If the frequencies are rounded, give more digits.</source>
        <translation>Sind es mehrere Quellen oder Epochen, ergänzen Sie eine Spalte mit Namen oder Daten. Sind die Frequenzen gerundet, geben Sie mehr Stellen an.</translation>
    </message>
    <message>
        <source>Row %1 was left out: its frequency, %2 MHz, is far from those of its neighbours.</source>
        <translation>Zeile %1 wurde ausgelassen: Ihre Frequenz, %2 MHz, liegt weit von denen ihrer Nachbarn entfernt.</translation>
    </message>
    <message>
        <source>The unit “%1” is not a flux density, so fluxes are left as they are.</source>
        <translation>Die Einheit „%1“ ist keine Flussdichte, daher bleiben die Flüsse unverändert.</translation>
    </message>
    <message>
        <source>The polarisation has no unit, and was read as per cent of Stokes I.</source>
        <translation>Die Polarisation hat keine Einheit und wurde als Prozent von Stokes I gelesen.</translation>
    </message>
    <message>
        <source>The polarisation has no unit, and was read as a fraction of Stokes I.</source>
        <translation>Die Polarisation hat keine Einheit und wurde als Bruchteil von Stokes I gelesen.</translation>
    </message>
    <message>
        <source>The polarisation is a share of Stokes I, which is missing and was set to 1.</source>
        <translation>Die Polarisation ist ein Anteil von Stokes I, das fehlt und auf 1 gesetzt wurde.</translation>
    </message>
    <message>
        <source>The polarisation is named in small letters and has no unit. It could be a flux, a fraction of Stokes I or per cent.</source>
        <translation>Die Polarisation ist mit Kleinbuchstaben benannt und hat keine Einheit. Sie könnte ein Fluss, ein Bruchteil von Stokes I oder Prozent sein.</translation>
    </message>
    <message>
        <source>Say which in the header, as in Q (mJy), Q/I or q (%).</source>
        <translation>Geben Sie es in der Kopfzeile an, etwa Q (mJy), Q/I oder q (%).</translation>
    </message>
    <message>
        <source>The angles have no unit, and were read as radians.</source>
        <translation>Die Winkel haben keine Einheit und wurden als Radiant gelesen.</translation>
    </message>
    <message>
        <source>The angles have no unit, and were read as degrees.</source>
        <translation>Die Winkel haben keine Einheit und wurden als Grad gelesen.</translation>
    </message>
    <message>
        <source>A value that fills channels alike, such as -999, was read as blank.</source>
        <translation>Ein Wert, der Kanäle gleichförmig füllt, etwa -999, wurde als leer gelesen.</translation>
    </message>
    <message>
        <source>Polarised peaks found in the cubes: %1.</source>
        <translation>In den Würfeln gefundene polarisierte Maxima: %1.</translation>
    </message>
    <message>
        <source>Name the columns in a header line, or list them in order with --columns.</source>
        <translation>Benennen Sie die Spalten in einer Kopfzeile, oder zählen Sie sie mit --columns der Reihe nach auf.</translation>
    </message>
    <message>
        <source>The numbers behave like --columns %1.</source>
        <translation>Die Zahlen verhalten sich wie --columns %1.</translation>
    </message>
    <message>
        <source>Rows that start with # were left out. Put such a name in quotes to keep it.</source>
        <translation>Zeilen, die mit # beginnen, wurden ausgelassen. Setzen Sie einen solchen Namen in Anführungszeichen, um ihn zu behalten.</translation>
    </message>
    <message>
        <source>The instrument&apos;s “%1” must be a number from 0 to %2.</source>
        <translation>„%1“ des Instruments muss eine Zahl von 0 bis %2 sein.</translation>
    </message>
    <message>
        <source>This does not describe an instrument.</source>
        <translation>Dies beschreibt kein Instrument.</translation>
    </message>
    <message>
        <source>Give auto, ideal, good, typical, poor, or a file made by “verdet-cli instrument”.</source>
        <translation>Geben Sie auto, ideal, good, typical, poor oder eine mit „verdet-cli instrument“ erzeugte Datei an.</translation>
    </message>
    <message>
        <source>The instrument could not be opened: %1.</source>
        <translation>Das Instrument ließ sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>The kind that was simulated. For a thin source, the plainest of the telescope&apos;s errors, if any shows.</source>
        <translation>Die simulierte Art. Bei einer dünnen Quelle der deutlichste Teleskopfehler, falls einer sichtbar ist.</translation>
    </message>
    <message>
        <source>The width of a channel if the file gives it, and else their median spacing.</source>
        <translation>Die Breite eines Kanals, wenn die Datei sie angibt, sonst der Median der Kanalabstände.</translation>
    </message>
    <message>
        <source>What best explains the spectrum: thin, screens, thick or spectrum in the sky, and leakage or calibration in the telescope. In cubes also blend and diffuse.</source>
        <translation>Was das Spektrum am besten erklärt: thin, screens, thick oder spectrum am Himmel, und leakage oder calibration im Teleskop. In Würfeln auch blend und diffuse.</translation>
    </message>
    <message>
        <source>The probability of that kind.</source>
        <translation>Die Wahrscheinlichkeit dieser Art.</translation>
    </message>
    <message>
        <source>The 1σ error of departure.</source>
        <translation>Der 1σ-Fehler von departure.</translation>
    </message>
    <message>
        <source>How surely the polarised amplitude falls toward long wavelengths.</source>
        <translation>Wie sicher die polarisierte Amplitude zu langen Wellen hin fällt.</translation>
    </message>
    <message>
        <source>Brightening</source>
        <translation>Ansteigen</translation>
    </message>
    <message>
        <source>How surely the polarised amplitude rises toward long wavelengths.</source>
        <translation>Wie sicher die polarisierte Amplitude zu langen Wellen hin steigt.</translation>
    </message>
    <message>
        <source>Beating</source>
        <translation>Schwebung</translation>
    </message>
    <message>
        <source>How surely the amplitude curves, in its second and third orders in λ².</source>
        <translation>Wie sicher sich die Amplitude krümmt, in zweiter und dritter Ordnung in λ².</translation>
    </message>
    <message>
        <source>Bending</source>
        <translation>Biegung</translation>
    </message>
    <message>
        <source>How surely the angle curves, in its second and third orders in λ².</source>
        <translation>Wie sicher sich der Winkel krümmt, in zweiter und dritter Ordnung in λ².</translation>
    </message>
    <message>
        <source>Second peak</source>
        <translation>Zweiter Peak</translation>
    </message>
    <message>
        <source>How surely a resolved screen stands in what the other clues leave.</source>
        <translation>Wie sicher ein aufgelöster Schirm in dem steht, was die anderen Indizien übrig lassen.</translation>
    </message>
    <message>
        <source>Excused misfit</source>
        <translation>Entschuldigter Rest</translation>
    </message>
    <message>
        <source>How much misfit was put down to the telescope or to the spectral index, from 0 to 1.</source>
        <translation>Wie viel Abweichung dem Teleskop oder dem Spektralindex zugeschrieben wurde, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Room to hide</source>
        <translation>Spielraum</translation>
    </message>
    <message>
        <source>How large a departure the noise and the telescope&apos;s errors would cover.</source>
        <translation>Wie groß eine Abweichung sein kann, die Rauschen und Teleskopfehler verdecken.</translation>
    </message>
    <message>
        <source>The depth step is over half the RMSF&apos;s width, so the peak could fall between samples. Choose a finer step.</source>
        <translation>Der Tiefenschritt ist größer als die halbe RMSF-Breite, sodass der Peak zwischen Stützstellen fallen könnte. Wählen Sie einen feineren Schritt.</translation>
    </message>
    <message>
        <source>The peak may be leakage alone, so its RM may not be the source&apos;s. It is left out of rm_grid.</source>
        <translation>Der Peak kann reine Leakage sein, sein RM also nicht das der Quelle. Sie fehlt in rm_grid.</translation>
    </message>
    <message>
        <source>The peak may be a neighbour or diffuse emission, so its RM may not be the source&apos;s. It is left out of rm_grid.</source>
        <translation>Das Maximum kann eine Nachbarquelle oder diffuse Emission sein, sein RM also nicht das der Quelle. Sie fehlt in rm_grid.</translation>
    </message>
    <message>
        <source>The polarised flux is above Stokes I, which cannot be. Check the columns and their units.</source>
        <translation>Der polarisierte Fluss liegt über Stokes I, was nicht sein kann. Prüfen Sie die Spalten und ihre Einheiten.</translation>
    </message>
    <message>
        <source>No peak was found, yet Q and U exceed their error bars. The search may be too narrow: try a larger depth, or check the errors.</source>
        <translation>Kein Peak wurde gefunden, doch Q und U übersteigen ihre Fehlerbalken. Die Suche kann zu eng sein: Versuchen Sie eine größere Tiefe, oder prüfen Sie die Fehler.</translation>
    </message>
    <message>
        <source>No smooth curve fits Stokes I, as in a burst or scintillation, so the screen follows its channels.</source>
        <translation>Keine glatte Kurve passt zu Stokes I, wie bei einem Burst oder Szintillation; der Schirm folgt daher seinen Kanälen.</translation>
    </message>
    <message>
        <source>Thin</source>
        <translation>Dünn</translation>
    </message>
    <message>
        <source>One thin screen, and nothing else to be seen.</source>
        <translation>Ein dünner Schirm, und sonst ist nichts zu sehen.</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Schirme</translation>
    </message>
    <message>
        <source>Two or more components at different Faraday depths.</source>
        <translation>Zwei oder mehr Komponenten bei verschiedenen Faraday-Tiefen.</translation>
    </message>
    <message>
        <source>Thick</source>
        <translation>Dick</translation>
    </message>
    <message>
        <source>One component that depolarises toward long wavelengths.</source>
        <translation>Eine Komponente, die zu langen Wellen hin depolarisiert.</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>One thin screen whose polarised spectrum differs from Stokes I&apos;s.</source>
        <translation>Ein dünner Schirm, dessen polarisiertes Spektrum von dem von Stokes I abweicht.</translation>
    </message>
    <message>
        <source>Leakage</source>
        <translation>Leakage</translation>
    </message>
    <message>
        <source>Stokes I that leaks into Q and U, alone or beside one thin screen.</source>
        <translation>Stokes I, das in Q und U einstreut, allein oder neben einem dünnen Schirm.</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>One thin screen, with errors of angle or of the cross-hand phase.</source>
        <translation>Ein dünner Schirm, mit Fehlern des Winkels oder der Kreuzphase.</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Überlagerung</translation>
    </message>
    <message>
        <source>A neighbour that the beam carries into this pixel, alone or beside one thin screen.</source>
        <translation>Eine Nachbarquelle, die der Beam in dieses Pixel trägt, allein oder neben einem dünnen Schirm.</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>Diffus</translation>
    </message>
    <message>
        <source>The diffuse emission that lies around this pixel, alone or beside one thin screen.</source>
        <translation>Die diffuse Emission um dieses Pixel, allein oder neben einem dünnen Schirm.</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>Exponent</translation>
    </message>
    <message>
        <source>Spectral index</source>
        <translation>Spektralindex</translation>
    </message>
    <message>
        <source>Foreground</source>
        <translation>Vordergrund</translation>
    </message>
    <message>
        <source>Turbulence</source>
        <translation>Turbulenz</translation>
    </message>
    <message>
        <source>fixed at %1</source>
        <translation>fest bei %1</translation>
    </message>
    <message>
        <source>--labels needs --like for its spectra, and takes no --features, --tune, --seed or -n.</source>
        <translation>--labels braucht --like für seine Spektren und verträgt weder --features, --tune, --seed noch -n.</translation>
    </message>
    <message>
        <source>Options for measuring and judging spectra apply only with --labels.</source>
        <translation>Optionen zum Messen und Beurteilen von Spektren gelten nur mit --labels.</translation>
    </message>
    <message>
        <source>No labels are used: the model is trained on sources simulated in the project&apos;s band.</source>
        <translation>Es werden keine Labels verwendet: Das Modell wird an Quellen trainiert, die im Band des Projekts simuliert sind.</translation>
    </message>
    <message>
        <source>No source that has a probability is labelled simple or complex, so there is nothing to learn from.</source>
        <translation>Keine Quelle mit einer Wahrscheinlichkeit hat das Label einfach oder komplex, daher gibt es nichts zu lernen.</translation>
    </message>
    <message>
        <source>These labels give no firm reason to move, so the model judges as the built-in one does.</source>
        <translation>Diese Labels geben keinen sicheren Grund zur Änderung, daher urteilt das Modell wie das eingebaute.</translation>
    </message>
    <message>
        <source>The agreement is with the labelled sources only. They were chosen, so it is not the survey&apos;s accuracy.</source>
        <translation>Die Übereinstimmung gilt nur für die Quellen mit Label. Sie wurden ausgewählt, daher ist das nicht die Genauigkeit für die Durchmusterung.</translation>
    </message>
    <message>
        <source>Train a model on simulated sources or on your labels, and print its scores.</source>
        <translation>Ein Modell an simulierten Quellen oder an Ihren Labels trainieren und seine Bewertung ausgeben.</translation>
    </message>
    <message>
        <source>Adapt the built-in model to these labels of the sources of --like: a table with the columns name and label. A project brings its own.</source>
        <translation>Das eingebaute Modell an diese Labels der Quellen von --like anpassen: eine Tabelle mit den Spalten name und label. Ein Projekt bringt seine eigenen mit.</translation>
    </message>
    <message>
        <source>In truth: unpolarised</source>
        <translation>In Wahrheit: unpolarisiert</translation>
    </message>
    <message>
        <source>In truth: %1 screens</source>
        <translation>In Wahrheit: %1 Schirme</translation>
    </message>
    <message>
        <source>In truth: a thick screen</source>
        <translation>In Wahrheit: dick</translation>
    </message>
    <message>
        <source>In truth: a turbulent screen</source>
        <translation>In Wahrheit: turbulent</translation>
    </message>
    <message>
        <source>In truth: one thin screen</source>
        <translation>In Wahrheit: dünn</translation>
    </message>
    <message>
        <source>It was simulated as complex.</source>
        <translation>Sie wurde als komplex simuliert.</translation>
    </message>
    <message>
        <source>It was simulated as simple.</source>
        <translation>Sie wurde als einfach simuliert.</translation>
    </message>
    <message>
        <source>It has one screen, at %1 rad m⁻².</source>
        <translation>Sie hat einen Schirm, bei %1 rad m⁻².</translation>
    </message>
    <message>
        <source>It has %1 screens, the brightest at %2 rad m⁻².</source>
        <translation>Sie hat %1 Schirme, den hellsten bei %2 rad m⁻².</translation>
    </message>
    <message>
        <source>The next is at %1 rad m⁻², and %2 as strong.</source>
        <translation>Der nächste liegt bei %1 rad m⁻² und hat %2 dieser Stärke.</translation>
    </message>
    <message>
        <source>A slab %1 rad m⁻² thick depolarises it.</source>
        <translation>Eine %1 rad m⁻² dicke Schicht depolarisiert sie.</translation>
    </message>
    <message>
        <source>Turbulence of σ = %1 rad m⁻² depolarises it.</source>
        <translation>Turbulenz von σ = %1 rad m⁻² depolarisiert sie.</translation>
    </message>
    <message>
        <source>The depth of the second brightest simulated screen.</source>
        <translation>Die Tiefe des zweithellsten simulierten Schirms.</translation>
    </message>
    <message>
        <source>Its amplitude over the brightest one&apos;s.</source>
        <translation>Seine Amplitude im Verhältnis zu der des hellsten.</translation>
    </message>
    <message>
        <source>The range of depths in the thickest simulated screen.</source>
        <translation>Der Tiefenbereich des dicksten simulierten Schirms.</translation>
    </message>
    <message>
        <source>The largest scatter in depth within a simulated screen.</source>
        <translation>Die größte Streuung der Tiefe innerhalb eines simulierten Schirms.</translation>
    </message>
    <message>
        <source>The kind that you gave with your label.</source>
        <translation>Die Art, die Sie mit Ihrem Label angegeben haben.</translation>
    </message>
    <message>
        <source>Sure departure</source>
        <translation>Sichere Abweichung</translation>
    </message>
    <message>
        <source>The departure from a thin screen, counted as far as the clues show it to be real.</source>
        <translation>Die Abweichung von einem dünnen Schirm, soweit die Indizien sie als echt ausweisen.</translation>
    </message>
    <message>
        <source>Sure strength</source>
        <translation>Sichere Stärke</translation>
    </message>
    <message>
        <source>The second screen&apos;s amplitude over the first&apos;s, counted as far as the clues show it to be real.</source>
        <translation>Die Amplitude des zweiten Schirms im Verhältnis zum ersten, soweit die Indizien sie als echt ausweisen.</translation>
    </message>
    <message>
        <source>ln of the peak&apos;s signal to noise over 6, and no less than 0.</source>
        <translation>ln des Signal-Rausch-Verhältnisses des Gipfels geteilt durch 6, mindestens 0.</translation>
    </message>
</context>
<context>
    <name>Views</name>
    <message>
        <source>All sources</source>
        <translation>Alle Quellen</translation>
    </message>
    <message>
        <source>Every source that is open.</source>
        <translation>Jede geöffnete Quelle.</translation>
    </message>
    <message>
        <source>Least certain first</source>
        <translation>Unsicherste zuerst</translation>
    </message>
    <message>
        <source>Sources with a probability, from the one nearest to a half.</source>
        <translation>Quellen mit einer Wahrscheinlichkeit, zuerst die am nächsten bei 0,5.</translation>
    </message>
    <message>
        <source>RM grid</source>
        <translation>RM-Gitter</translation>
    </message>
    <message>
        <source>Follow-up list</source>
        <translation>Nachbeobachtung</translation>
    </message>
    <message>
        <source>Sources that you labelled complex or unsure, and unlabelled ones with the verdict complex.</source>
        <translation>Quellen mit Ihrem Label „komplex“ oder „unklar“ sowie solche ohne Label mit dem Urteil „komplex“.</translation>
    </message>
    <message>
        <source>Not yet labelled</source>
        <translation>Noch ohne Label</translation>
    </message>
    <message>
        <source>Sources without your label.</source>
        <translation>Quellen ohne Ihr Label.</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Mit Label</translation>
    </message>
    <message>
        <source>Sources with your label.</source>
        <translation>Quellen mit Ihrem Label.</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Widersprüche</translation>
    </message>
    <message>
        <source>Sources that you call simple and the model complex, or the reverse.</source>
        <translation>Quellen, die Sie einfach nennen und das Modell komplex, oder umgekehrt.</translation>
    </message>
    <message>
        <source>Disagreements with %1</source>
        <translation>Widersprüche zu %1</translation>
    </message>
    <message>
        <source>Sources that you and %1 labelled differently.</source>
        <translation>Quellen, denen Sie und %1 verschiedene Labels gaben.</translation>
    </message>
    <message>
        <source>Simple sources: by your label or, without one, by the verdict, unless the peak may be leakage.</source>
        <translation>Einfache Quellen: nach Ihrem Label oder, ohne eines, nach dem Urteil, außer wenn der Peak Leakage sein kann.</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Vet</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Which sources are complex, and do I agree?</source>
        <translation>Welche Quellen sind komplex, und stimme ich zu?</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Why this verdict?</source>
        <translation>Warum dieses Urteil?</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Can I trust the classifier?</source>
        <translation>Kann ich dem Klassifikator trauen?</translation>
    </message>
    <message>
        <source>Which bright sources should LOFAR demix?</source>
        <translation>Welche hellen Quellen sollte LOFAR demixen?</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>How does it work?</source>
        <translation>Wie funktioniert das?</translation>
    </message>
    <message>
        <source>Demix</source>
        <translation>Demix</translation>
    </message>
</context>
<context>
    <name>verdet::gui::AgreementView</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Compare your labels with</source>
        <translation>Ihre Labels vergleichen mit</translation>
    </message>
    <message>
        <source>Take this colleague&apos;s labels out of the project</source>
        <translation>Die Labels dieser Person aus dem Projekt entfernen</translation>
    </message>
    <message>
        <source>Import Labels…</source>
        <translation>Labels importieren…</translation>
    </message>
    <message>
        <source>Compare with a colleague&apos;s project or table</source>
        <translation>Mit dem Projekt oder der Tabelle einer anderen Person vergleichen</translation>
    </message>
    <message>
        <source>Agreement matrix</source>
        <translation>Übereinstimmungsmatrix</translation>
    </message>
    <message>
        <source>Click a cell to select its sources.</source>
        <translation>Ein Klick auf eine Zelle wählt ihre Quellen aus.</translation>
    </message>
    <message>
        <source>You and the model</source>
        <translation>Sie und das Modell</translation>
    </message>
    <message>
        <source>You and %1</source>
        <translation>Sie und %1</translation>
    </message>
    <message>
        <source>Hidden in blind mode</source>
        <translation>Im Blindmodus verborgen</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>Noch nichts zu vergleichen</translation>
    </message>
    <message>
        <source>Leave blind mode with Ctrl+B to see how you agree.</source>
        <translation>Verlassen Sie den Blindmodus mit Strg+B, um die Übereinstimmung zu sehen.</translation>
    </message>
    <message>
        <source>Label some sources with the keys S, C, U and B.</source>
        <translation>Vergeben Sie Labels mit den Tasten S, C, U und B.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Your label</source>
        <translation>Ihr Label</translation>
    </message>
    <message>
        <source>No source is simple or complex to both of you yet.</source>
        <translation>Noch keine Quelle ist für beide einfach oder komplex.</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>Where both say simple or complex, you agree on %1 of %2. Cohen&apos;s κ: %3. This holds for the sources that you chose to label, not for the survey.</source>
        <translation>Wo beide einfach oder komplex sagen, stimmen Sie bei %1 von %2 überein. Cohens κ: %3. Das gilt für die Quellen, die Sie zum Labeln gewählt haben, nicht für die Durchmusterung.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::CatalogueLink</name>
    <message>
        <source>&amp;Join Catalogue…</source>
        <translation>&amp;Katalog anfügen…</translation>
    </message>
    <message>
        <source>Join Catalogue</source>
        <translation>Katalog anfügen</translation>
    </message>
    <message>
        <source>The columns of an RMTable or a CSV file join the table, each with cat_ before its name, and its Faraday depths are marked on the FDFs.</source>
        <translation>Die Spalten einer RMTable oder CSV-Datei werden mit cat_ vor dem Namen an die Tabelle angefügt, und ihre Faraday-Tiefen werden in den FDFs markiert.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Anfügen</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Name, then position</source>
        <translation>Name, dann Position</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>arcsec</source>
        <translation>arcsec</translation>
    </message>
    <message>
        <source>Choose Catalogue</source>
        <translation>Katalog wählen</translation>
    </message>
    <message>
        <source>&amp;Match by</source>
        <translation>&amp;Abgleich nach</translation>
    </message>
    <message>
        <source>&amp;Within</source>
        <translation>&amp;Radius</translation>
    </message>
    <message>
        <source>Remove Catalogue</source>
        <translation>Katalog entfernen</translation>
    </message>
    <message>
        <source>Joining the catalogue</source>
        <translation>Katalog anfügen</translation>
    </message>
    <message>
        <source>None of these sources is in the catalogue. Check the names, or match within a wider radius.</source>
        <translation>Keine dieser Quellen steht im Katalog. Prüfen Sie die Namen oder vergrößern Sie den Radius.</translation>
    </message>
    <message>
        <source>These sources have no sky positions, and none is in the catalogue by name.</source>
        <translation>Diese Quellen haben keine Himmelspositionen, und keine steht mit Namen im Katalog.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::ChartView</name>
    <message>
        <source>Not labelled</source>
        <translation>Ohne Label</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>Noch nicht gemessen</translation>
    </message>
    <message>
        <source>Colour the sources by</source>
        <translation>Quellen färben nach</translation>
    </message>
    <message>
        <source>Click to choose a source; drag to make a subset. Shift and drag pans.</source>
        <translation>Klicken wählt eine Quelle, Ziehen bildet eine Teilmenge. Umschalt und Ziehen verschiebt.</translation>
    </message>
    <message>
        <source>Sky map</source>
        <translation>Himmelskarte</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>These sources have no sky positions.</source>
        <translation>Diese Quellen haben keine Himmelspositionen.</translation>
    </message>
    <message>
        <source>No source has these values. Choose other columns.</source>
        <translation>Keine Quelle hat diese Werte. Wählen Sie andere Spalten.</translation>
    </message>
    <message>
        <source>log</source>
        <translation>log</translation>
    </message>
    <message>
        <source>Column along the x axis</source>
        <translation>Spalte auf der x-Achse</translation>
    </message>
    <message>
        <source>Logarithmic x axis</source>
        <translation>Logarithmische x-Achse</translation>
    </message>
    <message>
        <source>Column along the y axis</source>
        <translation>Spalte auf der y-Achse</translation>
    </message>
    <message>
        <source>Logarithmic y axis</source>
        <translation>Logarithmische y-Achse</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>Equatorial</source>
        <translation>Äquatorial</translation>
    </message>
    <message>
        <source>Galactic</source>
        <translation>Galaktisch</translation>
    </message>
    <message>
        <source>By verdict</source>
        <translation>Nach Urteil</translation>
    </message>
    <message>
        <source>By label</source>
        <translation>Nach Label</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Right ascension</source>
        <translation>Rektaszension</translation>
    </message>
    <message>
        <source>Declination</source>
        <translation>Deklination</translation>
    </message>
    <message>
        <source>Galactic longitude</source>
        <translation>Galaktische Länge</translation>
    </message>
    <message>
        <source>Galactic latitude</source>
        <translation>Galaktische Breite</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 not drawn</source>
        <translation>%1 nicht gezeigt</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Kein Wert</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>No kind</source>
        <translation>Keine Art</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>Nach Art</translation>
    </message>
</context>
<context>
    <name>verdet::gui::ComparePage</name>
    <message>
        <source>The second model</source>
        <translation>Das zweite Modell</translation>
    </message>
    <message>
        <source>The second classifier</source>
        <translation>Der zweite Klassifikator</translation>
    </message>
    <message>
        <source>Log-odds of complexity, clipped to ±%1</source>
        <translation>Log-Odds der Komplexität, auf ±%1 begrenzt</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Widersprüche</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alle auswählen</translation>
    </message>
    <message>
        <source>Compare the model in use with</source>
        <translation>Aktives Modell vergleichen mit</translation>
    </message>
    <message>
        <source>The comparison was cancelled</source>
        <translation>Der Vergleich wurde abgebrochen</translation>
    </message>
    <message>
        <source>Choose a second model to start again.</source>
        <translation>Wählen Sie ein zweites Modell, um neu zu beginnen.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>S/N</source>
        <translation>S/N</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweites</translation>
    </message>
    <message>
        <source>Select every source on which the two disagree</source>
        <translation>Alle Quellen auswählen, bei denen sich beide widersprechen</translation>
    </message>
    <message>
        <source>Nothing to compare</source>
        <translation>Nichts zu vergleichen</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>Noch nichts zu vergleichen</translation>
    </message>
    <message>
        <source>The comparison starts once every open source is classified.</source>
        <translation>Der Vergleich beginnt, sobald alle geöffneten Quellen klassifiziert sind.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>The second model is classifying the open sources.</source>
        <translation>Das zweite Modell klassifiziert die geöffneten Quellen.</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>Aktiv: %1</translation>
    </message>
    <message>
        <source>Second: %1</source>
        <translation>Zweites: %1</translation>
    </message>
    <message>
        <source>They agree on every source</source>
        <translation>Einig bei jeder Quelle</translation>
    </message>
    <message>
        <source>They disagree on %1 of %2 sources; these are the widest gaps</source>
        <translation>Uneins bei %1 von %2 Quellen; hier die größten Abstände</translation>
    </message>
    <message>
        <source>They disagree on %1 of %2 sources</source>
        <translation>Uneins bei %1 von %2 Quellen</translation>
    </message>
</context>
<context>
    <name>verdet::gui::DemixWorkspace</name>
    <message>
        <source>Open &amp;Measurement Set…</source>
        <translation>&amp;Measurement Set öffnen…</translation>
    </message>
    <message>
        <source>Open a Measurement Set</source>
        <translation>Measurement Set öffnen</translation>
    </message>
    <message>
        <source>Measurement Set…</source>
        <translation>Measurement Set…</translation>
    </message>
    <message>
        <source>Take Patch Names from a &amp;Sky Model…</source>
        <translation>Patch-Namen aus &amp;Himmelsmodell…</translation>
    </message>
    <message>
        <source>Open a Sky Model</source>
        <translation>Himmelsmodell öffnen</translation>
    </message>
    <message>
        <source>Sky models (*.skymodel *.txt);;All files (*)</source>
        <translation>Himmelsmodelle (*.skymodel *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open Trained &amp;Advisers…</source>
        <translation>Trai&amp;nierte Berater öffnen…</translation>
    </message>
    <message>
        <source>Open Trained Advisers</source>
        <translation>Trainierte Berater öffnen</translation>
    </message>
    <message>
        <source>Use the &amp;Built-in Advisers</source>
        <translation>Ein&amp;gebaute Berater verwenden</translation>
    </message>
    <message>
        <source>&amp;Copy Pipeline Lines</source>
        <translation>&amp;Pipeline-Zeilen kopieren</translation>
    </message>
    <message>
        <source>The lines were copied.</source>
        <translation>Die Zeilen wurden kopiert.</translation>
    </message>
    <message>
        <source>&amp;Help on Demixing</source>
        <translation>Hilfe zum &amp;Demixing</translation>
    </message>
    <message>
        <source>Adviser</source>
        <translation>Berater</translation>
    </message>
    <message>
        <source>The network that gives the advice.</source>
        <translation>Das Netz, das die Empfehlung gibt.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The moment of the observation that the sky, the table and the rules show.</source>
        <translation>Der Moment der Beobachtung, den Himmel, Tabelle und Regeln zeigen.</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Empfehlung</translation>
    </message>
    <message>
        <source>What to demix through the observation, and the lines for a pipeline.</source>
        <translation>Was im Lauf der Beobachtung zu demixen ist, und die Zeilen für eine Pipeline.</translation>
    </message>
    <message>
        <source>Every outlier goes through these same rules of the TSK. Choose another in the table, or move the target or the time.</source>
        <translation>Jede Störquelle durchläuft dieselben Regeln des TSK. Wählen Sie eine andere in der Tabelle oder ändern Sie Ziel oder Zeit.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Why the TSK advises as it does for the chosen outlier.</source>
        <translation>Warum das TSK für die gewählte Störquelle so rät.</translation>
    </message>
    <message>
        <source>Subsets</source>
        <translation>Teilmengen</translation>
    </message>
    <message>
        <source>Checks the advice by simulating this moment and calibrating all 32 subsets.</source>
        <translation>Prüft die Empfehlung, indem dieser Moment simuliert und alle 32 Teilmengen kalibriert werden.</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Güte</translation>
    </message>
    <message>
        <source>How the advisers compare with the fixed rules and the search.</source>
        <translation>Die Berater im Vergleich mit den festen Regeln und der Suche.</translation>
    </message>
    <message>
        <source>Paper&apos;s network</source>
        <translation>Netz des Papers</translation>
    </message>
    <message>
        <source>The paper&apos;s TSK: its membership curves, and its conclusions tested.</source>
        <translation>Das TSK des Papers: seine Zugehörigkeitskurven und seine Schlüsse im Test.</translation>
    </message>
    <message>
        <source>Training data</source>
        <translation>Trainingsdaten</translation>
    </message>
    <message>
        <source>How the simulated observations cover the sky.</source>
        <translation>Wie die simulierten Beobachtungen den Himmel abdecken.</translation>
    </message>
    <message>
        <source>Reading the Measurement Set</source>
        <translation>Measurement Set lesen</translation>
    </message>
    <message>
        <source>Reading the sky model</source>
        <translation>Himmelsmodell lesen</translation>
    </message>
    <message>
        <source>Reading the advisers</source>
        <translation>Berater lesen</translation>
    </message>
    <message>
        <source>The target is below the horizon. Move it, or choose another time.</source>
        <translation>Das Ziel steht unter dem Horizont. Verschieben Sie es oder wählen Sie eine andere Zeit.</translation>
    </message>
    <message>
        <source>Simulating this moment, and calibrating every subset…</source>
        <translation>Dieser Moment wird simuliert und jede Teilmenge kalibriert…</translation>
    </message>
    <message>
        <source>Sky Model…</source>
        <translation>Himmelsmodell…</translation>
    </message>
    <message>
        <source>Views of the advice</source>
        <translation>Ansichten der Empfehlung</translation>
    </message>
</context>
<context>
    <name>verdet::gui::Document</name>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Simulating the demo survey</source>
        <translation>Demo-Survey simulieren</translation>
    </message>
    <message>
        <source>No spectra were found.</source>
        <translation>Es wurden keine Spektren gefunden.</translation>
    </message>
    <message>
        <source>%1 is hidden in blind mode.</source>
        <translation>%1 ist im Blindmodus verborgen.</translation>
    </message>
    <message>
        <source>Simulating the demo field</source>
        <translation>Das Demo-Feld wird simuliert</translation>
    </message>
</context>
<context>
    <name>verdet::gui::ExplainWorkspace</name>
    <message>
        <source>Open Spectra…</source>
        <translation>Spektren öffnen…</translation>
    </message>
    <message>
        <source>Try the Demo Survey</source>
        <translation>Demo-Survey ausprobieren</translation>
    </message>
    <message>
        <source>&amp;Previous Feature</source>
        <translation>V&amp;origes Merkmal</translation>
    </message>
    <message>
        <source>&amp;Next Feature</source>
        <translation>Nä&amp;chstes Merkmal</translation>
    </message>
    <message>
        <source>&amp;Copy Explanation</source>
        <translation>&amp;Erklärung kopieren</translation>
    </message>
    <message>
        <source>&amp;Reading an Explanation</source>
        <translation>Eine &amp;Erklärung lesen</translation>
    </message>
    <message>
        <source>Previous Source (K)</source>
        <translation>Vorige Quelle (K)</translation>
    </message>
    <message>
        <source>Next Source (J)</source>
        <translation>Nächste Quelle (J)</translation>
    </message>
    <message>
        <source>Why this verdict</source>
        <translation>Warum dieses Urteil</translation>
    </message>
    <message>
        <source>Fuzzy rules that fire</source>
        <translation>Feuernde Fuzzy-Regeln</translation>
    </message>
    <message>
        <source>Nothing to explain yet</source>
        <translation>Noch nichts zu erklären</translation>
    </message>
    <message>
        <source>Open some spectra, and this page shows why each got its verdict.</source>
        <translation>Öffnen Sie Spektren, dann zeigt diese Seite, warum jedes sein Urteil erhielt.</translation>
    </message>
    <message>
        <source>Hidden in blind mode</source>
        <translation>Im Blindmodus verborgen</translation>
    </message>
    <message>
        <source>Leave blind mode to see what the model thinks, and why.</source>
        <translation>Verlassen Sie den Blindmodus, um zu sehen, was das Modell meint und warum.</translation>
    </message>
    <message>
        <source>No source is chosen</source>
        <translation>Keine Quelle gewählt</translation>
    </message>
    <message>
        <source>Choose one in Vet, and this page shows why it got its verdict.</source>
        <translation>Wählen Sie eine unter „Prüfen“, dann zeigt diese Seite, warum sie ihr Urteil erhielt.</translation>
    </message>
    <message>
        <source>p(complex)</source>
        <translation>p(komplex)</translation>
    </message>
    <message>
        <source>p(complex) %1</source>
        <translation>p(komplex) %1</translation>
    </message>
    <message>
        <source>As really observed, the verdict is “%1”, with p(complex) %2.</source>
        <translation>Wie tatsächlich beobachtet lautet das Urteil „%1“, mit p(komplex) %2.</translation>
    </message>
    <message>
        <source>This is a what-if</source>
        <translation>Dies ist ein Szenario</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Wird simuliert…</translation>
    </message>
    <message>
        <source>Only for a detected source</source>
        <translation>Nur bei einer detektierten Quelle</translation>
    </message>
    <message>
        <source>This verdict is wrong</source>
        <translation>Dieses Urteil ist falsch</translation>
    </message>
    <message>
        <source>Its place among the selected sources, which J and K step through.</source>
        <translation>Ihr Platz unter den ausgewählten Quellen, durch die J und K blättern.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Other views of this source</source>
        <translation>Weitere Ansichten dieser Quelle</translation>
    </message>
    <message>
        <source>Look-alikes</source>
        <translation>Ähnliche Quellen</translation>
    </message>
</context>
<context>
    <name>verdet::gui::Exporting</name>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export S&amp;heets…</source>
        <translation>Datenblä&amp;tter exportieren…</translation>
    </message>
    <message>
        <source>Some sources are not classified yet, so there is nothing whole to export.</source>
        <translation>Einige Quellen sind noch nicht klassifiziert; ein Export wäre unvollständig.</translation>
    </message>
    <message>
        <source>Carry On</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>The last export is still being written.</source>
        <translation>Der letzte Export wird noch geschrieben.</translation>
    </message>
    <message>
        <source>The sources on view, in their order</source>
        <translation>Die gezeigten Quellen, in ihrer Reihenfolge</translation>
    </message>
    <message>
        <source>The selected sources</source>
        <translation>Die ausgewählten Quellen</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Drawing sheets</source>
        <translation>Datenblätter zeichnen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln source(s) written to %1.</source>
        <translation>
            <numerusform>%Ln Quelle wurde in %1 geschrieben.</numerusform>
            <numerusform>%Ln Quellen wurden in %1 geschrieben.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>verdet::gui::FeaturesPage</name>
    <message>
        <source>Regions with few training examples</source>
        <translation>Bereiche mit wenigen Trainingsbeispielen</translation>
    </message>
    <message>
        <source>Simulate More There</source>
        <translation>Dort mehr simulieren</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>The share of the training examples that lie in the region.</source>
        <translation>Der Anteil der Trainingsbeispiele, die im Bereich liegen.</translation>
    </message>
    <message>
        <source>How many of the open sources lie in it.</source>
        <translation>Wie viele der geöffneten Quellen darin liegen.</translation>
    </message>
    <message>
        <source>Train this model again, with more examples in the highlighted region</source>
        <translation>Dieses Modell mit mehr Beispielen im markierten Bereich neu trainieren</translation>
    </message>
    <message>
        <source>No such region was found.</source>
        <translation>Es wurde kein solcher Bereich gefunden.</translation>
    </message>
    <message>
        <source>The model has least to go on here. Choosing a region selects the open sources in it.</source>
        <translation>Hier hat das Modell am wenigsten Anhalt. Die Wahl eines Bereichs wählt die geöffneten Quellen darin aus.</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>adjective: the open sources</comment>
        <translation>Geöffnet</translation>
    </message>
</context>
<context>
    <name>verdet::gui::FigureSaving</name>
    <message>
        <source>Save Fi&amp;gure…</source>
        <translation>Abbildun&amp;g speichern…</translation>
    </message>
    <message>
        <source>The last figure is still being written.</source>
        <translation>Die letzte Abbildung wird noch geschrieben.</translation>
    </message>
    <message>
        <source>Save Figure</source>
        <translation>Abbildung speichern</translation>
    </message>
    <message>
        <source>The FDF, q and u with the fit and its residuals, and the parameters, at a journal&apos;s size. End the name with .pdf or .png.</source>
        <translation>Die FDF, q und u mit dem Fit und seinen Residuen sowie die Parameter, im Format einer Zeitschrift. Der Name endet auf .pdf oder .png.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>One column, 88 mm</source>
        <translation>Eine Spalte, 88 mm</translation>
    </message>
    <message>
        <source>Two columns, 180 mm</source>
        <translation>Zwei Spalten, 180 mm</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Drawing the figure</source>
        <translation>Abbildung wird gezeichnet</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::Filtering</name>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filter</translation>
    </message>
    <message>
        <source>Ne&amp;xt View</source>
        <translation>&amp;Nächste Ansicht</translation>
    </message>
    <message>
        <source>Keep Filter as Su&amp;bset…</source>
        <translation>Filter als &amp;Teilmenge behalten…</translation>
    </message>
    <message>
        <source>Keep &amp;Selection as Subset…</source>
        <translation>&amp;Auswahl als Teilmenge behalten…</translation>
    </message>
    <message>
        <source>Show &amp;Only Selection</source>
        <translation>Nur Aus&amp;wahl zeigen</translation>
    </message>
    <message>
        <source>&amp;Delete This Subset</source>
        <translation>Diese Teilmenge &amp;löschen</translation>
    </message>
    <message>
        <source>Subsets</source>
        <translation>Teilmengen</translation>
    </message>
    <message>
        <source>&amp;Blind Mode</source>
        <translation>&amp;Blindmodus</translation>
    </message>
    <message>
        <source>Blind mode: hide the model&apos;s and colleagues&apos; opinions, and shuffle the list</source>
        <translation>Blindmodus: die Meinungen des Modells und anderer verbergen und die Liste mischen</translation>
    </message>
    <message>
        <source>Character %1: %2</source>
        <translation>Zeichen %1: %2</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>The sources that you had selected.</source>
        <translation>Die Quellen, die Sie ausgewählt hatten.</translation>
    </message>
    <message>
        <source>Type a filter or select some sources first.</source>
        <translation>Geben Sie zuerst einen Filter ein oder wählen Sie Quellen aus.</translation>
    </message>
    <message>
        <source>Show Only These</source>
        <translation>Nur diese zeigen</translation>
    </message>
    <message>
        <source>Keep as Subset…</source>
        <translation>Als Teilmenge…</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
</context>
<context>
    <name>verdet::gui::Fitting</name>
    <message>
        <source>&amp;QU Fits</source>
        <translation>&amp;QU-Fits</translation>
    </message>
    <message>
        <source>Fit models to q and u, and draw the best</source>
        <translation>Modelle an q und u anpassen und das beste zeichnen</translation>
    </message>
    <message>
        <source>QU Mo&amp;dels…</source>
        <translation>QU-Mo&amp;delle…</translation>
    </message>
    <message>
        <source>&amp;Posteriors</source>
        <translation>&amp;Posterior-Verteilungen</translation>
    </message>
    <message>
        <source>Sample the posteriors, for credible intervals and the models&apos; probabilities</source>
        <translation>Die Posterior-Verteilungen abtasten, für Kredibilitätsintervalle und die Wahrscheinlichkeiten der Modelle</translation>
    </message>
    <message>
        <source>Cor&amp;ner Plot</source>
        <translation>Cor&amp;ner-Plot</translation>
    </message>
    <message>
        <source>&amp;Keep This Fit</source>
        <translation>Diesen Fit &amp;behalten</translation>
    </message>
    <message>
        <source>Keep this fit in the project, where it becomes columns and exports</source>
        <translation>Diesen Fit im Projekt behalten, wo er zu Spalten und Exporten wird</translation>
    </message>
    <message>
        <source>Fit and Keep the Se&amp;lection</source>
        <translation>Auswah&amp;l anpassen und behalten</translation>
    </message>
    <message>
        <source>The fit was cancelled.</source>
        <translation>Der Fit wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Fitting q and u</source>
        <translation>q und u fitten</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Anpassen…</translation>
    </message>
    <message>
        <source>This fit is kept in the project.</source>
        <translation>Dieser Fit ist im Projekt gespeichert.</translation>
    </message>
    <message>
        <source>The project keeps another fit, of %1.</source>
        <translation>Das Projekt enthält einen anderen Fit, von %1.</translation>
    </message>
    <message>
        <source>The kept fit was made with other settings or masks, so it is left out of the table.</source>
        <translation>Der gespeicherte Fit entstand mit anderen Einstellungen oder Masken und fehlt deshalb in der Tabelle.</translation>
    </message>
    <message>
        <source>Corner plot</source>
        <translation>Corner-Plot</translation>
    </message>
    <message>
        <source>The last selection is still being fitted.</source>
        <translation>Die letzte Auswahl wird noch angepasst.</translation>
    </message>
    <message>
        <source>Fitting the selection</source>
        <translation>Auswahl wird angepasst</translation>
    </message>
    <message>
        <source>Fits kept: %1, of which poor or not converged: %2. They are in the columns that start with fit_.</source>
        <translation>Gespeicherte Fits: %1, davon schlecht oder nicht konvergiert: %2. Sie stehen in den Spalten, die mit fit_ beginnen.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::InstrumentPage</name>
    <message>
        <source>The telescope&apos;s errors</source>
        <translation>Die Fehler des Teleskops</translation>
    </message>
    <message>
        <source>Save Instrument As…</source>
        <translation>Instrument speichern unter…</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>Typisch</translation>
    </message>
    <message>
        <source>Each source is allowed errors of these sizes before anything counts as complexity. Nothing is subtracted from its spectrum.</source>
        <translation>Jeder Quelle werden Fehler dieser Größe zugestanden, bevor etwas als Komplexität zählt. Von ihrem Spektrum wird nichts abgezogen.</translation>
    </message>
    <message>
        <source>Only when the instrument is learnt from a survey</source>
        <translation>Nur wenn das Instrument aus einer Durchmusterung gelernt wird</translation>
    </message>
    <message>
        <source>Reading a sample of the sources…</source>
        <translation>Eine Stichprobe der Quellen wird gelesen…</translation>
    </message>
    <message>
        <source>Open some spectra, and their telescope is shown here.</source>
        <translation>Öffnen Sie Spektren, dann erscheint hier ihr Teleskop.</translation>
    </message>
    <message>
        <source>These levels were chosen in the settings.</source>
        <translation>Diese Werte wurden in den Einstellungen gewählt.</translation>
    </message>
    <message>
        <source>Learnt from %1 detections, at %2 to %3 MHz.</source>
        <translation>Gelernt aus %1 Detektionen, bei %2 bis %3 MHz.</translation>
    </message>
    <message>
        <source>A typical telescope is assumed. Learning takes %1 detections in one band, and there are %2.</source>
        <translation>Ein typisches Teleskop wird angenommen. Zum Lernen braucht es %1 Detektionen in einem Band, und es gibt %2.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Leakage (% of I)</source>
        <translation>Leakage (% von I)</translation>
    </message>
    <message>
        <source>Ripple (% of I)</source>
        <translation>Welligkeit (% von I)</translation>
    </message>
    <message>
        <source>Its period (MHz)</source>
        <translation>Ihre Periode (MHz)</translation>
    </message>
    <message>
        <source>Steps of angle (°)</source>
        <translation>Winkelstufen (°)</translation>
    </message>
    <message>
        <source>Cross-hand phase (°)</source>
        <translation>Kreuzphase (°)</translation>
    </message>
    <message>
        <source>Scatter of the polarised index</source>
        <translation>Streuung des polarisierten Index</translation>
    </message>
    <message>
        <source>With these allowed for, %1 ± %2 of the detections are complex.</source>
        <translation>Mit diesen Fehlern sind %1 ± %2 der Detektionen komplex.</translation>
    </message>
    <message>
        <source>Save Instrument</source>
        <translation>Instrument speichern</translation>
    </message>
    <message>
        <source>Instruments (*.json);;All files (*)</source>
        <translation>Instrumente (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
</context>
<context>
    <name>verdet::gui::Jobs</name>
    <message>
        <source>There is not enough memory. Open fewer sources, or close other programs.</source>
        <translation>Der Speicher reicht nicht. Öffnen Sie weniger Quellen oder schließen Sie andere Programme.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::LabelImport</name>
    <message>
        <source>&amp;Import Labels…</source>
        <translation>Labels &amp;importieren…</translation>
    </message>
    <message>
        <source>Import Labels</source>
        <translation>Labels importieren</translation>
    </message>
    <message>
        <source>Projects and tables (*.verdet *.csv *.tsv *.fits *.xml *.vot *.h5);;All files (*)</source>
        <translation>Projekte und Tabellen (*.verdet *.csv *.tsv *.fits *.xml *.vot *.h5);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Importing labels</source>
        <translation>Labels importieren</translation>
    </message>
    <message>
        <source>Labelled sources found among yours: %1 of %2. Their labels go in a column of their own, and yours stay as they are.</source>
        <translation>Unter Ihren Quellen gefunden: %1 von %2 mit Label. Diese Labels kommen in eine eigene Spalte; Ihre bleiben unverändert.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Also take those with the same name but other data (%1)</source>
        <translation>Auch die mit gleichem Namen, aber anderen Daten übernehmen (%1)</translation>
    </message>
    <message>
        <source>&amp;Colleague</source>
        <translation>&amp;Person</translation>
    </message>
    <message>
        <source>This replaces the labels in the column %1.</source>
        <translation>Dies ersetzt die Labels in der Spalte %1.</translation>
    </message>
    <message>
        <source>The column will be %1.</source>
        <translation>Die Spalte wird %1 heißen.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::Labelling</name>
    <message>
        <source>Label All &amp;Selected</source>
        <translation>Label für die Aus&amp;wahl</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>Label „%1“</translation>
    </message>
    <message>
        <source>No Label</source>
        <translation>Kein Label</translation>
    </message>
    <message>
        <source>&amp;Clear Label</source>
        <translation>&amp;Label entfernen</translation>
    </message>
    <message>
        <source>Edit &amp;Note</source>
        <translation>Noti&amp;z bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Wieder&amp;holen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Sources changed: %1</source>
        <translation>Geänderte Quellen: %1</translation>
    </message>
    <message>
        <source>no label</source>
        <translation>kein Label</translation>
    </message>
    <message>
        <source>%1: %2, “%3”</source>
        <translation>%1: %2, „%3“</translation>
    </message>
    <message>
        <source>That source was not on view yet, so it was not labelled.</source>
        <translation>Diese Quelle war noch nicht zu sehen und erhielt daher kein Label.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::LabelsPage</name>
    <message>
        <source>Learn from My Labels</source>
        <translation>Aus meinen Labels lernen</translation>
    </message>
    <message>
        <source>Vet These</source>
        <translation>Diese prüfen</translation>
    </message>
    <message>
        <source>What was learnt</source>
        <translation>Was gelernt wurde</translation>
    </message>
    <message>
        <source>Label these next</source>
        <translation>Diese als Nächstes labeln</translation>
    </message>
    <message>
        <source>Agreement with your labels</source>
        <translation>Übereinstimmung mit Ihren Labels</translation>
    </message>
    <message>
        <source>Learn Again</source>
        <translation>Erneut lernen</translation>
    </message>
    <message>
        <source>Start from the built-in model, with your labels as they are now</source>
        <translation>Vom eingebauten Modell ausgehen, mit Ihren jetzigen Labels</translation>
    </message>
    <message>
        <source>Memberships (pale: built in)</source>
        <translation>Zugehörigkeiten (blass: eingebaut)</translation>
    </message>
    <message>
        <source>The feature whose curves are shown</source>
        <translation>Das Merkmal, dessen Kurven gezeigt werden</translation>
    </message>
    <message>
        <source>Those that moved most come first</source>
        <translation>Die am stärksten veränderten stehen zuerst</translation>
    </message>
    <message>
        <source>Label these next: they would teach it most</source>
        <translation>Diese als Nächstes labeln: Sie lehren am meisten</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>S/N</source>
        <translation>S/N</translation>
    </message>
    <message>
        <source>Departure</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>The probability of complexity.</source>
        <translation>Die Wahrscheinlichkeit für Komplexität.</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>Gelernt</translation>
    </message>
    <message>
        <source>List only these sources in Vet</source>
        <translation>Nur diese Quellen in „Prüfen“ auflisten</translation>
    </message>
    <message>
        <source>Hidden in blind mode</source>
        <translation>Im Blindmodus verborgen</translation>
    </message>
    <message>
        <source>Learning…</source>
        <translation>Lernen …</translation>
    </message>
    <message>
        <source>Each fifth of your labels is predicted from the rest.</source>
        <translation>Jedes Fünftel Ihrer Labels wird aus den übrigen vorhergesagt.</translation>
    </message>
    <message>
        <source>Nothing was learnt</source>
        <translation>Nichts wurde gelernt</translation>
    </message>
    <message>
        <source>Teach the model what you mean by complex</source>
        <translation>Bringen Sie dem Modell bei, was Sie unter komplex verstehen</translation>
    </message>
    <message>
        <source>First label some sources simple or complex in Vet, with the keys S and C.</source>
        <translation>Labeln Sie zuerst einige Quellen als einfach oder komplex, mit den Tasten S und C.</translation>
    </message>
    <message>
        <source>Labels of simple or complex so far: %1. The built-in model moves only as far as they justify, and no verdict changes until you adopt it.</source>
        <translation>Bisherige Labels einfach oder komplex: %1. Das eingebaute Modell ändert sich nur so weit, wie sie es rechtfertigen, und kein Urteil ändert sich, bis Sie es übernehmen.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>None of the sources that you labelled simple or complex has a probability.</source>
        <translation>Keine der Quellen, die Sie als einfach oder komplex gelabelt haben, hat eine Wahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>%1: moved by %2</source>
        <translation>%1: um %2 verändert</translation>
    </message>
    <message>
        <source>%1: new</source>
        <translation>%1: neu</translation>
    </message>
    <message>
        <source>Your labels give no firm reason to move, so the built-in model stands.</source>
        <translation>Ihre Labels geben keinen sicheren Grund zur Änderung, daher bleibt das eingebaute Modell.</translation>
    </message>
    <message>
        <source>The model has moved toward your labels, and is in use.</source>
        <translation>Das Modell hat sich Ihren Labels angenähert und wird verwendet.</translation>
    </message>
    <message>
        <source>The model has moved toward your labels. No verdict changes until you use it.</source>
        <translation>Das Modell hat sich Ihren Labels angenähert. Kein Urteil ändert sich, bis Sie es verwenden.</translation>
    </message>
    <message>
        <source>It learnt from %1 labels: %2 simple and %3 complex. Each was predicted without itself, by cross-validation.</source>
        <translation>Es hat aus %1 Labels gelernt: %2 einfach und %3 komplex. Jedes wurde per Kreuzvalidierung ohne sich selbst vorhergesagt.</translation>
    </message>
    <message>
        <source>Left out as unsure, bad or undetected: %1.</source>
        <translation>Als unklar, schlecht oder nicht detektiert ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The model names the same kind as you for %1 of the %2 labels that have one.</source>
        <translation>Das Modell nennt bei %1 der %2 Labels mit einer Art dieselbe wie Sie.</translation>
    </message>
    <message>
        <source>You chose which sources to label, so these figures are not the survey&apos;s accuracy, nor its share of complex sources.</source>
        <translation>Sie haben gewählt, welche Quellen Sie labeln. Diese Zahlen sind daher weder die Genauigkeit für die Durchmusterung noch ihr Anteil komplexer Quellen.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::LearnWorkspace</name>
    <message>
        <source>&amp;Large Type</source>
        <translation>&amp;Große Schrift</translation>
    </message>
    <message>
        <source>Large type, for a projector</source>
        <translation>Große Schrift, für einen Projektor</translation>
    </message>
    <message>
        <source>&amp;Teaching with Learn</source>
        <translation>&amp;Unterrichten mit „Lernen“</translation>
    </message>
</context>
<context>
    <name>verdet::gui::MainWindow</name>
    <message>
        <source>Finds the polarised sources that are Faraday complex, and shows why.</source>
        <translation>Findet die polarisierten Quellen, die Faraday-komplex sind, und zeigt, warum.</translation>
    </message>
    <message>
        <source>Spectra, folders of them, or a project.</source>
        <translation>Spektren, Ordner davon oder ein Projekt.</translation>
    </message>
    <message>
        <source>Open the simulated demo survey.</source>
        <translation>Den simulierten Demo-Survey öffnen.</translation>
    </message>
    <message>
        <source>light, dark or system.</source>
        <translation>light, dark oder system.</translation>
    </message>
    <message>
        <source>The window&apos;s size, such as 1366x768.</source>
        <translation>Die Fenstergröße, etwa 1366x768.</translation>
    </message>
    <message>
        <source>Wait for the results, write one PNG for each workspace, and exit. It needs no display, uses the default settings, and takes the demo survey if given no files.</source>
        <translation>Auf die Ergebnisse warten, je Arbeitsbereich ein PNG schreiben und beenden. Braucht kein Display, nutzt die Standardeinstellungen und ohne Dateien den Demo-Survey.</translation>
    </message>
    <message>
        <source>With --screenshots, add a PNG for each page of each workspace.</source>
        <translation>Mit --screenshots zusätzlich ein PNG für jede Seite jedes Arbeitsbereichs.</translation>
    </message>
    <message>
        <source>With --screenshots, show the source of this name.</source>
        <translation>Mit --screenshots die Quelle dieses Namens zeigen.</translation>
    </message>
    <message>
        <source>The theme is light, dark or system.</source>
        <translation>Das Farbschema ist light, dark oder system.</translation>
    </message>
    <message>
        <source>Give the size as 1366x768.</source>
        <translation>Geben Sie die Größe wie 1366x768 an.</translation>
    </message>
    <message>
        <source>There is no workspace named %1.</source>
        <translation>Es gibt keinen Arbeitsbereich namens %1.</translation>
    </message>
    <message>
        <source>There is no display. Use verdet-cli, or verdet --screenshots DIR.</source>
        <translation>Es gibt kein Display. Verwenden Sie verdet-cli oder verdet --screenshots DIR.</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Arbeitsbereiche</translation>
    </message>
    <message>
        <source>The remembered settings cannot be used, so the defaults are back. %1</source>
        <translation>Die gemerkten Einstellungen sind nicht nutzbar, daher gelten wieder die Standardwerte. %1</translation>
    </message>
    <message>
        <source>Open Spectra or a Project</source>
        <translation>Spektren oder Projekt öffnen</translation>
    </message>
    <message>
        <source>Open a Folder of Spectra</source>
        <translation>Ordner mit Spektren öffnen</translation>
    </message>
    <message>
        <source>Demo survey (simulated)</source>
        <translation>Demo-Survey (simuliert)</translation>
    </message>
    <message>
        <source>%1 files could not be read. The first: %2</source>
        <translation>%1 Dateien ließen sich nicht lesen. Die erste: %2</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>Open the &amp;Demo Survey</source>
        <translation>&amp;Demo-Survey öffnen</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>Farbs&amp;chema</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>&amp;Quelle</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Nächste</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Vorige</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alle auswählen</translation>
    </message>
    <message>
        <source>Copy the Name</source>
        <translation>Namen kopieren</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keys and Plots</source>
        <translation>&amp;Tasten und Diagramme</translation>
    </message>
    <message>
        <source>&amp;About Verdet</source>
        <translation>Über &amp;Verdet</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>No source is named %1.</source>
        <translation>Keine Quelle heißt %1.</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>Sp&amp;rache</translation>
    </message>
    <message>
        <source>The language changes when Verdet next starts.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Verdet.</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1 (maschinell übersetzt)</translation>
    </message>
    <message>
        <source>en, de or es. German and Spanish are machine-translated.</source>
        <translation>en, de oder es. Deutsch und Spanisch sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>The language is en, de or es.</source>
        <translation>Die Sprache ist en, de oder es.</translation>
    </message>
    <message>
        <source>Show only, or start in: vet, explain, model, demix or learn.</source>
        <translation>Nur dies zeigen oder hier beginnen: vet, explain, model, demix oder learn.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Something is still being written. If you quit now, it is dropped, and any file that it would have replaced stays as it was.</source>
        <translation>Es wird noch geschrieben. Wenn Sie jetzt beenden, wird das verworfen, und eine Datei, die ersetzt worden wäre, bleibt unverändert.</translation>
    </message>
    <message>
        <source>Quit Now</source>
        <translation>Jetzt beenden</translation>
    </message>
    <message>
        <source>The writing has ended.</source>
        <translation>Das Schreiben ist beendet.</translation>
    </message>
    <message>
        <source>Write a figure of each source, and exit. Add --help for its options.</source>
        <translation>Für jede Quelle eine Abbildung schreiben und beenden. Mit --help erscheinen die Optionen dazu.</translation>
    </message>
    <message>
        <source>Open the Demo F&amp;ield</source>
        <translation>Demo-&amp;Feld öffnen</translation>
    </message>
</context>
<context>
    <name>verdet::gui::Manual</name>
    <message>
        <source>Verdet Manual</source>
        <translation>Verdet-Handbuch (englisch)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Finds the polarised radio sources that are Faraday complex, and shows why.</source>
        <translation>Findet die polarisierten Radioquellen, die Faraday-komplex sind, und zeigt, warum.</translation>
    </message>
    <message>
        <source>Verdet is free software, without any warranty, under the GNU General Public License, version 3 or later. The manual cites the papers whose methods it uses.</source>
        <translation>Verdet ist freie Software, ohne jede Gewährleistung, unter der GNU General Public License, Version 3 oder später. Das Handbuch zitiert die Arbeiten, deren Methoden es verwendet.</translation>
    </message>
    <message>
        <source>Running on Qt %1.</source>
        <translation>Läuft mit Qt %1.</translation>
    </message>
    <message>
        <source>About Verdet</source>
        <translation>Über Verdet</translation>
    </message>
    <message>
        <source>The German and Spanish texts are machine-translated.</source>
        <translation>Die deutschen und spanischen Texte sind maschinell übersetzt.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::MapView</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Magnetic field</source>
        <translation>Magnetfeld</translation>
    </message>
    <message>
        <source>What the map shows</source>
        <translation>Was die Karte zeigt</translation>
    </message>
    <message>
        <source>Click any pixel to see its spectrum. Scroll to zoom.</source>
        <translation>Ein Klick auf ein Pixel zeigt sein Spektrum. Das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>Mapping was cancelled. It starts again with the next source.</source>
        <translation>Das Kartieren wurde abgebrochen. Es beginnt mit der nächsten Quelle erneut.</translation>
    </message>
    <message>
        <source>RM</source>
        <translation>RM</translation>
    </message>
    <message>
        <source>Polarised intensity</source>
        <translation>Polarisierte Intensität</translation>
    </message>
    <message>
        <source>Polarised fraction</source>
        <translation>Polarisationsgrad</translation>
    </message>
    <message>
        <source>p(complex)</source>
        <translation>p(komplex)</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Stokes I</source>
        <translation>Stokes I</translation>
    </message>
    <message>
        <source>S/N</source>
        <translation>S/N</translation>
    </message>
    <message>
        <source>Intrinsic angle</source>
        <translation>Intrinsischer Winkel</translation>
    </message>
    <message>
        <source>Error of RM</source>
        <translation>Fehler des RM</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Judging every pixel…</source>
        <translation>Jedes Pixel wird beurteilt…</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>Kartieren</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
</context>
<context>
    <name>verdet::gui::ModelPage</name>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>The model has not been tried</source>
        <translation>Das Modell wurde nicht erprobt</translation>
    </message>
    <message>
        <source>Trying the model…</source>
        <translation>Das Modell wird erprobt…</translation>
    </message>
    <message>
        <source>Sources that it was not trained on are being simulated and classified.</source>
        <translation>Quellen, an denen es nicht trainiert wurde, werden simuliert und klassifiziert.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::ModelState</name>
    <message>
        <source>Evidence (built in)</source>
        <translation>Evidenz (eingebaut)</translation>
    </message>
    <message>
        <source>The paper&apos;s</source>
        <translation>Das des Papers</translation>
    </message>
    <message>
        <source>The simulation was cancelled.</source>
        <translation>Die Simulation wurde abgebrochen.</translation>
    </message>
    <message>
        <source>No source that is simulated for this model can be measured.</source>
        <translation>Keine für dieses Modell simulierte Quelle lässt sich messen.</translation>
    </message>
    <message>
        <source>Trying the model on simulated sources</source>
        <translation>Modell an simulierten Quellen erproben</translation>
    </message>
    <message>
        <source>The model&apos;s opinion of the open sources is hidden while you vet blind.</source>
        <translation>Die Meinung des Modells zu den geöffneten Quellen ist verborgen, solange Sie blind prüfen.</translation>
    </message>
    <message>
        <source>Open spectra or the demo survey to see your own sources here.</source>
        <translation>Öffnen Sie Spektren oder den Demo-Survey, um hier Ihre Quellen zu sehen.</translation>
    </message>
    <message>
        <source>The open sources appear as they are classified.</source>
        <translation>Die geöffneten Quellen erscheinen, sobald sie klassifiziert sind.</translation>
    </message>
    <message>
        <source>None of the open sources is detected, so none has a probability.</source>
        <translation>Keine der geöffneten Quellen ist detektiert, also hat keine eine Wahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>p(complex) = %1</source>
        <translation>p(komplex) = %1</translation>
    </message>
    <message>
        <source>No open source is there.</source>
        <translation>Dort liegt keine geöffnete Quelle.</translation>
    </message>
    <message>
        <source>Sources selected: %1</source>
        <translation>Ausgewählte Quellen: %1</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Set its verdicts beside those of the model in use</source>
        <translation>Seine Urteile neben die des aktiven Modells stellen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Write a model file, which the command line can use too</source>
        <translation>Eine Modelldatei schreiben, die auch die Kommandozeile nutzen kann</translation>
    </message>
    <message>
        <source>Use This Model</source>
        <translation>Modell verwenden</translation>
    </message>
    <message>
        <source>Classify the open sources with it</source>
        <translation>Die geöffneten Quellen damit klassifizieren</translation>
    </message>
</context>
<context>
    <name>verdet::gui::ModelWorkspace</name>
    <message>
        <source>Views of the model</source>
        <translation>Ansichten des Modells</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Do my sources look like those that the model learned from?</source>
        <translation>Ähneln meine Quellen denen, an denen das Modell gelernt hat?</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Güte</translation>
    </message>
    <message>
        <source>How often is it right, and where is it wrong?</source>
        <translation>Wie oft liegt es richtig, und wo falsch?</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>What does it rely on?</source>
        <translation>Worauf stützt es sich?</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>How does the fuzzy classifier decide?</source>
        <translation>Wie entscheidet der Fuzzy-Klassifikator?</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Make a model for my band</source>
        <translation>Ein Modell für mein Band erstellen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Where do two models disagree?</source>
        <translation>Wo widersprechen sich zwei Modelle?</translation>
    </message>
    <message>
        <source>Open Model…</source>
        <translation>Modell öffnen…</translation>
    </message>
    <message>
        <source>Save Model As…</source>
        <translation>Modell speichern unter…</translation>
    </message>
    <message>
        <source>The model in use</source>
        <translation>Das aktive Modell</translation>
    </message>
    <message>
        <source>The classifier in use</source>
        <translation>Der aktive Klassifikator</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>A source is called complex at this probability or above, in every workspace.</source>
        <translation>Ab dieser Wahrscheinlichkeit gilt eine Quelle als komplex, in jedem Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Verdet models (*.json);;All files (*)</source>
        <translation>Verdet-Modelle (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open Model</source>
        <translation>Modell öffnen</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save Model</source>
        <translation>Modell speichern</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Teleskop</translation>
    </message>
    <message>
        <source>What is put down to the telescope, and why?</source>
        <translation>Was wird dem Teleskop zugeschrieben, und warum?</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>What do I mean by complex?</source>
        <translation>Was verstehe ich unter komplex?</translation>
    </message>
    <message>
        <source>Learn from My Labels</source>
        <translation>Aus meinen Labels lernen</translation>
    </message>
</context>
<context>
    <name>verdet::gui::PaperPage</name>
    <message>
        <source>Elevation</source>
        <translation>Elevation</translation>
    </message>
    <message>
        <source>Azimuth</source>
        <translation>Azimut</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Membership curves</source>
        <translation>Zugehörigkeitskurven</translation>
    </message>
    <message>
        <source>The inputs whose membership curves are shown.</source>
        <translation>Die Eingaben, deren Zugehörigkeitskurven gezeigt werden.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::PerformancePage</name>
    <message>
        <source>Scores on held-out sources, at p = 0.5</source>
        <translation>Kennzahlen auf Testquellen, bei p = 0,5</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>Eingestuft</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>Wahrheit</translation>
    </message>
    <message>
        <source>%1 on %2 simulated sources, at p = %3</source>
        <translation>%1 an %2 simulierten Quellen, bei p = %3</translation>
    </message>
    <message>
        <source>Not complex</source>
        <translation>Nicht komplex</translation>
    </message>
    <message>
        <source>At your threshold of %1, %2 finds %3 of the complex sources, and calls %4 of the simple ones complex.</source>
        <translation>Bei Ihrer Schwelle von %1 findet %2 %3 der komplexen Quellen und nennt %4 der einfachen komplex.</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Simulated sources in this cell: %1. They can be opened in place of the current survey, to see what they look like.</source>
        <translation>Simulierte Quellen in dieser Zelle: %1. Sie lassen sich anstelle des aktuellen Surveys öffnen und ansehen.</translation>
    </message>
    <message>
        <source>Open the First %1</source>
        <translation>Die ersten %1 öffnen</translation>
    </message>
    <message>
        <source>Open Them</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>verdet::gui::Preparing</name>
    <message>
        <source>&amp;Join Bands</source>
        <translation>Bänder &amp;verbinden</translation>
    </message>
    <message>
        <source>Subtract a Fore&amp;ground RM…</source>
        <translation>Vorder&amp;grund-RM abziehen…</translation>
    </message>
    <message>
        <source>Change It…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Some spectra seem to be of one source in different bands.</source>
        <translation>Einige Spektren scheinen zu einer Quelle in verschiedenen Bändern zu gehören.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Anfügen</translation>
    </message>
    <message>
        <source>Subtract a Foreground RM</source>
        <translation>Vordergrund-RM abziehen</translation>
    </message>
    <message>
        <source>An ionospheric or Galactic RM is subtracted from every depth and angle. Give a number in rad m⁻² or choose a column. Leave it blank to subtract nothing.</source>
        <translation>Ein ionosphärisches oder galaktisches RM wird von jeder Tiefe und jedem Winkel abgezogen. Geben Sie eine Zahl in rad m⁻² an oder wählen Sie eine Spalte. Bleibt das Feld leer, wird nichts abgezogen.</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Abziehen</translation>
    </message>
    <message>
        <source>Foreground RM</source>
        <translation>Vordergrund-RM</translation>
    </message>
    <message>
        <source>This is neither a number nor a column.</source>
        <translation>Das ist weder eine Zahl noch eine Spalte.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::ProjectCommands</name>
    <message>
        <source>A project opens alone, so the other files were left.</source>
        <translation>Ein Projekt wird allein geöffnet, die übrigen Dateien wurden ausgelassen.</translation>
    </message>
    <message>
        <source>Open &amp;Project…</source>
        <translation>&amp;Projekt öffnen…</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unnamed Work…</source>
        <translation>Unbenannte Arbeit &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>Re&amp;link Inputs…</source>
        <translation>Eingaben neu &amp;verknüpfen…</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Projekt speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Verdet projects (*.verdet)</source>
        <translation>Verdet-Projekte (*.verdet)</translation>
    </message>
    <message>
        <source>Every change is saved as you make it.</source>
        <translation>Jede Änderung wird sofort gespeichert.</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>A project with this name exists. Replace it?</source>
        <translation>Ein Projekt dieses Namens gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Saved. From now on every change goes to %1.</source>
        <translation>Gespeichert. Ab jetzt geht jede Änderung in %1.</translation>
    </message>
    <message>
        <source>That project is open already.</source>
        <translation>Dieses Projekt ist bereits geöffnet.</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Checking the inputs</source>
        <translation>Eingaben prüfen</translation>
    </message>
    <message>
        <source>You are working on an unnamed copy, which leaves it as it is.</source>
        <translation>Sie arbeiten an einer unbenannten Kopie; das Original bleibt unverändert.</translation>
    </message>
    <message>
        <source>Save Project As…</source>
        <translation>Projekt speichern unter…</translation>
    </message>
    <message>
        <source>Your unnamed work on %1 was kept (%2).</source>
        <translation>Ihre unbenannte Arbeit an %1 wurde aufbewahrt (%2).</translation>
    </message>
    <message>
        <source>Recover It</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Save Projec&amp;t</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
</context>
<context>
    <name>verdet::gui::ProjectKeeper</name>
    <message>
        <source>Changed since the project was last open: %1.</source>
        <translation>Geändert, seit das Projekt zuletzt offen war: %1.</translation>
    </message>
    <message>
        <source>No label is affected.</source>
        <translation>Kein Label ist betroffen.</translation>
    </message>
    <message numerus="yes">
        <source>The data of %n labelled source(s) have changed, so those labels are held back.</source>
        <translation>
            <numerusform>Die Daten von %n Quelle mit Label haben sich geändert, daher wird das Label zurückgehalten.</numerusform>
            <numerusform>Die Daten von %n Quellen mit Label haben sich geändert, daher werden diese Labels zurückgehalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n labelled source(s) cannot be found; the project keeps those labels.</source>
        <translation>
            <numerusform>%n Quelle mit Label ist nicht auffindbar; das Projekt behält das Label.</numerusform>
            <numerusform>%n Quellen mit Label sind nicht auffindbar; das Projekt behält diese Labels.</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply Them by Name</source>
        <translation>Nach Namen zuordnen</translation>
    </message>
    <message>
        <source>Save Project As…</source>
        <translation>Projekt speichern unter…</translation>
    </message>
    <message>
        <source>The last change is still being made.</source>
        <translation>Die letzte Änderung läuft noch.</translation>
    </message>
    <message>
        <source>At most %1 sources can be changed at once. Select fewer, or describe them with a filter.</source>
        <translation>Höchstens %1 Quellen lassen sich auf einmal ändern. Wählen Sie weniger aus oder beschreiben Sie sie mit einem Filter.</translation>
    </message>
    <message>
        <source>Changing the sources</source>
        <translation>Quellen werden geändert</translation>
    </message>
    <message>
        <source>The change was not made, because another survey is being opened.</source>
        <translation>Die Änderung unterblieb, weil gerade eine andere Durchmusterung geöffnet wird.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::ReadingHelp</name>
    <message>
        <source>Assign Colu&amp;mns…</source>
        <translation>Sp&amp;alten zuordnen…</translation>
    </message>
    <message>
        <source>Open C&amp;ubes…</source>
        <translation>Wü&amp;rfel öffnen…</translation>
    </message>
    <message>
        <source>Open Cubes</source>
        <translation>Würfel öffnen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Cubes</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Positionen</translation>
    </message>
    <message>
        <source>Choose Cubes</source>
        <translation>Würfel wählen</translation>
    </message>
    <message>
        <source>FITS files (*.fits *.fit *.fits.gz);;All files (*)</source>
        <translation>FITS-Dateien (*.fits *.fit *.fits.gz);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose Q and U cubes (I is optional), one IQUV cube, or an image for each channel. Without a table of positions, Verdet lists the polarised peaks that it finds.</source>
        <translation>Wählen Sie Q- und U-Würfel (I ist optional), einen IQUV-Würfel oder ein Bild für jeden Kanal. Ohne Positionstabelle listet Verdet die polarisierten Maxima auf, die es findet.</translation>
    </message>
    <message>
        <source>The peaks in the cubes</source>
        <translation>Die Maxima in den Würfeln</translation>
    </message>
    <message>
        <source>Frequencies</source>
        <translation>Frequenzen</translation>
    </message>
    <message>
        <source>A list beside the cubes, or their headers</source>
        <translation>Eine Liste neben den Würfeln oder ihre Header</translation>
    </message>
</context>
<context>
    <name>verdet::gui::RecentFiles</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
</context>
<context>
    <name>verdet::gui::RegretPage</name>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
</context>
<context>
    <name>verdet::gui::RulesPage</name>
    <message>
        <source>The fuzzy classifier&apos;s rules</source>
        <translation>Die Regeln des Fuzzy-Klassifikators</translation>
    </message>
    <message>
        <source>p(complex)</source>
        <translation>p(komplex)</translation>
    </message>
    <message>
        <source>Shares and histograms are of simulated sources.</source>
        <translation>Anteile und Histogramme gelten für simulierte Quellen.</translation>
    </message>
    <message>
        <source>Firing and marks are for %1.</source>
        <translation>Feuerstärken und Marken gelten für %1.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::Run</name>
    <message>
        <source>Classifying</source>
        <translation>Klassifizieren</translation>
    </message>
</context>
<context>
    <name>verdet::gui::SampLink</name>
    <message>
        <source>Link to TOPCAT and Aladin (SAMP)</source>
        <translation>Verbindung zu TOPCAT und Aladin (SAMP)</translation>
    </message>
    <message>
        <source>&amp;Connect to the Hub</source>
        <translation>Mit dem Hub &amp;verbinden</translation>
    </message>
    <message>
        <source>Send the Sources on &amp;View</source>
        <translation>Angezeigte &amp;Quellen senden</translation>
    </message>
    <message>
        <source>Send the &amp;Selection</source>
        <translation>&amp;Auswahl senden</translation>
    </message>
    <message>
        <source>&amp;Point at the Current Source</source>
        <translation>Auf die aktuelle Quelle &amp;zeigen</translation>
    </message>
    <message>
        <source>The table was not opened.</source>
        <translation>Die Tabelle wurde nicht geöffnet.</translation>
    </message>
    <message>
        <source>Connected to the SAMP hub.</source>
        <translation>Mit dem SAMP-Hub verbunden.</translation>
    </message>
    <message numerus="yes">
        <source>Sent to %Ln program(s).</source>
        <translation>
            <numerusform>An %Ln Programm gesendet.</numerusform>
            <numerusform>An %Ln Programme gesendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>No program at the SAMP hub takes this.</source>
        <translation>Kein Programm am SAMP-Hub nimmt das an.</translation>
    </message>
    <message>
        <source>Some sources are not classified yet. Send them when they are.</source>
        <translation>Einige Quellen sind noch nicht klassifiziert. Senden Sie sie danach.</translation>
    </message>
    <message>
        <source>Sending the table</source>
        <translation>Tabelle wird gesendet</translation>
    </message>
    <message>
        <source>Verdet does not have this table.</source>
        <translation>Verdet hat diese Tabelle nicht.</translation>
    </message>
    <message>
        <source>No open source belongs to these rows.</source>
        <translation>Zu diesen Zeilen gehört keine geöffnete Quelle.</translation>
    </message>
    <message>
        <source>A table was sent by SAMP, but %1 is not a local file. Save the table, and open that.</source>
        <translation>Per SAMP kam eine Tabelle, aber %1 ist keine lokale Datei. Speichern Sie die Tabelle und öffnen Sie die Datei.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>The table that was sent holds no spectra. Open spectra first, to join it to them.</source>
        <translation>Die gesendete Tabelle enthält keine Spektren. Öffnen Sie zuerst Spektren, um sie damit zu verknüpfen.</translation>
    </message>
    <message>
        <source>Joining the catalogue</source>
        <translation>Katalog anfügen</translation>
    </message>
    <message>
        <source>None of the open sources is in the table that was sent.</source>
        <translation>Keine der geöffneten Quellen steht in der gesendeten Tabelle.</translation>
    </message>
    <message>
        <source>Replace the Catalogue</source>
        <translation>Katalog ersetzen</translation>
    </message>
</context>
<context>
    <name>verdet::gui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The evidence model works at any S/N. The paper&apos;s calls most faint sources complex.</source>
        <translation>Das Evidenzmodell funktioniert bei jedem S/N. Das des Papers nennt die meisten schwachen Quellen komplex.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidenz</translation>
    </message>
    <message>
        <source>The paper&apos;s, trained for each band</source>
        <translation>Das des Papers, je Band trainiert</translation>
    </message>
    <message>
        <source>Model from a File…</source>
        <translation>Modell aus Datei…</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>Every model holds all four classifiers.</source>
        <translation>Jedes Modell enthält alle vier Klassifikatoren.</translation>
    </message>
    <message>
        <source>The model&apos;s default</source>
        <translation>Standard des Modells</translation>
    </message>
    <message>
        <source>Complex from</source>
        <translation>Komplex ab</translation>
    </message>
    <message>
        <source>A source with this probability or more is complex.</source>
        <translation>Eine Quelle mit mindestens dieser Wahrscheinlichkeit ist komplex.</translation>
    </message>
    <message>
        <source>Simple up to</source>
        <translation>Einfach bis</translation>
    </message>
    <message>
        <source>A source with this probability or less is simple. Between the two it is uncertain.</source>
        <translation>Eine Quelle mit höchstens dieser Wahrscheinlichkeit ist einfach. Dazwischen ist sie unsicher.</translation>
    </message>
    <message>
        <source>Prior share complex</source>
        <translation>Prior-Anteil komplex</translation>
    </message>
    <message>
        <source>The share of sources that you expect to be complex, before looking at any.</source>
        <translation>Der Anteil der Quellen, den Sie vorab für komplex halten.</translation>
    </message>
    <message>
        <source>Undetected below S/N</source>
        <translation>Undetektiert unter S/N</translation>
    </message>
    <message>
        <source>A source whose peak is fainter gets no probability.</source>
        <translation>Eine Quelle mit schwächerem Peak erhält keine Wahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>Flagged below S/N</source>
        <translation>Flag unter S/N</translation>
    </message>
    <message>
        <source>A source whose peak is fainter gets the flag low_snr.</source>
        <translation>Eine Quelle mit schwächerem Peak erhält das Flag low_snr.</translation>
    </message>
    <message>
        <source>Mask outliers and check the error bars</source>
        <translation>Ausreißer maskieren und Fehlerbalken prüfen</translation>
    </message>
    <message>
        <source>Without this, channels and error bars are taken as given, as in RM-Tools.</source>
        <translation>Andernfalls werden Kanäle und Fehlerbalken unverändert übernommen, wie in RM-Tools.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>How channels are weighted in RM synthesis.</source>
        <translation>Wie Kanäle in der RM-Synthese gewichtet werden.</translation>
    </message>
    <message>
        <source>Inverse variance</source>
        <translation>Inverse Varianz</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Gleichmäßig</translation>
    </message>
    <message>
        <source>Largest depth</source>
        <translation>Größte Tiefe</translation>
    </message>
    <message>
        <source>The FDF runs from minus this depth to plus this depth.</source>
        <translation>Die FDF reicht von minus bis plus dieser Tiefe.</translation>
    </message>
    <message>
        <source>The band&apos;s whole range</source>
        <translation>Ganzer Bereich des Bands</translation>
    </message>
    <message>
        <source>Depth step</source>
        <translation>Tiefenschritt</translation>
    </message>
    <message>
        <source>The distance between samples of the FDF.</source>
        <translation>Der Abstand zwischen den Stützstellen der FDF.</translation>
    </message>
    <message>
        <source>A tenth of the RMSF</source>
        <translation>Ein Zehntel der RMSF</translation>
    </message>
    <message>
        <source>RM-CLEAN down to</source>
        <translation>RM-CLEAN bis</translation>
    </message>
    <message>
        <source>RM-CLEAN stops at this multiple of the FDF&apos;s noise.</source>
        <translation>RM-CLEAN endet bei diesem Vielfachen des Rauschens der FDF.</translation>
    </message>
    <message>
        <source>Leakage</source>
        <translation>Leakage</translation>
    </message>
    <message>
        <source>% of Stokes I</source>
        <translation>% von Stokes I</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Leave depths out of the peak search</source>
        <translation>Tiefen von der Peaksuche ausnehmen</translation>
    </message>
    <message>
        <source>Use this to pass over instrumental polarisation near depth 0.</source>
        <translation>Damit übergehen Sie instrumentelle Polarisation nahe der Tiefe 0.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Choose a Model</source>
        <translation>Modell wählen</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Teleskop</translation>
    </message>
    <message>
        <source>The errors that are allowed for. Learning them takes 200 detections in a band; with fewer, a typical telescope is assumed.</source>
        <translation>Die Fehler, die berücksichtigt werden. Sie zu lernen braucht 200 Detektionen in einem Band; bei weniger wird ein typisches Teleskop angenommen.</translation>
    </message>
    <message>
        <source>Learn from the survey</source>
        <translation>Aus der Durchmusterung lernen</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>Ideal</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>Typisch</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Schlecht</translation>
    </message>
    <message>
        <source>Instrument from a File…</source>
        <translation>Instrument aus einer Datei…</translation>
    </message>
    <message>
        <source>The usual leakage, if you know it. It replaces the telescope&apos;s level, unless a file gives its own.</source>
        <translation>Die übliche Leakage, falls bekannt. Sie ersetzt den Wert des Teleskops, sofern eine Datei keinen eigenen angibt.</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Aus einer Datei</translation>
    </message>
    <message>
        <source>Choose an Instrument</source>
        <translation>Instrument wählen</translation>
    </message>
</context>
<context>
    <name>verdet::gui::SourcePanel</name>
    <message>
        <source>&amp;Whole Depth Range</source>
        <translation>&amp;Ganzer Tiefenbereich</translation>
    </message>
    <message>
        <source>&amp;Reset All Plots</source>
        <translation>Alle Diagramme &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Mask Frequencies…</source>
        <translation>Frequenzen &amp;maskieren…</translation>
    </message>
    <message>
        <source>&amp;Unmask All Channels</source>
        <translation>Alle Kanäle &amp;demaskieren</translation>
    </message>
    <message>
        <source>Unmask all channels. To mask some, drag over them in a spectrum</source>
        <translation>Alle Kanäle demaskieren. Zum Maskieren in einem Spektrum darüberziehen</translation>
    </message>
    <message>
        <source>Masked channels: %1. Ctrl and drag brings some back, and Shift+M all.</source>
        <translation>Maskierte Kanäle: %1. Strg und Ziehen holt einige zurück, Umschalt+M alle.</translation>
    </message>
    <message>
        <source>Mask Frequencies</source>
        <translation>Frequenzen maskieren</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Bis</translation>
    </message>
    <message>
        <source>This source&apos;s channels in the range are left out, and it is judged again.</source>
        <translation>Die Kanäle dieser Quelle in dem Bereich werden ausgelassen, und sie wird neu beurteilt.</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maskieren</translation>
    </message>
    <message>
        <source>Unmask the Selection</source>
        <translation>Masken der Auswahl aufheben</translation>
    </message>
    <message>
        <source>Only the channels of a listed source can be masked.</source>
        <translation>Nur die Kanäle einer aufgelisteten Quelle lassen sich maskieren.</translation>
    </message>
    <message>
        <source>In &amp;all %1 selected sources</source>
        <translation>In &amp;allen %1 ausgewählten Quellen</translation>
    </message>
    <message>
        <source>The last change is still being made.</source>
        <translation>Die letzte Änderung läuft noch.</translation>
    </message>
    <message>
        <source>Changing the sources</source>
        <translation>Quellen werden geändert</translation>
    </message>
    <message>
        <source>Sources masked: %1.</source>
        <translation>Maskierte Quellen: %1.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::SourcesPage</name>
    <message>
        <source>Second opinion</source>
        <translation>Zweitmeinung</translation>
    </message>
    <message>
        <source>What the model&apos;s verdicts are set against</source>
        <translation>Womit die Urteile des Modells verglichen werden</translation>
    </message>
    <message>
        <source>Verdicts on the open sources, against a second opinion</source>
        <translation>Urteile zu den geöffneten Quellen und eine Zweitmeinung</translation>
    </message>
    <message>
        <source>The model&apos;s verdict</source>
        <translation>Urteil des Modells</translation>
    </message>
</context>
<context>
    <name>verdet::gui::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Resume Classifying</source>
        <translation>Weiter klassifizieren</translation>
    </message>
    <message>
        <source>&amp;Messages…</source>
        <translation>&amp;Meldungen…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modell: %1</translation>
    </message>
    <message>
        <source>changed settings</source>
        <translation>geänderte Einstellungen</translation>
    </message>
    <message>
        <source>Messages: %1</source>
        <translation>Meldungen: %1</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>The model, the classifier and the telescope&apos;s leakage in use. Click for the settings.</source>
        <translation>Modell, Klassifikator und Leakage des Teleskops in Gebrauch. Klicken Sie für die Einstellungen.</translation>
    </message>
    <message>
        <source>leakage %1, learnt</source>
        <translation>Leakage %1, gelernt</translation>
    </message>
    <message>
        <source>leakage %1, assumed</source>
        <translation>Leakage %1, angenommen</translation>
    </message>
</context>
<context>
    <name>verdet::gui::TrainPage</name>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Loss while training</source>
        <translation>Verlust beim Training</translation>
    </message>
    <message>
        <source>Steps, or trees for XGBoost</source>
        <translation>Schritte, bei XGBoost Bäume</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>Kreuzentropie</translation>
    </message>
    <message>
        <source>Training was cancelled.</source>
        <translation>Das Training wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Train a model on simulated sources</source>
        <translation>Modell an simulierten Quellen trainieren</translation>
    </message>
    <message>
        <source>Progress of training</source>
        <translation>Fortschritt des Trainings</translation>
    </message>
    <message>
        <source>Fitting the classifiers…</source>
        <translation>Klassifikatoren werden angepasst…</translation>
    </message>
    <message>
        <source>Too few of the simulated sources could be measured. Choose more sources, or another band.</source>
        <translation>Zu wenige der simulierten Quellen ließen sich messen. Wählen Sie mehr Quellen oder ein anderes Band.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Simulating sources…</source>
        <translation>Quellen werden simuliert…</translation>
    </message>
    <message>
        <source>Simulating the sources of %1 again, and more where they were few…</source>
        <translation>Die Quellen von %1 werden erneut simuliert, und mehr, wo es wenige gab…</translation>
    </message>
    <message>
        <source>The model is trained. Save it to keep it after this window closes.</source>
        <translation>Das Modell ist trainiert. Speichern Sie es, damit es nach dem Schließen erhalten bleibt.</translation>
    </message>
    <message>
        <source>None of %1 further simulated sources fell in the region. The simulation does not make such sources, so do not trust the model&apos;s verdicts there.</source>
        <translation>Keine von %1 weiteren simulierten Quellen fiel in den Bereich. Die Simulation erzeugt solche Quellen nicht; trauen Sie den Urteilen des Modells dort also nicht.</translation>
    </message>
    <message>
        <source>Examples added where there were few: %1. Save the model to keep it after this window closes.</source>
        <translation>Ergänzte Beispiele, wo es wenige gab: %1. Speichern Sie das Modell, damit es nach dem Schließen erhalten bleibt.</translation>
    </message>
    <message>
        <source>The losses appear once the sources are simulated.</source>
        <translation>Die Verluste erscheinen, sobald die Quellen simuliert sind.</translation>
    </message>
    <message>
        <source>Press Train to watch the losses fall.</source>
        <translation>Drücken Sie „Trainieren“, um die Verluste sinken zu sehen.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::VetWorkspace</name>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>The sources will appear here as soon as they are listed.</source>
        <translation>Die Quellen erscheinen hier, sobald sie aufgelistet sind.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>No source passes the filter</source>
        <translation>Keine Quelle erfüllt den Filter</translation>
    </message>
    <message>
        <source>Change the filter, or clear it.</source>
        <translation>Ändern oder leeren Sie den Filter.</translation>
    </message>
    <message>
        <source>&amp;Columns…</source>
        <translation>S&amp;palten…</translation>
    </message>
    <message>
        <source>Sources: %1</source>
        <translation>Quellen: %1</translation>
    </message>
    <message>
        <source>Sources: %1 of %2</source>
        <translation>Quellen: %1 von %2</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>Each FDF (filled) with the RMSF placed at φ_w, and the markers φ_w (dashed) and φ_a (dotted). Key: G.</source>
        <translation>Jede FDF (gefüllt) mit der RMSF bei φ_w und den Marken φ_w (gestrichelt) und φ_a (gepunktet). Taste: G.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::WelcomePage</name>
    <message>
        <source>Find the polarised sources that are Faraday complex, and see why.</source>
        <translation>Finden Sie die polarisierten Quellen, die Faraday-komplex sind, und sehen Sie, warum.</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Dateien öffnen</translation>
    </message>
    <message>
        <source>Text, FITS, VOTable or HDF5 spectra, cubes, or a project.</source>
        <translation>Spektren als Text, FITS, VOTable oder HDF5, Würfel oder ein Projekt.</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Every spectrum in it, ranked by complexity.</source>
        <translation>Alle Spektren darin, nach Komplexität geordnet.</translation>
    </message>
    <message>
        <source>Try the demo survey</source>
        <translation>Demo ausprobieren</translation>
    </message>
    <message>
        <source>A few hundred simulated sources. No files needed.</source>
        <translation>Einige hundert simulierte Quellen. Ganz ohne Dateien.</translation>
    </message>
    <message>
        <source>You can also drop files and folders on this window. F1 opens the manual.</source>
        <translation>Sie können auch Dateien und Ordner auf dieses Fenster ziehen. F1 öffnet das Handbuch.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Try the demo field</source>
        <translation>Demo-Feld ausprobieren</translation>
    </message>
    <message>
        <source>Simulated cubes, with a radio galaxy to map.</source>
        <translation>Simulierte Würfel, mit einer Radiogalaxie zum Kartieren.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::AccountsCard</name>
    <message>
        <source>What one thin screen leaves</source>
        <translation>Was ein dünner Schirm übrig lässt</translation>
    </message>
    <message>
        <source>The same, in angle</source>
        <translation>Dasselbe im Winkel</translation>
    </message>
    <message>
        <source>Rival accounts</source>
        <translation>Rivalisierende Deutungen</translation>
    </message>
    <message>
        <source>Only for a detected source</source>
        <translation>Nur bei einer detektierten Quelle</translation>
    </message>
    <message>
        <source>Learnt from this survey: leakage %1, ripple %2, angles %3°, index scatter %4.</source>
        <translation>Aus dieser Durchmusterung gelernt: Leakage %1, Welligkeit %2, Winkel %3°, Indexstreuung %4.</translation>
    </message>
    <message>
        <source>Assumed: leakage %1, ripple %2, angles %3°, index scatter %4.</source>
        <translation>Angenommen: Leakage %1, Welligkeit %2, Winkel %3°, Indexstreuung %4.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::BarList</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ChartPlot</name>
    <message>
        <source>Filtered out</source>
        <translation>Ausgefiltert</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Ausgewählt</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ColumnChooser</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Search names and definitions</source>
        <translation>Namen und Definitionen durchsuchen</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definition</translation>
    </message>
    <message>
        <source>A small picture of the FDF.</source>
        <translation>Ein kleines Bild der FDF.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ColumnsDialog</name>
    <message>
        <source>Not used</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Error of %1</source>
        <translation>Fehler von %1</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>RA</source>
        <translation>RA</translation>
    </message>
    <message>
        <source>Dec</source>
        <translation>Dek</translation>
    </message>
    <message>
        <source>Assign Columns</source>
        <translation>Spalten zuordnen</translation>
    </message>
    <message>
        <source>%1 does not say clearly what its columns hold. Choose for each.</source>
        <translation>%1 sagt nicht eindeutig, was die Spalten enthalten. Wählen Sie es für jede.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message numerus="yes">
        <source>Do the same for %n other file(s) with as many columns</source>
        <translation>
            <numerusform>Ebenso für %n weitere Datei mit gleich vielen Spalten</numerusform>
            <numerusform>Ebenso für %n weitere Dateien mit gleich vielen Spalten</numerusform>
        </translation>
    </message>
    <message>
        <source>The file&apos;s first rows</source>
        <translation>Die ersten Zeilen der Datei</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Common orders:</source>
        <translation>Übliche Reihenfolgen:</translation>
    </message>
    <message>
        <source>Only one column can be “%1”.</source>
        <translation>Nur eine Spalte kann „%1“ sein.</translation>
    </message>
    <message>
        <source>On the command line: %1</source>
        <translation>Auf der Kommandozeile: %1</translation>
    </message>
    <message>
        <source>Angle χ</source>
        <translation>Winkel χ</translation>
    </message>
    <message>
        <source>The frequency is needed, and either Q and U or P and its angle.</source>
        <translation>Nötig sind die Frequenz und entweder Q und U oder P und sein Winkel.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ConclusionsCard</name>
    <message>
        <source>The paper&apos;s conclusions, tested</source>
        <translation>Die Schlüsse des Papers im Test</translation>
    </message>
    <message>
        <source>Each number is the mean change in the probabilities when that input is shuffled among held-out observations.</source>
        <translation>Jede Zahl ist die mittlere Änderung der Wahrscheinlichkeiten, wenn diese Eingabe unter den Testbeobachtungen gemischt wird.</translation>
    </message>
    <message>
        <source>The target&apos;s own separation is redundant.</source>
        <translation>Der eigene Abstand des Ziels ist überflüssig.</translation>
    </message>
    <message>
        <source>Azimuth matters as much as elevation, and separation less.</source>
        <translation>Azimut zählt so viel wie Elevation, Abstand weniger.</translation>
    </message>
    <message>
        <source>Elevation matters less for sources that never set.</source>
        <translation>Die Elevation zählt weniger bei Quellen, die nie untergehen.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Gilt</translation>
    </message>
    <message>
        <source>Holds in part</source>
        <translation>Gilt teilweise</translation>
    </message>
    <message>
        <source>Does not hold</source>
        <translation>Gilt nicht</translation>
    </message>
    <message>
        <source>Influence %1</source>
        <translation>Einfluss %1</translation>
    </message>
    <message>
        <source>Elevation %1, azimuth %2, separation %3</source>
        <translation>Elevation %1, Azimut %2, Abstand %3</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ConfusionPlot</name>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::CornerPlot</name>
    <message>
        <source>Corner plot</source>
        <translation>Corner-Plot</translation>
    </message>
    <message>
        <source>There is no posterior to show yet.</source>
        <translation>Es gibt noch keine Posterior-Verteilung.</translation>
    </message>
    <message>
        <source>%1: the 68% and 95% credible regions</source>
        <translation>%1: die Kredibilitätsbereiche zu 68% und 95%</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::CoveragePlot</name>
    <message>
        <source>Spread of elevation</source>
        <translation>Verteilung der Elevation</translation>
    </message>
    <message>
        <source>Spread of azimuth</source>
        <translation>Verteilung des Azimuts</translation>
    </message>
    <message>
        <source>Spread of separation</source>
        <translation>Verteilung des Abstands</translation>
    </message>
    <message>
        <source>Observations (%)</source>
        <translation>Beobachtungen (%)</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::CutoutImage</name>
    <message>
        <source>Stokes I</source>
        <translation>Stokes I</translation>
    </message>
    <message>
        <source>Peak polarised intensity</source>
        <translation>Maximum der polarisierten Intensität</translation>
    </message>
    <message>
        <source>Slice in Faraday depth</source>
        <translation>Schnitt in der Faraday-Tiefe</translation>
    </message>
    <message>
        <source>The field around the source. Between the dashed rings the diffuse emission is measured. Click a circle to go to that source.</source>
        <translation>Das Feld um die Quelle. Zwischen den gestrichelten Ringen wird die diffuse Emission gemessen. Ein Klick auf einen Kreis führt zu dieser Quelle.</translation>
    </message>
    <message>
        <source>No Stokes I</source>
        <translation>Kein Stokes I</translation>
    </message>
    <message>
        <source>No image</source>
        <translation>Kein Bild</translation>
    </message>
    <message>
        <source>Stokes I (mJy)</source>
        <translation>Stokes I (mJy)</translation>
    </message>
    <message>
        <source>Peak P (mJy)</source>
        <translation>Max. P (mJy)</translation>
    </message>
    <message>
        <source>P at φ = %1</source>
        <translation>P bei φ = %1</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::Dialog</name>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>RMTable as FITS</source>
        <translation>RMTable als FITS</translation>
    </message>
    <message>
        <source>RMTable as VOTable</source>
        <translation>RMTable als VOTable</translation>
    </message>
    <message>
        <source>RMTable as TSV</source>
        <translation>RMTable als TSV</translation>
    </message>
    <message>
        <source>CSV, for spreadsheets</source>
        <translation>CSV, für Tabellenkalkulationen</translation>
    </message>
    <message>
        <source>HDF5</source>
        <translation>HDF5</translation>
    </message>
    <message>
        <source>PDF, with a page for each source</source>
        <translation>PDF, mit einer Seite je Quelle</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>&amp;Sources</source>
        <translation>&amp;Quellen</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>No source is in this choice.</source>
        <translation>Diese Wahl enthält keine Quelle.</translation>
    </message>
    <message>
        <source>Name a file.</source>
        <translation>Nennen Sie eine Datei.</translation>
    </message>
    <message>
        <source>A PDF may have at most %1 pages, and this would have %2. Choose fewer sources.</source>
        <translation>Ein PDF darf höchstens %1 Seiten haben, dieses hätte %2. Wählen Sie weniger Quellen.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>A table holds every column, your labels and notes, and the model and settings that made them. A PDF holds each source&apos;s verdict, numbers and plots.</source>
        <translation>Eine Tabelle enthält alle Spalten, Ihre Labels und Notizen sowie das Modell und die Einstellungen dahinter. Ein PDF enthält Urteil, Zahlen und Diagramme jeder Quelle.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln source(s) will be written over the file that is there.</source>
        <translation>
            <numerusform>%Ln Quelle wird geschrieben; die vorhandene Datei wird ersetzt.</numerusform>
            <numerusform>%Ln Quellen werden geschrieben; die vorhandene Datei wird ersetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln source(s) will be written.</source>
        <translation>
            <numerusform>%Ln Quelle wird geschrieben.</numerusform>
            <numerusform>%Ln Quellen werden geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>A row for each &amp;component of the kept QU fits</source>
        <translation>Eine Zeile je &amp;Komponente der gespeicherten QU-Fits</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::FdfPlot</name>
    <message>
        <source>FDF</source>
        <translation>FDF</translation>
    </message>
    <message>
        <source>Faraday depth φ (rad m⁻²)</source>
        <translation>Faraday-Tiefe φ (rad m⁻²)</translation>
    </message>
    <message>
        <source>F (Jy RMSF⁻¹)</source>
        <translation>F (Jy RMSF⁻¹)</translation>
    </message>
    <message>
        <source>This source has no FDF.</source>
        <translation>Diese Quelle hat keine FDF.</translation>
    </message>
    <message>
        <source>Re</source>
        <translation>Re</translation>
    </message>
    <message>
        <source>Im</source>
        <translation>Im</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Clean</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>Dirty</source>
        <translation>Dirty</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>RM-CLEAN cutoff</source>
        <translation>RM-CLEAN-Schwelle</translation>
    </message>
    <message>
        <source>cat.</source>
        <extracomment>Marks a component that a catalogue has published.</extracomment>
        <translation>Kat.</translation>
    </message>
    <message>
        <source>Off source</source>
        <translation>Neben der Quelle</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Fit</translation>
    </message>
    <message>
        <source>RMSF at φ_w</source>
        <translation>RMSF bei φ_w</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::FeatureCard</name>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Paper&apos;s</source>
        <translation>Paper</translation>
    </message>
    <message>
        <source>Whose features are shown</source>
        <translation>Wessen Merkmale gezeigt werden</translation>
    </message>
    <message>
        <source>It adds %1 to the log-odds: left is toward simple, right toward complex.</source>
        <translation>Es addiert %1 zu den Log-Odds: links Richtung einfach, rechts Richtung komplex.</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Indizien</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::FeaturePanel</name>
    <message>
        <source>One feature, up close</source>
        <translation>Ein Merkmal im Detail</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>How to read the picture</source>
        <translation>So liest man das Bild</translation>
    </message>
    <message>
        <source>Rank among simulated sources</source>
        <translation>Rang unter simulierten Quellen</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Draw how well each rule&apos;s condition fits each value</source>
        <translation>Zeichnen, wie gut die Bedingung jeder Regel zu jedem Wert passt</translation>
    </message>
    <message>
        <source>Among simulated sources</source>
        <translation>Unter simulierten Quellen</translation>
    </message>
    <message>
        <source>Simulating sources in this band…</source>
        <translation>Quellen in diesem Band werden simuliert…</translation>
    </message>
    <message>
        <source>This spectrum has no features.</source>
        <translation>Dieses Spektrum hat keine Merkmale.</translation>
    </message>
    <message>
        <source>Higher than in %1 of simple and %2 of complex sources.</source>
        <translation>Höher als bei %1 der einfachen und %2 der komplexen Quellen.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::FeaturePicture</name>
    <message>
        <source>The chosen feature, drawn</source>
        <translation>Das gewählte Merkmal im Bild</translation>
    </message>
    <message>
        <source>This spectrum could not be measured.</source>
        <translation>Dieses Spektrum ließ sich nicht messen.</translation>
    </message>
    <message>
        <source>φ_a is the summit, and φ_w the centre of the nearest simple FDF. A second screen pulls them apart.</source>
        <translation>φ_a ist der Gipfel, φ_w die Mitte der nächsten einfachen FDF. Ein zweiter Schirm zieht sie auseinander.</translation>
    </message>
    <message>
        <source>φ_w stands on the peak of a simple FDF, but often in the dip between the screens of a complex one.</source>
        <translation>φ_w steht auf dem Peak einer einfachen FDF, bei einer komplexen aber oft in der Senke zwischen den Schirmen.</translation>
    </message>
    <message>
        <source>The FDF is scaled to a sum of 1, so the more of it lies elsewhere, the lower its peak.</source>
        <translation>Die FDF ist auf die Summe 1 normiert: Je mehr von ihr anderswo liegt, desto niedriger ihr Peak.</translation>
    </message>
    <message>
        <source>Each arrow carries an equal share of the FDF to the simple one. The feature is their rms length.</source>
        <translation>Jeder Pfeil trägt einen gleichen Anteil der FDF zur einfachen. Das Merkmal ist ihre rms-Länge.</translation>
    </message>
    <message>
        <source>The shaded area is what the best-matching RMSF misses, whether through other screens or noise.</source>
        <translation>Die getönte Fläche ist, was die am besten passende RMSF verfehlt, ob durch weitere Schirme oder Rauschen.</translation>
    </message>
    <message>
        <source>The feature adds up the case for a second screen at every depth, and for fading. Above 0, the data favour complexity.</source>
        <translation>Das Merkmal summiert die Belege für einen zweiten Schirm bei jeder Tiefe und für Abklingen. Über 0 sprechen die Daten für Komplexität.</translation>
    </message>
    <message>
        <source>How far χ² falls with a second screen at each depth. The feature is the highest point.</source>
        <translation>Wie weit χ² mit einem zweiten Schirm bei jeder Tiefe sinkt. Das Merkmal ist der höchste Punkt.</translation>
    </message>
    <message>
        <source>A thin screen is equally polarised at all wavelengths. Turbulence and thickness make it fade to the right.</source>
        <translation>Ein dünner Schirm ist bei allen Wellenlängen gleich polarisiert. Turbulenz und Dicke lassen ihn nach rechts abfallen.</translation>
    </message>
    <message>
        <source>The distance to the best second screen. Under one RMSF width, the two blend into one peak.</source>
        <translation>Der Abstand zum besten zweiten Schirm. Unter einer RMSF-Breite verschmelzen beide zu einem Peak.</translation>
    </message>
    <message>
        <source>The residual is what one thin screen leaves. A blended second screen is stronger than its residual looks.</source>
        <translation>Das Residuum ist, was ein dünner Schirm übrig lässt. Ein verschmolzener zweiter Schirm ist stärker, als sein Residuum aussieht.</translation>
    </message>
    <message>
        <source>The peak&apos;s height over the noise sets how faint a second screen could be seen.</source>
        <translation>Die Höhe des Peaks über dem Rauschen bestimmt, wie schwach ein zweiter Schirm sein darf, um sichtbar zu bleiben.</translation>
    </message>
    <message>
        <source>1st screen</source>
        <translation>1. Schirm</translation>
    </message>
    <message>
        <source>2nd screen</source>
        <translation>2. Schirm</translation>
    </message>
    <message>
        <source>RMSF width</source>
        <translation>RMSF-Breite</translation>
    </message>
    <message>
        <source>%1 rad m⁻²</source>
        <translation>%1 rad m⁻²</translation>
    </message>
    <message>
        <source>%1 of the first</source>
        <translation>%1 des ersten</translation>
    </message>
    <message>
        <source>Noise σ</source>
        <translation>Rauschen σ</translation>
    </message>
    <message>
        <source>%1 σ</source>
        <translation>%1 σ</translation>
    </message>
    <message>
        <source>φ (rad m⁻²)</source>
        <translation>φ (rad m⁻²)</translation>
    </message>
    <message>
        <source>|F| (Jy RMSF⁻¹)</source>
        <translation>|F| (Jy RMSF⁻¹)</translation>
    </message>
    <message>
        <source>FDF</source>
        <translation>FDF</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>φ of a second screen (rad m⁻²)</source>
        <translation>φ eines zweiten Schirms (rad m⁻²)</translation>
    </message>
    <message>
        <source>Fall in χ²</source>
        <translation>Abnahme von χ²</translation>
    </message>
    <message>
        <source>FDF, scaled</source>
        <translation>FDF, normiert</translation>
    </message>
    <message>
        <source>Noise seldom exceeds this</source>
        <translation>Rauschen liegt selten höher</translation>
    </message>
    <message>
        <source>Thin screen</source>
        <translation>Dünner Schirm</translation>
    </message>
    <message>
        <source>Share of |F|</source>
        <translation>Anteil an |F|</translation>
    </message>
    <message>
        <source>Nearest simple</source>
        <translation>Nächste einf.</translation>
    </message>
    <message>
        <source>A thin screen is equally polarised at all wavelengths. Turbulence, thickness and most close pairs make it fade to the right.</source>
        <translation>Ein dünner Schirm ist bei allen Wellenlängen gleich polarisiert. Turbulenz, Dicke und die meisten engen Paare lassen ihn nach rechts abklingen.</translation>
    </message>
    <message>
        <source>Only components that cancel at short wavelengths make the polarisation grow to the right.</source>
        <translation>Nur Komponenten, die sich bei kurzen Wellen aufheben, lassen die Polarisation nach rechts wachsen.</translation>
    </message>
    <message>
        <source>Two components add at some wavelengths and cancel at others, so the amplitude curves.</source>
        <translation>Zwei Komponenten addieren sich bei manchen Wellenlängen und heben sich bei anderen auf, sodass sich die Amplitude krümmt.</translation>
    </message>
    <message>
        <source>A thin screen&apos;s angle is a straight line in λ², which has been taken away here. A second component bends it.</source>
        <translation>Der Winkel eines dünnen Schirms ist eine Gerade in λ², die hier abgezogen ist. Eine zweite Komponente biegt ihn.</translation>
    </message>
    <message>
        <source>A component that is resolved stands as its own peak in what one thin screen leaves.</source>
        <translation>Eine aufgelöste Komponente steht als eigener Peak in dem, was ein dünner Schirm übrig lässt.</translation>
    </message>
    <message>
        <source>The curve is what the telescope&apos;s errors or the spectral index could have done. Slight complexity can pass for that.</source>
        <translation>Die Kurve zeigt, was Teleskopfehler oder der Spektralindex bewirkt haben könnten. Schwache Komplexität kann dafür gehalten werden.</translation>
    </message>
    <message>
        <source>A departure within the shaded band would go unseen. The wider it is, the less a clean spectrum proves.</source>
        <translation>Eine Abweichung innerhalb des schattierten Bandes bliebe unbemerkt. Je breiter es ist, desto weniger beweist ein sauberes Spektrum.</translation>
    </message>
    <message>
        <source>Best 2nd peak</source>
        <translation>Bester 2. Peak</translation>
    </message>
    <message>
        <source>Excused</source>
        <translation>Entschuldigt</translation>
    </message>
    <message>
        <source>Room to hide</source>
        <translation>Spielraum</translation>
    </message>
    <message>
        <source>This clue</source>
        <translation>Dieses Indiz</translation>
    </message>
    <message>
        <source>The departure is the rms of these points about the thin screen, with the angle&apos;s, less the noise.</source>
        <translation>Die Abweichung ist die Streuung dieser Punkte um den dünnen Schirm, mit der des Winkels und ohne das Rauschen.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::FeaturePlots</name>
    <message>
        <source>Loadings</source>
        <translation>Ladungen</translation>
    </message>
    <message>
        <source>Weight of the standardised feature</source>
        <translation>Gewicht des standardisierten Merkmals</translation>
    </message>
    <message>
        <source>PC %1</source>
        <translation>HK %1</translation>
    </message>
    <message>
        <source>Logistic regression&apos;s weights</source>
        <translation>Gewichte der log. Regression</translation>
    </message>
    <message>
        <source>Log-odds for one standard deviation, ± 1σ</source>
        <translation>Log-Odds je Standardabweichung, ± 1σ</translation>
    </message>
    <message>
        <source>XGBoost&apos;s importances</source>
        <translation>Wichtigkeiten in XGBoost</translation>
    </message>
    <message>
        <source>Share of the gain of all splits</source>
        <translation>Anteil am Gewinn aller Splits</translation>
    </message>
    <message>
        <source>Influence on %1</source>
        <translation>Einfluss auf %1</translation>
    </message>
    <message>
        <source>Mean change in p when the feature is shuffled</source>
        <translation>Mittlere Änderung von p beim Mischen</translation>
    </message>
    <message>
        <source>constant: redundant</source>
        <translation>konstant: überflüssig</translation>
    </message>
    <message>
        <source>redundant: loss rises %1</source>
        <translation>überflüssig: Verlust steigt %1</translation>
    </message>
    <message>
        <source>loss rises %1</source>
        <translation>Verlust steigt %1</translation>
    </message>
    <message>
        <source>XGBoost&apos;s SHAP values</source>
        <translation>SHAP-Werte von XGBoost</translation>
    </message>
    <message>
        <source>Contributions in %1</source>
        <translation>Beiträge in %1</translation>
    </message>
    <message>
        <source>Contribution to the log-odds of complexity</source>
        <translation>Beitrag zu den Log-Odds der Komplexität</translation>
    </message>
    <message>
        <source>Low value</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Middling</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>High value</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>LR weights</source>
        <translation>LR-Gewichte</translation>
    </message>
    <message>
        <source>Log-odds per standard deviation</source>
        <translation>Log-Odds je Standardabweichung</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>Gelernt</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::FilterBar</name>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Which sources are listed</source>
        <translation>Welche Quellen aufgelistet werden</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>A condition on the columns. The down arrow lists what can come next.</source>
        <translation>Eine Bedingung an die Spalten. Pfeil nach unten zeigt, was folgen kann.</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>Filter: %1</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::FitRanking</name>
    <message>
        <source>QU fits</source>
        <translation>QU-Fits</translation>
    </message>
    <message>
        <source>ΔBIC</source>
        <translation>ΔBIC</translation>
    </message>
    <message>
        <source>χ²/ν</source>
        <translation>χ²/ν</translation>
    </message>
    <message>
        <source>Parameters of the fit</source>
        <translation>Parameter des Fits</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>The Bayesian information criterion, less the best model&apos;s. Over 10 rules a model out.</source>
        <translation>Das Bayessche Informationskriterium, abzüglich dessen des besten Modells. Über 10 schließt ein Modell aus.</translation>
    </message>
    <message>
        <source>χ² for each degree of freedom: near 1 for a good fit.</source>
        <translation>χ² je Freiheitsgrad: nahe 1 bei einem guten Fit.</translation>
    </message>
    <message>
        <source>In RM-Tools and verdet-cli fit, this is %1.</source>
        <translation>In RM-Tools und verdet-cli fit heißt dies %1.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Δln Z</source>
        <translation>Δln Z</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>The logarithm of the evidence, less the best model&apos;s. Below −5 rules a model out.</source>
        <translation>Der Logarithmus der Evidenz, abzüglich dessen des besten Modells. Unter −5 scheidet ein Modell aus.</translation>
    </message>
    <message>
        <source>The model&apos;s probability, among these.</source>
        <translation>Die Wahrscheinlichkeit des Modells unter diesen.</translation>
    </message>
    <message>
        <source>This model does not fit the data, so its errors cannot be trusted.</source>
        <translation>Dieses Modell passt nicht zu den Daten; seine Fehler sind unzuverlässig.</translation>
    </message>
    <message>
        <source>Its posterior has not converged.</source>
        <translation>Seine Posterior-Verteilung ist nicht konvergiert.</translation>
    </message>
    <message>
        <source>Median and 68%</source>
        <translation>Median und 68%</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::Gallery</name>
    <message>
        <source>Gallery of FDFs</source>
        <translation>Galerie der FDFs</translation>
    </message>
    <message>
        <source>S/N %1</source>
        <translation>S/N %1</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::InputInfo</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>a quantity and its range</comment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>it hardly fades</source>
        <translation>sie klingt kaum ab</translation>
    </message>
    <message>
        <source>it fades</source>
        <translation>sie klingt ab</translation>
    </message>
    <message>
        <source>it hardly brightens</source>
        <translation>sie steigt kaum an</translation>
    </message>
    <message>
        <source>it brightens</source>
        <translation>sie steigt an</translation>
    </message>
    <message>
        <source>its amplitude hardly beats</source>
        <translation>ihre Amplitude schwebt kaum</translation>
    </message>
    <message>
        <source>its amplitude beats</source>
        <translation>ihre Amplitude schwebt</translation>
    </message>
    <message>
        <source>its angle is straight</source>
        <translation>ihr Winkel ist gerade</translation>
    </message>
    <message>
        <source>its angle bends</source>
        <translation>ihr Winkel biegt sich</translation>
    </message>
    <message>
        <source>it has no clear second peak</source>
        <translation>sie hat keinen klaren zweiten Peak</translation>
    </message>
    <message>
        <source>it has a second peak</source>
        <translation>sie hat einen zweiten Peak</translation>
    </message>
    <message>
        <source>the telescope excuses little</source>
        <translation>das Teleskop entschuldigt wenig</translation>
    </message>
    <message>
        <source>the telescope excuses much</source>
        <translation>das Teleskop entschuldigt viel</translation>
    </message>
    <message>
        <source>little could hide in it</source>
        <translation>wenig kann sich darin verbergen</translation>
    </message>
    <message>
        <source>much could hide in it</source>
        <translation>viel kann sich darin verbergen</translation>
    </message>
    <message>
        <source>it stays close to a thin screen</source>
        <translation>sie bleibt nahe an einem dünnen Schirm</translation>
    </message>
    <message>
        <source>it departs from a thin screen</source>
        <translation>sie weicht von einem dünnen Schirm ab</translation>
    </message>
    <message>
        <source>any second screen is faint</source>
        <translation>ein zweiter Schirm ist allenfalls schwach</translation>
    </message>
    <message>
        <source>its second screen is strong</source>
        <translation>ihr zweiter Schirm ist stark</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::InstrumentPlots</name>
    <message>
        <source>Leakage is a share of Stokes I, however polarised the source</source>
        <translation>Leakage ist ein Anteil von Stokes I, wie polarisiert die Quelle auch ist</translation>
    </message>
    <message>
        <source>Polarised (% of I)</source>
        <translation>Polarisiert (% von I)</translation>
    </message>
    <message>
        <source>Misfit (% of I)</source>
        <translation>Abweichung (% von I)</translation>
    </message>
    <message>
        <source>Thin</source>
        <translation>Dünn</translation>
    </message>
    <message>
        <source>Complex</source>
        <translation>Komplex</translation>
    </message>
    <message>
        <source>Leakage %1</source>
        <translation>Leakage %1</translation>
    </message>
    <message>
        <source>A standing wave has one period in every source</source>
        <translation>Eine stehende Welle hat in jeder Quelle dieselbe Periode</translation>
    </message>
    <message>
        <source>Period (MHz)</source>
        <translation>Periode (MHz)</translation>
    </message>
    <message>
        <source>Relative power</source>
        <translation>Relative Leistung</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translation>%1 MHz</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::KindText</name>
    <message>
        <source>Logistic regression</source>
        <translation>Logistische Regression</translation>
    </message>
    <message>
        <source>XGBoost</source>
        <translation>XGBoost</translation>
    </message>
    <message>
        <source>Fuzzy rules (TSK)</source>
        <translation>Fuzzy-Regeln (TSK)</translation>
    </message>
    <message>
        <source>Neural network (MLP)</source>
        <translation>Neuronales Netz (MLP)</translation>
    </message>
    <message>
        <source>LR</source>
        <translation>LR</translation>
    </message>
    <message>
        <source>TSK</source>
        <translation>TSK</translation>
    </message>
    <message>
        <source>MLP</source>
        <translation>MLP</translation>
    </message>
    <message>
        <source>A weighted sum of the features.</source>
        <translation>Eine gewichtete Summe der Merkmale.</translation>
    </message>
    <message>
        <source>A sum of many small decision trees.</source>
        <translation>Eine Summe vieler kleiner Entscheidungsbäume.</translation>
    </message>
    <message>
        <source>A few readable rules, each with its own weighted sum, blended by how well each fits the source.</source>
        <translation>Wenige lesbare Regeln mit je eigener gewichteter Summe, gemischt danach, wie gut jede zur Quelle passt.</translation>
    </message>
    <message>
        <source>A multilayer perceptron: the black box to compare the others with.</source>
        <translation>Ein mehrschichtiges Perzeptron: die Blackbox, an der die anderen gemessen werden.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::LabelBar</name>
    <message>
        <source>%1 Press %2 to give this label and move on.</source>
        <translation>%1 Die Taste %2 vergibt dieses Label und geht weiter.</translation>
    </message>
    <message>
        <source>Note (N)</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Your note on this source. Enter returns to the list.</source>
        <translation>Ihre Notiz zu dieser Quelle. Die Eingabetaste führt zur Liste zurück.</translation>
    </message>
    <message>
        <source>Sources labelled</source>
        <translation>Quellen mit Label</translation>
    </message>
    <message>
        <source>%1 of %2 labelled</source>
        <translation>Labels: %1/%2</translation>
    </message>
    <message>
        <source>%1 simple, %2 complex, %3 unsure and %4 bad</source>
        <translation>%1 einfach, %2 komplex, %3 unklar und %4 schlecht</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Tasten: %1</translation>
    </message>
    <message>
        <source>Label with a Kind</source>
        <translation>Mit einer Art labeln</translation>
    </message>
    <message>
        <source>Label with a kind</source>
        <translation>Mit einer Art labeln</translation>
    </message>
    <message>
        <source>Label the source with a kind, such as thick or leakage, and move on.</source>
        <translation>Die Quelle mit einer Art labeln, etwa dick oder Leakage, und weitergehen.</translation>
    </message>
    <message>
        <source>Complex: %1</source>
        <translation>Komplex: %1</translation>
    </message>
    <message>
        <source>Simple: %1</source>
        <translation>Einfach: %1</translation>
    </message>
    <message>
        <source>Kind…</source>
        <translation>Art …</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::LessonCard</name>
    <message>
        <source>The lesson</source>
        <translation>Die Lektion</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>&amp;Previous Lesson</source>
        <translation>V&amp;orige Lektion</translation>
    </message>
    <message>
        <source>&amp;Next Lesson</source>
        <translation>Nä&amp;chste Lektion</translation>
    </message>
    <message>
        <source>&amp;Restart Lesson</source>
        <translation>Lektion neu b&amp;eginnen</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>Lektion wählen</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ Geschafft</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probieren Sie es</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::LocalSkyPlot</name>
    <message>
        <source>Sky over LOFAR</source>
        <translation>Himmel über LOFAR</translation>
    </message>
    <message>
        <source>Click or drag in the sky to move the target.</source>
        <translation>Klicken oder ziehen Sie am Himmel, um das Ziel zu verschieben.</translation>
    </message>
    <message>
        <source>Below the horizon</source>
        <translation>Unter dem Horizont</translation>
    </message>
    <message>
        <source>Azimuth %1°, elevation %2°
Click or drag to move the target</source>
        <translation>Azimut %1°, Elevation %2°
Klicken oder Ziehen verschiebt das Ziel</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>E</source>
        <comment>east</comment>
        <translation>O</translation>
    </message>
    <message>
        <source>S</source>
        <comment>south</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>W</source>
        <comment>west</comment>
        <translation>W</translation>
    </message>
    <message>
        <source>Demix now</source>
        <translation>Jetzt demixen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Belassen</translation>
    </message>
    <message>
        <source>LINC&apos;s 30°</source>
        <translation>30° von LINC</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::LookAlikes</name>
    <message>
        <source>Complex, S/N %1</source>
        <translation>Komplex, S/N %1</translation>
    </message>
    <message>
        <source>Simple, S/N %1</source>
        <translation>Einfach, S/N %1</translation>
    </message>
    <message>
        <source>Nearest simulated sources, with their true screens</source>
        <translation>Ähnlichste simulierte Quellen, mit wahren Schirmen</translation>
    </message>
    <message>
        <source>φ: %1 rad m⁻²</source>
        <translation>φ: %1 rad m⁻²</translation>
    </message>
    <message>
        <source>%1 of the nearest %2 are complex</source>
        <translation>Komplex: %1 der %2 ähnlichsten</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::LossPlot</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>The loss is drawn here while a model trains.</source>
        <translation>Hier erscheint der Verlust, während ein Modell trainiert wird.</translation>
    </message>
    <message>
        <source>%1, held out</source>
        <translation>%1, Testdaten</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::MeanRegretPlot</name>
    <message>
        <source>Mean regret</source>
        <translation>Mittlerer Regret</translation>
    </message>
    <message>
        <source>AIC above the exhaustive search&apos;s, on held-out observations</source>
        <translation>AIC über dem der vollständigen Suche, auf Testbeobachtungen</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Aktiv</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::MembershipPlot</name>
    <message>
        <source>Relative count</source>
        <translation>Relative Anzahl</translation>
    </message>
    <message>
        <source>Membership</source>
        <translation>Zugehörigkeit</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>Complex</source>
        <translation>Komplex</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ModelEditor</name>
    <message>
        <source>QU Models</source>
        <translation>QU-Modelle</translation>
    </message>
    <message>
        <source>Tick the models to fit, or compose one from up to four components. Leave a parameter blank to fit it freely, fix it with a number, or give a range such as -20..20.</source>
        <translation>Wählen Sie die Modelle, oder setzen Sie eines aus bis zu vier Komponenten zusammen. Ein leerer Parameter wird frei angepasst, eine Zahl hält ihn fest, und -20..20 gibt einen Bereich an.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Fit</translation>
    </message>
    <message>
        <source>&amp;Add to the List</source>
        <translation>Zur Liste &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Also &amp;search for a model, adding components while the evidence grows</source>
        <translation>Auch ein Modell &amp;suchen, solange die Evidenz wächst</translation>
    </message>
    <message>
        <source>Sample the &amp;posteriors</source>
        <translation>&amp;Posterior-Verteilungen abtasten</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>Alle wählen</translation>
    </message>
    <message>
        <source>Tick None</source>
        <translation>Keines wählen</translation>
    </message>
    <message>
        <source>Ranges that scale with the band</source>
        <translation>Bereiche nach dem Band</translation>
    </message>
    <message>
        <source>RM-Tools&apos; ranges</source>
        <translation>Bereiche von RM-Tools</translation>
    </message>
    <message>
        <source>Priors</source>
        <translation>Priors</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Turbulent foreground</source>
        <translation>Turbulenter Vordergrund</translation>
    </message>
    <message>
        <source>Own spectral index</source>
        <translation>Eigener Spektralindex</translation>
    </message>
    <message>
        <source>Turbulence inside</source>
        <translation>Innere Turbulenz</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>Eigener</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Gemeinsam</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Or type a formula, such as thin+slab+slab</source>
        <translation>Oder eine Formel eingeben, etwa thin+slab+slab</translation>
    </message>
    <message>
        <source>Double-click to compose a model from this one</source>
        <translation>Doppelklicken, um ein Modell aus diesem abzuleiten</translation>
    </message>
    <message>
        <source>Choose at least one model.</source>
        <translation>Wählen Sie mindestens ein Modell.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ObservedFdfPlot</name>
    <message>
        <source>Observed FDF</source>
        <translation>Beobachtete FDF</translation>
    </message>
    <message>
        <source>φ (rad m⁻²)</source>
        <translation>φ (rad m⁻²)</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>After RM-CLEAN</source>
        <translation>Nach RM-CLEAN</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ObservedSpectrumPlot</name>
    <message>
        <source>Observed spectrum</source>
        <translation>Beobachtetes Spektrum</translation>
    </message>
    <message>
        <source>λ² (m²)</source>
        <translation>λ² (m²)</translation>
    </message>
    <message>
        <source>Fraction of I</source>
        <translation>Anteil von I</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::OpinionCard</name>
    <message>
        <source>Second opinions</source>
        <translation>Zweitmeinungen</translation>
    </message>
    <message>
        <source>Here σ_add is %1, M2 is %2 rad m⁻² and the RMSF is %3 rad m⁻² wide.</source>
        <translation>Hier ist σ_add %1, M2 ist %2 rad m⁻², und die RMSF ist %3 rad m⁻² breit.</translation>
    </message>
    <message>
        <source>SPICE-RACS rule</source>
        <translation>SPICE-RACS-Regel</translation>
    </message>
    <message>
        <source>Complex when σ_add is over ten times its error, or M2 is over the RMSF&apos;s width.</source>
        <translation>Komplex, wenn σ_add über dem Zehnfachen seines Fehlers oder M2 über der RMSF-Breite liegt.</translation>
    </message>
    <message>
        <source>POSSUM rule</source>
        <translation>POSSUM-Regel</translation>
    </message>
    <message>
        <source>Complex when σ_add is over 1, or M2 is over 0.3 of the RMSF&apos;s width.</source>
        <translation>Komplex, wenn σ_add über 1 oder M2 über dem 0,3-Fachen der RMSF-Breite liegt.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::OutlierNames</name>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>TSK</source>
        <translation>TSK</translation>
    </message>
    <message>
        <source>MLP</source>
        <translation>MLP</translation>
    </message>
    <message>
        <source>Paper&apos;s TSK</source>
        <translation>TSK des Papers</translation>
    </message>
    <message>
        <source>Paper&apos;s MLP</source>
        <translation>MLP des Papers</translation>
    </message>
    <message>
        <source>Within 30°</source>
        <translation>Innerhalb 30°</translation>
    </message>
    <message>
        <source>CasA and CygA</source>
        <translation>CasA und CygA</translation>
    </message>
    <message>
        <source>All that are up</source>
        <translation>Alle sichtbaren</translation>
    </message>
    <message>
        <source>Three fuzzy rules on each outlier&apos;s expected power, trained to minimise regret.</source>
        <translation>Drei Fuzzy-Regeln über die erwartete Leistung jeder Störquelle, auf kleinsten Regret trainiert.</translation>
    </message>
    <message>
        <source>A neural network with the inputs, data and loss of the TSK.</source>
        <translation>Ein neuronales Netz mit Eingaben, Daten und Verlustfunktion des TSK.</translation>
    </message>
    <message>
        <source>Three fuzzy rules on the paper&apos;s 20 inputs, trained on 1,300 observations.</source>
        <translation>Drei Fuzzy-Regeln über die 20 Eingaben des Papers, an 1300 Beobachtungen trainiert.</translation>
    </message>
    <message>
        <source>A neural network with the inputs, data and loss of the paper&apos;s TSK.</source>
        <translation>Ein neuronales Netz mit Eingaben, Daten und Verlustfunktion des TSK aus dem Paper.</translation>
    </message>
    <message>
        <source>LINC&apos;s rule: demix whatever is within 30° of the target.</source>
        <translation>Die Regel von LINC: alles demixen, was höchstens 30° vom Ziel entfernt ist.</translation>
    </message>
    <message>
        <source>The usual habit: always demix the two brightest.</source>
        <translation>Die übliche Praxis: immer die beiden hellsten demixen.</translation>
    </message>
    <message>
        <source>Demix every outlier above the horizon.</source>
        <translation>Jede Störquelle über dem Horizont demixen.</translation>
    </message>
    <message>
        <source>Demix nothing.</source>
        <translation>Nichts demixen.</translation>
    </message>
    <message>
        <source>Elevation (°)</source>
        <translation>Elevation (°)</translation>
    </message>
    <message>
        <source>Azimuth (°)</source>
        <translation>Azimut (°)</translation>
    </message>
    <message>
        <source>Separation (°)</source>
        <translation>Abstand (°)</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::OutlierTable</name>
    <message>
        <source>Outliers</source>
        <translation>Störer</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Choose a row to see the rules that fire for it.</source>
        <translation>Wählen Sie eine Zeile, um die Regeln zu sehen, die dafür feuern.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>The advice for the moment that is shown.</source>
        <translation>Die Empfehlung für den gezeigten Moment.</translation>
    </message>
    <message>
        <source>Prob.</source>
        <translation>Wahrsch.</translation>
    </message>
    <message>
        <source>The adviser&apos;s probability that it is worth demixing.</source>
        <translation>Die Wahrscheinlichkeit laut Berater, dass sich das Demixen lohnt.</translation>
    </message>
    <message>
        <source>Elev.</source>
        <translation>Elev.</translation>
    </message>
    <message>
        <source>Elevation at station CS002, without refraction.</source>
        <translation>Elevation an der Station CS002, ohne Refraktion.</translation>
    </message>
    <message>
        <source>Azim.</source>
        <translation>Azim.</translation>
    </message>
    <message>
        <source>Azimuth, from north through east.</source>
        <translation>Azimut, von Nord über Ost.</translation>
    </message>
    <message>
        <source>Sep.</source>
        <translation>Abst.</translation>
    </message>
    <message>
        <source>Separation from the target.</source>
        <translation>Abstand vom Ziel.</translation>
    </message>
    <message>
        <source>not up</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>demix</source>
        <translation>demixen</translation>
    </message>
    <message>
        <source>leave</source>
        <translation>belassen</translation>
    </message>
    <message>
        <source>target</source>
        <translation>Ziel</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::PairPlot</name>
    <message>
        <source>Mean p(complex) of two screens, by %1</source>
        <translation>Mittleres p(komplex) zweier Schirme, laut %1</translation>
    </message>
    <message>
        <source>Separation (FWHM)</source>
        <translation>Abstand (FWHM)</translation>
    </message>
    <message>
        <source>Separation (rad m⁻²)</source>
        <translation>Abstand (rad m⁻²)</translation>
    </message>
    <message>
        <source>Weaker / stronger amplitude</source>
        <translation>Amplitude schwach / stark</translation>
    </message>
    <message>
        <source>Mean p(complex)</source>
        <translation>Mittleres p(komplex)</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::PcaPlot</name>
    <message>
        <source>Feature space</source>
        <translation>Merkmalsraum</translation>
    </message>
    <message>
        <source>Principal component %1 (%2 of the variance)</source>
        <translation>Hauptkomponente %1 (%2 der Varianz)</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Simulated simple</source>
        <translation>Simuliert, einfach</translation>
    </message>
    <message>
        <source>Simulated complex</source>
        <translation>Simuliert, komplex</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::PerformancePlots</name>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>Simple called complex (%)</source>
        <translation>Einfache als komplex (%)</translation>
    </message>
    <message>
        <source>Complex found (%)</source>
        <translation>Komplexe gefunden (%)</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Verlässlichkeit</translation>
    </message>
    <message>
        <source>Predicted p(complex)</source>
        <translation>Vorhergesagtes p(komplex)</translation>
    </message>
    <message>
        <source>Share that is complex</source>
        <translation>Komplexer Anteil</translation>
    </message>
    <message>
        <source>Accuracy by S/N</source>
        <translation>Trefferquote nach S/N</translation>
    </message>
    <message>
        <source>Peak S/N</source>
        <translation>Peak-S/N</translation>
    </message>
    <message>
        <source>Right at p = 0.5 (%)</source>
        <translation>Richtig bei p = 0,5 (%)</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>Detektion</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>Wahrheit</translation>
    </message>
    <message>
        <source>SPICE-RACS rule</source>
        <translation>SPICE-RACS-Regel</translation>
    </message>
    <message>
        <source>POSSUM rule</source>
        <translation>POSSUM-Regel</translation>
    </message>
    <message>
        <source>Complex share</source>
        <translation>Komplexer Anteil</translation>
    </message>
    <message>
        <source>Threshold on p(complex)</source>
        <translation>Schwelle für p(komplex)</translation>
    </message>
    <message>
        <source>Called complex (%)</source>
        <translation>Als komplex eingestuft (%)</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Veröffentlicht</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::PipelineCard</name>
    <message>
        <source>Advice</source>
        <translation>Empfehlung</translation>
    </message>
    <message>
        <source>DP3 parset</source>
        <translation>DP3-Parset</translation>
    </message>
    <message>
        <source>LINC inputs</source>
        <translation>LINC-Eingaben</translation>
    </message>
    <message>
        <source>Full JSON</source>
        <translation>Ganzes JSON</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>The pipeline that the lines are for.</source>
        <translation>Die Pipeline, für die die Zeilen bestimmt sind.</translation>
    </message>
    <message>
        <source>Lines for the pipeline</source>
        <translation>Zeilen für die Pipeline</translation>
    </message>
    <message>
        <source>For the whole observation, demix nothing</source>
        <translation>Für die ganze Beobachtung nichts demixen</translation>
    </message>
    <message>
        <source>For the whole observation, demix %1</source>
        <translation>Für die ganze Beobachtung %1 demixen</translation>
    </message>
    <message>
        <source>LOFAR cannot make this observation</source>
        <translation>LOFAR kann so nicht beobachten</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::PlanBar</name>
    <message>
        <source>Right ascension</source>
        <translation>Rektaszension</translation>
    </message>
    <message>
        <source>Of the target, J2000.</source>
        <translation>Des Ziels, J2000.</translation>
    </message>
    <message>
        <source>Declination</source>
        <translation>Deklination</translation>
    </message>
    <message>
        <source>Start (UTC)</source>
        <translation>Beginn (UTC)</translation>
    </message>
    <message>
        <source>When the observation begins.</source>
        <translation>Wann die Beobachtung beginnt.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>How long the observation lasts.</source>
        <translation>Wie lange die Beobachtung dauert.</translation>
    </message>
    <message>
        <source> h</source>
        <translation> h</translation>
    </message>
    <message>
        <source>LOFAR observes from 10 to 90 MHz and from 110 to 250 MHz.</source>
        <translation>LOFAR beobachtet von 10 bis 90 MHz und von 110 bis 250 MHz.</translation>
    </message>
    <message>
        <source> MHz</source>
        <translation> MHz</translation>
    </message>
    <message>
        <source>Band from</source>
        <translation>Band von</translation>
    </message>
    <message>
        <source>Band to</source>
        <translation>Band bis</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::Plot</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Reset View</source>
        <translation>Ansicht zurücksetzen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Copy Image</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>Als PNG speichern…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Save Data as CSV…</source>
        <translation>Daten als CSV speichern…</translation>
    </message>
    <message>
        <source>%1 was not saved. End its name with .png, .pdf or .csv.</source>
        <translation>%1 wurde nicht gespeichert. Der Name muss auf .png, .pdf oder .csv enden.</translation>
    </message>
    <message>
        <source>Save Plot</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1-Dateien (*.%2)</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::QuPlanePlot</name>
    <message>
        <source>q–u plane</source>
        <translation>q–u-Ebene</translation>
    </message>
    <message>
        <source>Short λ</source>
        <translation>Kurzes λ</translation>
    </message>
    <message>
        <source>Long λ</source>
        <translation>Langes λ</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::RecoveryDialog</name>
    <message>
        <source>the demo survey</source>
        <translation>Demo-Survey</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Recover Unnamed Work</source>
        <translation>Unbenannte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>Work that you did not save as a project is kept until you delete it here.</source>
        <translation>Arbeit, die Sie nicht als Projekt gespeichert haben, bleibt erhalten, bis Sie sie hier löschen.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Unnamed work</source>
        <translation>Unbenannte Arbeit</translation>
    </message>
    <message>
        <source>Last change</source>
        <translation>Letzte Änderung</translation>
    </message>
    <message>
        <source>Sources worked on</source>
        <translation>Bearbeitete Quellen</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Delete these labels and notes for good?</source>
        <translation>Diese Labels und Notizen endgültig löschen?</translation>
    </message>
    <message>
        <source>There is none.</source>
        <translation>Es gibt keine.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::RelinkDialog</name>
    <message>
        <source>Relink Inputs</source>
        <translation>Eingaben neu verknüpfen</translation>
    </message>
    <message>
        <source>Show where an input is now. Others that moved with it are found too. A label only ever returns to the data that it was given to.</source>
        <translation>Zeigen Sie, wo eine Eingabe jetzt liegt. Mit ihr verschobene werden ebenfalls gefunden. Ein Label kehrt nur zu den Daten zurück, für die es vergeben wurde.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Locate Folder…</source>
        <translation>Ordner suchen…</translation>
    </message>
    <message>
        <source>Locate File…</source>
        <translation>Datei suchen…</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Open Anyway</source>
        <translation>Trotzdem öffnen</translation>
    </message>
    <message>
        <source>The labels of missing sources stay in the project.</source>
        <translation>Die Labels fehlender Quellen bleiben im Projekt.</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::Residuals</name>
    <message>
        <source>λ² (m²)</source>
        <translation>λ² (m²)</translation>
    </message>
    <message>
        <source>Amplitude (%)</source>
        <translation>Amplitude (%)</translation>
    </message>
    <message>
        <source>Angle (°)</source>
        <translation>Winkel (°)</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::RewardPlot</name>
    <message>
        <source>Reward</source>
        <translation>Belohnung</translation>
    </message>
    <message>
        <source>Held-out observations, by the search&apos;s reward</source>
        <translation>Testbeobachtungen, nach der Belohnung der Suche</translation>
    </message>
    <message>
        <source>−AIC</source>
        <translation>−AIC</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::RmsfPlot</name>
    <message>
        <source>Depth offset (rad m⁻²)</source>
        <translation>Tiefenversatz (rad m⁻²)</translation>
    </message>
    <message>
        <source>RMSF</source>
        <translation>RMSF</translation>
    </message>
    <message>
        <source>This source has no RMSF.</source>
        <translation>Diese Quelle hat keine RMSF.</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Re</source>
        <translation>Re</translation>
    </message>
    <message>
        <source>Im</source>
        <translation>Im</translation>
    </message>
    <message>
        <source>FWHM %1</source>
        <translation>FWHM %1</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::RuleList</name>
    <message>
        <source>&lt;br&gt;&lt;b&gt;AND&lt;/b&gt; </source>
        <translation>&lt;br&gt;&lt;b&gt;UND&lt;/b&gt; </translation>
    </message>
    <message>
        <source>&lt;b&gt;IF&lt;/b&gt; %1&lt;br&gt;&lt;b&gt;THEN&lt;/b&gt; %2</source>
        <translation>&lt;b&gt;WENN&lt;/b&gt; %1&lt;br&gt;&lt;b&gt;DANN&lt;/b&gt; %2</translation>
    </message>
    <message>
        <source>governs %1</source>
        <translation>für %1</translation>
    </message>
    <message>
        <source>fires %1</source>
        <translation>feuert %1</translation>
    </message>
    <message>
        <source>Fuzzy rules</source>
        <translation>Fuzzy-Regeln</translation>
    </message>
    <message>
        <source>Copy Rules</source>
        <translation>Regeln kopieren</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>%1 is very low (%2)</source>
        <translation>%1 sehr niedrig (%2)</translation>
    </message>
    <message>
        <source>%1 is low (%2)</source>
        <translation>%1 niedrig (%2)</translation>
    </message>
    <message>
        <source>%1 is middling (%2)</source>
        <translation>%1 mittel (%2)</translation>
    </message>
    <message>
        <source>%1 is high (%2)</source>
        <translation>%1 hoch (%2)</translation>
    </message>
    <message>
        <source>%1 is very high (%2)</source>
        <translation>%1 sehr hoch (%2)</translation>
    </message>
    <message>
        <source>%1 averages %2</source>
        <translation>ist %1 im Mittel %2</translation>
    </message>
    <message>
        <source>%1 averages %2, and rises with %3</source>
        <translation>ist %1 im Mittel %2 und steigt mit %3</translation>
    </message>
    <message>
        <source>%1 averages %2, and falls with %3</source>
        <translation>ist %1 im Mittel %2 und fällt mit %3</translation>
    </message>
    <message>
        <source>%1 averages %2; it rises with %3, and falls with %4</source>
        <translation>ist %1 im Mittel %2; es steigt mit %3 und fällt mit %4</translation>
    </message>
    <message>
        <source>At its centre this rule gives a log-odds of %1. Below are each input&apos;s membership, to 1σ, and what a typical rise in it adds.</source>
        <translation>In ihrem Zentrum ergibt diese Regel Log-Odds von %1. Darunter stehen die Zugehörigkeit jeder Eingabe, bis 1σ, und was ihr typischer Anstieg beiträgt.</translation>
    </message>
    <message>
        <source>%1: %2; adds %3</source>
        <translation>%1: %2; addiert %3</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::RuleMap</name>
    <message>
        <source>Where each rule governs</source>
        <translation>Wo welche Regel bestimmt</translation>
    </message>
    <message>
        <source>PC 1</source>
        <translation>HK 1</translation>
    </message>
    <message>
        <source>PC 2</source>
        <translation>HK 2</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::RulesView</name>
    <message>
        <source>Power share</source>
        <translation>Leistungsanteil</translation>
    </message>
    <message>
        <source>The outlier&apos;s expected power, through the beam and smearing, over that of the whole sky.</source>
        <translation>Die erwartete Leistung der Störquelle, nach Beam und Verschmierung, geteilt durch die des ganzen Himmels.</translation>
    </message>
    <message>
        <source>Lead over target</source>
        <translation>Vorsprung zum Ziel</translation>
    </message>
    <message>
        <source>The outlier&apos;s expected power over that of a typical target field.</source>
        <translation>Die erwartete Leistung der Störquelle geteilt durch die eines typischen Zielfelds.</translation>
    </message>
    <message>
        <source>Lead over rival</source>
        <translation>Vorsprung zum Rivalen</translation>
    </message>
    <message>
        <source>The outlier&apos;s expected power over that of the strongest other outlier.</source>
        <translation>Die erwartete Leistung der Störquelle geteilt durch die der stärksten anderen.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Elevation</translation>
    </message>
    <message>
        <source>The outlier&apos;s height above the horizon.</source>
        <translation>Die Höhe der Störquelle über dem Horizont.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>The outlier&apos;s angle from the target.</source>
        <translation>Der Winkel zwischen Störquelle und Ziel.</translation>
    </message>
    <message>
        <source>Apparent flux</source>
        <translation>Flussdichte</translation>
    </message>
    <message>
        <source>The rms visibility that the outlier is expected to have.</source>
        <translation>Die erwartete rms-Visibilität der Störquelle.</translation>
    </message>
    <message>
        <source>%1 elevation</source>
        <translation>Elevation %1</translation>
    </message>
    <message>
        <source>%1 azimuth</source>
        <translation>Azimut %1</translation>
    </message>
    <message>
        <source>%1 separation</source>
        <translation>Abstand %1</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>Stationen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>p(demix)</source>
        <translation>p(demixen)</translation>
    </message>
    <message>
        <source>Rules for %1</source>
        <translation>Regeln für %1</translation>
    </message>
    <message>
        <source>%1 is below the horizon</source>
        <translation>%1 steht unter dem Horizont</translation>
    </message>
    <message>
        <source>The target is below the horizon</source>
        <translation>Das Ziel steht unter dem Horizont</translation>
    </message>
    <message>
        <source>%1 is the target</source>
        <translation>%1 ist das Ziel</translation>
    </message>
    <message>
        <source>%1 is too near to leave in</source>
        <translation>%1 ist zu nah, um zu bleiben</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::SandboxRmsfPlot</name>
    <message>
        <source>RMSF</source>
        <translation>RMSF</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::SandboxStage</name>
    <message>
        <source>Shovelling the FDF</source>
        <translation>Die FDF umschaufeln</translation>
    </message>
    <message>
        <source>Memberships</source>
        <translation>Zugehörigkeiten</translation>
    </message>
    <message>
        <source>Simulating sources in this band…</source>
        <translation>Quellen in diesem Band werden simuliert…</translation>
    </message>
    <message>
        <source>p(complex)</source>
        <translation>p(komplex)</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ScoreCard</name>
    <message>
        <source>Why this verdict</source>
        <translation>Warum dieses Urteil</translation>
    </message>
    <message>
        <source>Probability of complexity</source>
        <translation>Wahrscheinlichkeit für Komplexität</translation>
    </message>
    <message>
        <source>Paper&apos;s model</source>
        <translation>Paper-Modell</translation>
    </message>
    <message>
        <source>Evidence model</source>
        <translation>Evidenzmodell</translation>
    </message>
    <message>
        <source>training for this band…</source>
        <translation>Training für dieses Band…</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ScoreTable</name>
    <message>
        <source>Held-out scores</source>
        <translation>Kennzahlen auf Testdaten</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Accuracy: the share of sources on the right side of p = 0.5.</source>
        <translation>Trefferquote: der Anteil der Quellen auf der richtigen Seite von p = 0,5.</translation>
    </message>
    <message>
        <source>FPR</source>
        <translation>FPR</translation>
    </message>
    <message>
        <source>False positive rate: the share of simple sources with p above 0.5.</source>
        <translation>Falsch-positiv-Rate: der Anteil einfacher Quellen mit p über 0,5.</translation>
    </message>
    <message>
        <source>FNR</source>
        <translation>FNR</translation>
    </message>
    <message>
        <source>False negative rate: the share of complex sources with p up to 0.5, or undetected.</source>
        <translation>Falsch-negativ-Rate: der Anteil komplexer Quellen mit p bis 0,5 oder ohne Detektion.</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>The area under the ROC curve.</source>
        <translation>Die Fläche unter der ROC-Kurve.</translation>
    </message>
    <message>
        <source>ECE</source>
        <translation>ECE</translation>
    </message>
    <message>
        <source>Expected calibration error: the mean gap between p and the share that is complex.</source>
        <translation>Erwarteter Kalibrierfehler: der mittlere Abstand zwischen p und dem komplexen Anteil.</translation>
    </message>
    <message>
        <source>Trained on %1 sources simulated in %2 channels from %3 to %4 MHz.</source>
        <translation>Trainiert an %1 Quellen, simuliert in %2 Kanälen von %3 bis %4 MHz.</translation>
    </message>
    <message>
        <source>Trained on %1 sources simulated in many bands.</source>
        <translation>Trainiert an %1 Quellen, simuliert in vielen Bändern.</translation>
    </message>
    <message>
        <source>Scored on %1 others, of which half are complex. Real data can do worse.</source>
        <translation>Bewertet an %1 anderen, zur Hälfte komplex. Echte Daten können schlechter abschneiden.</translation>
    </message>
    <message>
        <source>Adapted to %1 labels (%2). The scores are against the simulation&apos;s truth, so structure that those labels pass over counts as missed.</source>
        <translation>An %1 Labels angepasst (%2). Die Bewertung misst an der Wahrheit der Simulation, daher gilt Struktur, die diese Labels übergehen, als verfehlt.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ScreenControls</name>
    <message>
        <source>Screen</source>
        <translation>Schirm</translation>
    </message>
    <message>
        <source>Add a Screen</source>
        <translation>Schirm hinzufügen</translation>
    </message>
    <message>
        <source>Remove This Screen</source>
        <translation>Diesen Schirm entfernen</translation>
    </message>
    <message>
        <source>Screen %1</source>
        <translation>Schirm %1</translation>
    </message>
    <message>
        <source>%1 rad m⁻²</source>
        <translation>%1 rad m⁻²</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>The Faraday depth φ: the angle turns by φ λ².</source>
        <translation>Die Faraday-Tiefe φ: Der Winkel dreht sich um φ λ².</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>The share of the source&apos;s light that this screen polarises.</source>
        <translation>Der Anteil der Strahlung der Quelle, den dieser Schirm polarisiert.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>The polarisation angle before any rotation. The screen&apos;s needle shows it.</source>
        <translation>Der Polarisationswinkel vor jeder Drehung. Die Nadel des Schirms zeigt ihn.</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>The range of depths in a slab that both emits and rotates.</source>
        <translation>Der Tiefenbereich einer Schicht, die zugleich strahlt und dreht.</translation>
    </message>
    <message>
        <source>Turbulence</source>
        <translation>Turbulenz</translation>
    </message>
    <message>
        <source>The scatter in depth across the telescope&apos;s beam.</source>
        <translation>Die Streuung der Tiefe über den Beam des Teleskops.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ScreenEditor</name>
    <message>
        <source>True FDF: drag the screens</source>
        <translation>Wahre FDF: Schirme ziehen</translation>
    </message>
    <message>
        <source>φ (rad m⁻²)</source>
        <translation>φ (rad m⁻²)</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Arrows move the chosen screen, 1 to 3 choose, Insert adds and Delete removes.</source>
        <translation>Pfeile bewegen den gewählten Schirm, 1 bis 3 wählen, Einfg fügt hinzu, Entf entfernt.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::SheetBook</name>
    <message>
        <source>%1 · probability of complexity %2</source>
        <translation>%1 · Wahrscheinlichkeit für Komplexität %2</translation>
    </message>
    <message>
        <source>Flags: %1</source>
        <translation>Flags: %1</translation>
    </message>
    <message>
        <source>Label: %1</source>
        <translation>Label: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Notiz: %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>RM</source>
        <translation>RM</translation>
    </message>
    <message>
        <source>S/N</source>
        <translation>S/N</translation>
    </message>
    <message>
        <source>Polarised</source>
        <translation>Polarisiert</translation>
    </message>
    <message>
        <source>Departure</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>RMSF width</source>
        <translation>RMSF-Breite</translation>
    </message>
    <message>
        <source>RA (deg)</source>
        <translation>RA (Grad)</translation>
    </message>
    <message>
        <source>Channels used</source>
        <translation>Genutzte Kanäle</translation>
    </message>
    <message>
        <source>Dec (deg)</source>
        <translation>Dek (Grad)</translation>
    </message>
    <message>
        <source>%1 · Verdet %2, model %3, classifier %4 · page %5</source>
        <translation>%1 · Verdet %2, Modell %3, Klassifikator %4 · Seite %5</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::SkyImage</name>
    <message>
        <source>Right ascension</source>
        <translation>Rektaszension</translation>
    </message>
    <message>
        <source>Declination</source>
        <translation>Deklination</translation>
    </message>
    <message>
        <source>Right ascension, at the cube&apos;s equinox</source>
        <translation>Rektaszension, zum Äquinoktium des Würfels</translation>
    </message>
    <message>
        <source>Galactic longitude</source>
        <translation>Galaktische Länge</translation>
    </message>
    <message>
        <source>Galactic latitude</source>
        <translation>Galaktische Breite</translation>
    </message>
    <message>
        <source>Ecliptic longitude</source>
        <translation>Ekliptikale Länge</translation>
    </message>
    <message>
        <source>Ecliptic latitude</source>
        <translation>Ekliptikale Breite</translation>
    </message>
    <message>
        <source>Outside the image</source>
        <translation>Außerhalb des Bildes</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::SourceModel</name>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>S/N</source>
        <translation>S/N</translation>
    </message>
    <message>
        <source>RM</source>
        <translation>RM</translation>
    </message>
    <message>
        <source>Departure</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Flags</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>The magnitude of the Faraday dispersion function around its peak.</source>
        <translation>Der Betrag der Faraday-Dispersionsfunktion um ihren Peak.</translation>
    </message>
    <message>
        <source>p(complex)</source>
        <translation>p(komplex)</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::SourcePlots</name>
    <message>
        <source>q–u</source>
        <translation>q–u</translation>
    </message>
    <message>
        <source>RMSF</source>
        <translation>RMSF</translation>
    </message>
    <message>
        <source>Stokes I</source>
        <translation>Stokes I</translation>
    </message>
    <message>
        <source>Stokes V</source>
        <translation>Stokes V</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>More plots</source>
        <translation>Weitere Diagramme</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::SourceScatter</name>
    <message>
        <source>Selected</source>
        <translation>Ausgewählt</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::SourceTable</name>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::SpectrumPlot</name>
    <message>
        <source>Thin model</source>
        <translation>Dünnes Modell</translation>
    </message>
    <message>
        <source>Polarisation</source>
        <translation>Polarisation</translation>
    </message>
    <message>
        <source>This source has no usable channels.</source>
        <translation>Diese Quelle hat keine brauchbaren Kanäle.</translation>
    </message>
    <message>
        <source>λ² (m²)</source>
        <translation>λ² (m²)</translation>
    </message>
    <message>
        <source>Angle χ (deg)</source>
        <translation>Winkel χ (Grad)</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuen</translation>
    </message>
    <message>
        <source>Flux density (Jy)</source>
        <translation>Flussdichte (Jy)</translation>
    </message>
    <message>
        <source>Polarisation, in bins of %1</source>
        <translation>Polarisation, in Bins zu %1</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Maskiert</translation>
    </message>
    <message>
        <source>Polarisation p</source>
        <translation>Polarisation p</translation>
    </message>
    <message>
        <source>Outliers</source>
        <comment>channels</comment>
        <translation>Ausreißer</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Fit</translation>
    </message>
    <message>
        <source>95% band</source>
        <translation>95%-Band</translation>
    </message>
    <message>
        <source>Resid. (σ)</source>
        <translation>Resid. (σ)</translation>
    </message>
    <message>
        <source>Fraction of I</source>
        <translation>Anteil von I</translation>
    </message>
    <message>
        <source>Sky alone, in bins of %1</source>
        <translation>Nur der Himmel, in Bins zu %1</translation>
    </message>
    <message>
        <source>Sky alone</source>
        <translation>Nur der Himmel</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::StokesPlot</name>
    <message>
        <source>Frequency (GHz)</source>
        <translation>Frequenz (GHz)</translation>
    </message>
    <message>
        <source>I (Jy)</source>
        <translation>I (Jy)</translation>
    </message>
    <message>
        <source>V (Jy)</source>
        <translation>V (Jy)</translation>
    </message>
    <message>
        <source>This source has no Stokes I.</source>
        <translation>Diese Quelle hat kein Stokes I.</translation>
    </message>
    <message>
        <source>This source has no Stokes V.</source>
        <translation>Diese Quelle hat kein Stokes V.</translation>
    </message>
    <message>
        <source>Stokes I</source>
        <translation>Stokes I</translation>
    </message>
    <message>
        <source>Stokes V</source>
        <translation>Stokes V</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Maskiert</translation>
    </message>
    <message>
        <source>Fit, α = %1</source>
        <translation>Fit, α = %1</translation>
    </message>
    <message>
        <source>Outliers</source>
        <comment>channels</comment>
        <translation>Ausreißer</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::SubsetDialog</name>
    <message>
        <source>Keep as Subset</source>
        <translation>Als Teilmenge behalten</translation>
    </message>
    <message>
        <source>The subset will hold the sources that you picked (%1).</source>
        <translation>Die Teilmenge wird die von Ihnen gewählten Quellen enthalten (%1).</translation>
    </message>
    <message>
        <source>The subset will hold whichever sources pass this filter:
%1</source>
        <translation>Die Teilmenge wird alle Quellen enthalten, die diesen Filter erfüllen:
%1</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>A built-in view has this name.</source>
        <translation>Eine eingebaute Ansicht trägt diesen Namen.</translation>
    </message>
    <message>
        <source>The sources will be added to the subset of this name.</source>
        <translation>Die Quellen werden der Teilmenge dieses Namens hinzugefügt.</translation>
    </message>
    <message>
        <source>This will replace the subset of this name.</source>
        <translation>Dies ersetzt die Teilmenge dieses Namens.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::SubsetPlot</name>
    <message>
        <source>AIC of every subset</source>
        <translation>AIC jeder Teilmenge</translation>
    </message>
    <message>
        <source>AIC, averaged over simulations of this moment (lower is better)</source>
        <translation>AIC, gemittelt über Simulationen dieses Moments (kleiner ist besser)</translation>
    </message>
    <message>
        <source>best</source>
        <translation>beste</translation>
    </message>
    <message>
        <source>Advised</source>
        <translation>Empfohlen</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::TelescopeControls</name>
    <message>
        <source>Telescope</source>
        <translation>Teleskop</translation>
    </message>
    <message>
        <source>New Noise</source>
        <translation>Neues Rauschen</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigenes</translation>
    </message>
    <message>
        <source>The band of a real telescope</source>
        <translation>Das Band eines echten Teleskops</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translation>%1 MHz</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>The lowest frequency observed.</source>
        <translation>Die niedrigste beobachtete Frequenz.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The highest frequency observed.</source>
        <translation>Die höchste beobachtete Frequenz.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>The noise in each 2 MHz channel, as a share of the source&apos;s light.</source>
        <translation>Das Rauschen je 2-MHz-Kanal, als Anteil der Strahlung der Quelle.</translation>
    </message>
    <message>
        <source>New noise: observe the same source again</source>
        <translation>Neues Rauschen: dieselbe Quelle noch einmal beobachten</translation>
    </message>
    <message>
        <source>Leakage</source>
        <translation>Leakage</translation>
    </message>
    <message>
        <source>The share of the source&apos;s light that the telescope lets into q and u.</source>
        <translation>Der Anteil des Lichts der Quelle, den das Teleskop in q und u gelangen lässt.</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>Welligkeit</translation>
    </message>
    <message>
        <source>Leakage that rises and falls with frequency, from a standing wave.</source>
        <translation>Leakage, die mit der Frequenz steigt und fällt, durch eine stehende Welle.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::TimelinePlot</name>
    <message>
        <source>%1 UTC</source>
        <translation>%1 UTC</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Elevation</translation>
    </message>
    <message>
        <source>Worth demixing (solid if advised)</source>
        <translation>Demixen lohnt (durchgezogen: empfohlen)</translation>
    </message>
    <message>
        <source>Hours since the start</source>
        <translation>Stunden seit Beginn</translation>
    </message>
    <message>
        <source>Minutes since the start</source>
        <translation>Minuten seit Beginn</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::TrainingForm</name>
    <message>
        <source>Search for hyperparameters</source>
        <translation>Hyperparameter suchen</translation>
    </message>
    <message>
        <source>The open data&apos;s</source>
        <translation>Das der geöffneten Daten</translation>
    </message>
    <message>
        <source>Many bands</source>
        <translation>Viele Bänder</translation>
    </message>
    <message>
        <source>ASKAP, as in the paper</source>
        <translation>ASKAP, wie im Paper</translation>
    </message>
    <message>
        <source>ATCA, as in the paper</source>
        <translation>ATCA, wie im Paper</translation>
    </message>
    <message>
        <source>POSSUM</source>
        <translation>POSSUM</translation>
    </message>
    <message>
        <source>LoTSS</source>
        <translation>LoTSS</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidenz</translation>
    </message>
    <message>
        <source>The paper&apos;s five</source>
        <translation>Die fünf des Papers</translation>
    </message>
    <message>
        <source>Choose by the scores</source>
        <translation>Nach Kennzahlen wählen</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Band</translation>
    </message>
    <message>
        <source>The channels that training spectra are simulated in.</source>
        <translation>Die Kanäle, in denen die Trainingsspektren simuliert werden.</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>All four are trained. This one gives the verdicts, until you choose another.</source>
        <translation>Alle vier werden trainiert. Dieser fällt die Urteile, bis Sie einen anderen wählen.</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>How many to simulate. Half train the model, and half score it.</source>
        <translation>Wie viele simuliert werden. Die eine Hälfte trainiert das Modell, die andere bewertet es.</translation>
    </message>
    <message>
        <source>Fuzzy rules</source>
        <translation>Fuzzy-Regeln</translation>
    </message>
    <message>
        <source>More rules can fit better, and take longer to read.</source>
        <translation>Mehr Regeln können besser passen, sind aber länger zu lesen.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same choices and seed give the same model.</source>
        <translation>Dieselbe Wahl und derselbe Seed ergeben dasselbe Modell.</translation>
    </message>
    <message>
        <source>A 5-fold grid search for logistic regression, and a random search for XGBoost.</source>
        <translation>Eine Gittersuche mit 5-facher Kreuzvalidierung für die logistische Regression und eine Zufallssuche für XGBoost.</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Indizien</translation>
    </message>
    <message>
        <source>Clues allow for noise and for the telescope&apos;s errors, and the evidence features for noise alone. The paper&apos;s need one band, and call faint sources complex.</source>
        <translation>Die Indizien berücksichtigen Rauschen und Teleskopfehler, die Evidenz-Merkmale nur Rauschen. Die des Artikels brauchen ein einziges Band und nennen schwache Quellen komplex.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::TrueSpectrumPlot</name>
    <message>
        <source>True spectrum</source>
        <translation>Wahres Spektrum</translation>
    </message>
    <message>
        <source>λ² (m²)</source>
        <translation>λ² (m²)</translation>
    </message>
    <message>
        <source>Fraction of I</source>
        <translation>Anteil von I</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>beobachtet</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::TurnsPlot</name>
    <message>
        <source>Turning</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>λ² (m²)</source>
        <translation>λ² (m²)</translation>
    </message>
    <message>
        <source>Half turns</source>
        <translation>Halbe Drehungen</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>Alle Kanäle</translation>
    </message>
    <message>
        <source>The two ends</source>
        <translation>Die beiden Enden</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::VerdictCard</name>
    <message>
        <source>RM</source>
        <translation>RM</translation>
    </message>
    <message>
        <source>S/N</source>
        <translation>S/N</translation>
    </message>
    <message>
        <source>Polarised</source>
        <translation>Polarisiert</translation>
    </message>
    <message>
        <source>Departure</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>No flags</source>
        <translation>Keine Flags</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Blind mode is on, so that the model&apos;s opinion cannot sway yours.</source>
        <translation>Der Blindmodus ist an, damit die Meinung des Modells Ihre nicht beeinflusst.</translation>
    </message>
    <message>
        <source>Probability %1</source>
        <translation>Wahrscheinlichkeit %1</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::WaterfallPlot</name>
    <message>
        <source>What each feature adds</source>
        <translation>Was jedes Merkmal beiträgt</translation>
    </message>
    <message>
        <source>Log-odds of complexity</source>
        <translation>Log-Odds der Komplexität</translation>
    </message>
    <message>
        <source>Only a detected source has a probability to explain.</source>
        <translation>Nur eine detektierte Quelle hat eine Wahrscheinlichkeit, die zu erklären wäre.</translation>
    </message>
    <message>
        <source>Click to see “%1” drawn</source>
        <translation>Ein Klick zeigt „%1“ im Bild</translation>
    </message>
    <message>
        <source>Toward complex</source>
        <translation>Richtung komplex</translation>
    </message>
    <message>
        <source>Toward simple</source>
        <translation>Richtung einfach</translation>
    </message>
    <message>
        <source>Average source</source>
        <translation>Mittlere Quelle</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This source</source>
        <translation>Diese Quelle</translation>
    </message>
    <message>
        <source>No clue</source>
        <translation>Kein Indiz</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::WhatIfPanel</name>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>New Noise</source>
        <translation>Neues Rauschen</translation>
    </message>
    <message>
        <source>Back to the Real Observation</source>
        <translation>Zurück zur echten Beobachtung</translation>
    </message>
    <message>
        <source>S/N</source>
        <translation>S/N</translation>
    </message>
    <message>
        <source>Adds noise, as if the source were fainter or the observation shorter.</source>
        <translation>Fügt Rauschen hinzu, als wäre die Quelle schwächer oder die Beobachtung kürzer.</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Maskiert</translation>
    </message>
    <message>
        <source>Leaves out a share of the channels, as if interference had spoiled them.</source>
        <translation>Lässt einen Teil der Kanäle aus, als hätten Störsignale sie verdorben.</translation>
    </message>
    <message>
        <source>at the lowest frequencies</source>
        <translation>am unteren Bandende</translation>
    </message>
    <message>
        <source>at the highest frequencies</source>
        <translation>am oberen Bandende</translation>
    </message>
    <message>
        <source>in the middle of the band</source>
        <translation>in der Bandmitte</translation>
    </message>
    <message>
        <source>at random</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <source>Which channels are masked</source>
        <translation>Welche Kanäle maskiert werden</translation>
    </message>
    <message>
        <source>Draw the added noise and the random channels again</source>
        <translation>Zusatzrauschen und zufällige Kanäle neu auswürfeln</translation>
    </message>
</context>
</TS>
