<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Colleagues</name>
    <message>
        <source>The table lacks the column name or label.</source>
        <translation>A la tabla le falta la columna name o label.</translation>
    </message>
    <message>
        <source>Ask for the project, or a table exported from it.</source>
        <translation>Pida el proyecto o una tabla exportada de él.</translation>
    </message>
    <message>
        <source>%1 is not a label.</source>
        <translation>%1 no es una etiqueta.</translation>
    </message>
    <message>
        <source>Use simple, complex, unsure, bad or a kind, or leave it empty.</source>
        <translation>Use simple, complex, unsure, bad o un tipo, o deje la celda vacía.</translation>
    </message>
    <message>
        <source>%1 is no kind of the label %2.</source>
        <translation>%1 no es un tipo de la etiqueta %2.</translation>
    </message>
    <message>
        <source>The kinds screens and thick are complex, and the others simple.</source>
        <translation>Los tipos screens y thick son complejos, y los demás, simples.</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The project %1 is damaged or incomplete. Restore it from a backup, or copy it again from where it came.</source>
        <translation>El proyecto %1 está dañado o incompleto. Restáurelo de una copia de seguridad o vuelva a copiarlo de su origen.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full or failing, so the change was not made. Earlier work is safe. Free some space, or save the project on another disk.</source>
        <translation>El disco de %1 está lleno o falla, así que no se hizo el cambio. El trabajo anterior está a salvo. Libere espacio o guarde el proyecto en otro disco.</translation>
    </message>
    <message>
        <source>%1 is not a Verdet project, or its start is damaged.</source>
        <translation>%1 no es un proyecto de Verdet, o su comienzo está dañado.</translation>
    </message>
    <message>
        <source>Another program has locked %1. Close that program and try again.</source>
        <translation>Otro programa ha bloqueado %1. Ciérrelo y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>%1 is read-only or has been moved, so the change was not made. Save the project in another folder.</source>
        <translation>%1 es de solo lectura o se ha movido, así que no se hizo el cambio. Guarde el proyecto en otra carpeta.</translation>
    </message>
    <message>
        <source>The project %1 cannot be used: %2. Check its disk and its permissions.</source>
        <translation>No se puede usar el proyecto %1: %2. Compruebe el disco y los permisos.</translation>
    </message>
</context>
<context>
    <name>Filter</name>
    <message>
        <source>%1 is not expected here.</source>
        <translation>No se esperaba %1 aquí.</translation>
    </message>
    <message>
        <source>%1 takes another number of values.</source>
        <translation>%1 requiere otro número de valores.</translation>
    </message>
    <message>
        <source>A value is missing after %1.</source>
        <translation>Falta un valor tras %1.</translation>
    </message>
    <message>
        <source>A filter may have at most %1 characters.</source>
        <translation>Un filtro puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>Estas comillas no se cierran.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Este paréntesis no se cierra.</translation>
    </message>
    <message>
        <source>%1 is not a column. Did you mean %2?</source>
        <translation>%1 no es una columna. ¿Quería decir %2?</translation>
    </message>
    <message>
        <source>There is no column %1.</source>
        <translation>No existe la columna %1.</translation>
    </message>
    <message>
        <source>There is no column %1. Did you mean %2?</source>
        <translation>No existe la columna %1. ¿Quería decir %2?</translation>
    </message>
    <message>
        <source>%1 holds numbers, so it cannot be compared with text.</source>
        <translation>%1 contiene números y no se puede comparar con texto.</translation>
    </message>
    <message>
        <source>Text can be tested only with ==, !=, has(), contains() or matches().</source>
        <translation>El texto solo admite ==, !=, has(), contains() o matches().</translation>
    </message>
    <message>
        <source>%1 takes a column and a text in quotation marks.</source>
        <translation>%1 requiere una columna y un texto entre comillas.</translation>
    </message>
    <message>
        <source>There is no function %1. The functions are: %2.</source>
        <translation>No existe la función %1. Las funciones son: %2.</translation>
    </message>
    <message>
        <source>This number is too large or too small.</source>
        <translation>Este número es demasiado grande o demasiado pequeño.</translation>
    </message>
    <message>
        <source>Join two comparisons with &amp;&amp; or ||, as in 8 &lt; snr &amp;&amp; snr &lt; 20.</source>
        <translation>Una dos comparaciones con &amp;&amp; o ||, como en 8 &lt; snr &amp;&amp; snr &lt; 20.</translation>
    </message>
    <message>
        <source>This bracket was never opened.</source>
        <translation>Este paréntesis no se abrió.</translation>
    </message>
    <message>
        <source>Write decimals with a point, and join conditions with &amp;&amp;.</source>
        <translation>Escriba los decimales con punto y una las condiciones con &amp;&amp;.</translation>
    </message>
    <message>
        <source>%1 has no meaning in a filter.</source>
        <translation>%1 no significa nada en un filtro.</translation>
    </message>
    <message>
        <source>abs(x): the size of x, without its sign.</source>
        <translation>abs(x): el valor absoluto de x.</translation>
    </message>
    <message>
        <source>contains(name, &quot;J17&quot;): the text occurs, in any letter case.</source>
        <translation>contains(name, &quot;J17&quot;): el texto aparece, en mayúsculas o minúsculas.</translation>
    </message>
    <message>
        <source>defined(x): x has a value.</source>
        <translation>defined(x): x tiene valor.</translation>
    </message>
    <message>
        <source>exp(x): e to the power x.</source>
        <translation>exp(x): e elevado a x.</translation>
    </message>
    <message>
        <source>has(flags, &quot;leakage&quot;): the word is one of the list.</source>
        <translation>has(flags, &quot;leakage&quot;): la palabra está en la lista.</translation>
    </message>
    <message>
        <source>ln(x): the natural logarithm.</source>
        <translation>ln(x): el logaritmo natural.</translation>
    </message>
    <message>
        <source>log10(x): the logarithm to base 10.</source>
        <translation>log10(x): el logaritmo en base 10.</translation>
    </message>
    <message>
        <source>matches(name, &quot;J17*&quot;): the text fits a pattern with * and ?.</source>
        <translation>matches(name, &quot;J17*&quot;): el texto sigue un patrón con * y ?.</translation>
    </message>
    <message>
        <source>max(x, y): the larger value.</source>
        <translation>max(x, y): el valor mayor.</translation>
    </message>
    <message>
        <source>min(x, y): the smaller value.</source>
        <translation>min(x, y): el valor menor.</translation>
    </message>
    <message>
        <source>sky_distance(ra, dec, 266.4, -29): the angle between two positions, in degrees.</source>
        <translation>sky_distance(ra, dec, 266.4, -29): el ángulo entre dos posiciones, en grados.</translation>
    </message>
    <message>
        <source>sqrt(x): the square root.</source>
        <translation>sqrt(x): la raíz cuadrada.</translation>
    </message>
    <message>
        <source>%1 holds text, so what it is compared with goes in quotation marks.</source>
        <translation>%1 contiene texto, así que el valor con que se compara va entre comillas.</translation>
    </message>
    <message>
        <source>%1 can hold only these words: %2.</source>
        <translation>%1 solo puede contener estas palabras: %2.</translation>
    </message>
</context>
<context>
    <name>Label</name>
    <message>
        <source>Simple</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>One thin screen explains the spectrum.</source>
        <translation>Una pantalla delgada explica el espectro.</translation>
    </message>
    <message>
        <source>Complex</source>
        <translation>Compleja</translation>
    </message>
    <message>
        <source>One thin screen does not explain the spectrum.</source>
        <translation>Una sola pantalla delgada no explica el espectro.</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Dudosa</translation>
    </message>
    <message>
        <source>You cannot tell, and want to look again.</source>
        <translation>No lo tiene claro y quiere volver a mirarla.</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>Mala</translation>
    </message>
    <message>
        <source>The data cannot be trusted.</source>
        <translation>Los datos no son fiables.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>One screen</source>
        <translation>Una pantalla</translation>
    </message>
    <message>
        <source>Magnetised gas turns the plane of polarisation by φ λ²: the longer the wave, the further. The number φ is the gas&apos;s Faraday depth. The blue needles show the turning.
The Stokes parameters q and u therefore swing like a cosine and a sine. A Fourier transform finds how fast, and shows it as one peak in the Faraday dispersion function, the FDF.</source>
        <translation>El gas magnetizado gira el plano de polarización en φ λ²: cuanto más larga la onda, más gira. El número φ es la profundidad de Faraday del gas. Las agujas azules muestran el giro.
Por eso los parámetros de Stokes q y u oscilan como un coseno y un seno. Una transformada de Fourier halla a qué ritmo, y lo muestra como un pico en la función de dispersión de Faraday, la FDF.</translation>
    </message>
    <message>
        <source>Drag the screen to the other side of zero, past −150. Watch q and u as you go.</source>
        <translation>Arrastre la pantalla al otro lado del cero, más allá de −150. Fíjese en q y u mientras tanto.</translation>
    </message>
    <message>
        <source>Two screens</source>
        <translation>Dos pantallas</translation>
    </message>
    <message>
        <source>Two parts of a source can lie behind different gas. Their polarisations turn at different rates, so they add at some wavelengths and cancel at others.
The amplitude p now beats, like two notes slightly out of tune. A source with more than one depth is Faraday complex.</source>
        <translation>Dos partes de una fuente pueden estar tras gas distinto. Sus polarizaciones giran a ritmos distintos, así que se suman en unas longitudes de onda y se cancelan en otras.
La amplitud p muestra ahora batidos, como dos notas algo desafinadas. Una fuente con más de una profundidad tiene complejidad de Faraday.</translation>
    </message>
    <message>
        <source>Drag screen 2 onto screen 1, until the verdict is no longer complex.</source>
        <translation>Arrastre la pantalla 2 sobre la 1, hasta que el veredicto deje de ser «compleja».</translation>
    </message>
    <message>
        <source>Two screens at one depth turn together, and add up to a single screen. “Simple” means that one depth explains the data, not that there is only one thing out there.</source>
        <translation>Dos pantallas a la misma profundidad giran juntas y equivalen a una sola. «Simple» significa que una profundidad explica los datos, no que ahí fuera haya una sola cosa.</translation>
    </message>
    <message>
        <source>The RMSF and resolution</source>
        <translation>RMSF y resolución</translation>
    </message>
    <message>
        <source>A telescope sees only a stretch of λ², so each sharp screen is blurred into the same shape: the rotation measure spread function, or RMSF. Its side lobes are not screens.
Its width is 3.8 divided by the span of λ². These two screens are closer than that, and merge.</source>
        <translation>Un telescopio solo ve un tramo de λ², así que cada pantalla nítida se difumina con la misma forma: la función de respuesta en medida de rotación, o RMSF. Sus lóbulos laterales no son pantallas.
Su anchura es 3,8 dividido por el intervalo de λ². Estas dos pantallas están más cerca que eso, y se funden.</translation>
    </message>
    <message>
        <source>Leave the screens alone, and widen the band until the RMSF is under 25 rad m⁻² wide. Which end helps more?</source>
        <translation>Sin tocar las pantallas, ensanche la banda hasta que la RMSF mida menos de 25 rad m⁻². ¿Qué extremo ayuda más?</translation>
    </message>
    <message>
        <source>The low end. λ² grows so quickly there that 200 MHz below this band is worth twice as much as 900 MHz above it.</source>
        <translation>El inferior. Allí λ² crece tan deprisa que 200 MHz por debajo de esta banda valen el doble que 900 MHz por encima.</translation>
    </message>
    <message>
        <source>Why φ_w and φ_a part</source>
        <translation>φ_w frente a φ_a</translation>
    </message>
    <message>
        <source>Drag screen 2 upward until the markers are 40 rad m⁻² apart.</source>
        <translation>Suba la pantalla 2 hasta que las marcas se separen 40 rad m⁻².</translation>
    </message>
    <message>
        <source>φ_w is close to the mean of the depths, weighted by amplitude. Its gap from φ_a, and the work of shovelling, are two of the five features of Alger et al. (2021).</source>
        <translation>φ_w se acerca a la media de las profundidades, ponderada por la amplitud. Su distancia a φ_a y el trabajo de palear son dos de los cinco atributos de Alger et al. (2021).</translation>
    </message>
    <message>
        <source>Noise that looks like complexity</source>
        <translation>Ruido que engaña</translation>
    </message>
    <message>
        <source>This source is one thin screen. Noise adds bumps all along its FDF, and each looks like a faint screen.
The paper&apos;s classifier asks how unlike the RMSF the FDF is. The evidence model asks whether the difference is more than the noise would make.</source>
        <translation>Esta fuente es una sola pantalla delgada. El ruido añade bultos por toda su FDF, y cada uno parece una pantalla débil.
El clasificador del artículo pregunta cuánto difiere la FDF de la RMSF. El modelo de evidencia pregunta si la diferencia supera la que causaría el ruido.</translation>
    </message>
    <message>
        <source>Raise the noise until the paper&apos;s classifier gives this simple source a probability of 0.95.</source>
        <translation>Suba el ruido hasta que el clasificador del artículo dé a esta fuente simple una probabilidad de 0,95.</translation>
    </message>
    <message>
        <source>The shape alone cannot tell noise from screens; the error bars can. Press New Noise a few times: the false bumps move, and the true peak stays.</source>
        <translation>La forma por sí sola no distingue el ruido de las pantallas; las barras de error, sí. Pulse «Otro ruido» varias veces: los bultos falsos se mueven y el pico real permanece.</translation>
    </message>
    <message>
        <source>Faint is not simple</source>
        <translation>Débil no es simple</translation>
    </message>
    <message>
        <source>This source really has two screens, but the second is lost in the noise. No method could be sure of it from these data.
A probability is a statement about the observation as much as about the source.</source>
        <translation>Esta fuente tiene en realidad dos pantallas, pero la segunda se pierde en el ruido. Ningún método podría asegurarlo con estos datos.
Una probabilidad dice tanto de la observación como de la fuente.</translation>
    </message>
    <message>
        <source>Observe for longer: lower the noise until the verdict is complex.</source>
        <translation>Observe más tiempo: baje el ruido hasta que el veredicto sea «compleja».</translation>
    </message>
    <message>
        <source>The source never changed. This is why bright sources are more often found to be complex, and why samples should be compared at equal signal to noise.</source>
        <translation>La fuente no ha cambiado. Por eso las fuentes brillantes resultan complejas más a menudo, y por eso las muestras deben compararse a igual relación señal-ruido.</translation>
    </message>
    <message>
        <source>Thick and turbulent screens</source>
        <translation>Grosor y turbulencia</translation>
    </message>
    <message>
        <source>When the gas that turns the light also emits it, each layer has its own depth. When the gas is turbulent, so has each patch of the beam.
Either way the angles fan out at long wavelengths and cancel, and the polarisation fades.</source>
        <translation>Cuando el gas que gira la luz también la emite, cada estrato tiene su propia profundidad. Si el gas es turbulento, la tiene cada zona del haz.
En ambos casos los ángulos se abren en abanico en ondas largas y se cancelan, y la polarización decae.</translation>
    </message>
    <message>
        <source>Give the screen some thickness or turbulence, until the verdict is complex.</source>
        <translation>Dé grosor o turbulencia a la pantalla, hasta que el veredicto sea «compleja».</translation>
    </message>
    <message>
        <source>The FDF still has one peak, hardly wider than before. The fading of p gave it away long before the FDF could.</source>
        <translation>La FDF sigue teniendo un pico, apenas más ancho que antes. La caída de p lo delató mucho antes que la FDF.</translation>
    </message>
    <message>
        <source>How a fuzzy rule decides</source>
        <translation>Reglas difusas</translation>
    </message>
    <message>
        <source>A fuzzy rule does not ask whether a feature is high, but how well “high” describes it. The bell curves give that degree, from 0 to 1.
A rule fires as strongly as all its conditions fit together. Each rule gives its own answer, and the classifier averages them by their firing.</source>
        <translation>Una regla difusa no pregunta si un atributo es alto, sino en qué grado lo describe «alto». Las campanas dan ese grado, de 0 a 1.
Una regla se activa tanto como se cumplan a la vez sus condiciones. Cada regla da su respuesta, y el clasificador las promedia según su activación.</translation>
    </message>
    <message>
        <source>Drag screen 2 slowly upward, and watch the rules hand over, until the verdict is complex.</source>
        <translation>Suba despacio la pantalla 2 y vea cómo se relevan las reglas, hasta que el veredicto sea «compleja».</translation>
    </message>
    <message>
        <source>No switch was thrown: one rule faded as another took over. The probability moves smoothly, and its reasons can be read at every step.</source>
        <translation>No saltó ningún interruptor: una regla se apagó mientras otra tomaba el relevo. La probabilidad cambia con suavidad, y sus razones se leen a cada paso.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>Drag a screen sideways for its depth, and up or down for its amplitude. Double-click an empty spot to add one.
With the keyboard: arrows move the chosen screen, 1 to 3 choose, Insert adds and Delete removes.</source>
        <translation>Arrastre una pantalla de lado para cambiar su profundidad, y en vertical para su amplitud. Un doble clic en un hueco añade otra.
Con el teclado: las flechas mueven la pantalla elegida, de 1 a 3 eligen, Insert añade y Supr quita.</translation>
    </message>
    <message>
        <source>Fool the classifier: place two screens, each above 3% and at least 15 rad m⁻² apart, so that the verdict is simple.</source>
        <translation>Engañe al clasificador: coloque dos pantallas, cada una de más del 3 % y separadas al menos 15 rad m⁻², de modo que el veredicto sea «simple».</translation>
    </message>
    <message>
        <source>Close screens hide best when their angles agree in the middle of the band. Every classifier has such blind spots, and it pays to know where they are.</source>
        <translation>Las pantallas cercanas se ocultan mejor si sus ángulos coinciden en el centro de la banda. Todo clasificador tiene puntos ciegos así, y conviene saber dónde están.</translation>
    </message>
    <message>
        <source>At zero the swinging stopped, and beyond it q and u changed places in the lead: the angle now turns the other way.</source>
        <translation>En cero cesó la oscilación, y más allá q y u cambiaron de orden: el ángulo gira ahora en el otro sentido.</translation>
    </message>
    <message>
        <source>Where depth comes from</source>
        <translation>De dónde viene la profundidad</translation>
    </message>
    <message>
        <source>Free electrons and a magnetic field make the depth: φ = 0.81 ∫ nₑ B·dl, with the density nₑ in cm⁻³, the field B in μG and the path in parsecs.
Only the field along the path counts. φ is positive where it points toward us, and negative where it points away.</source>
        <translation>Los electrones libres y un campo magnético crean la profundidad: φ = 0,81 ∫ nₑ B·dl, con la densidad nₑ en cm⁻³, el campo B en μG y el camino en pársecs.
Solo cuenta el campo a lo largo del camino. φ es positiva si apunta hacia nosotros, y negativa si apunta en sentido contrario.</translation>
    </message>
    <message>
        <source>A cloud 1,000 pc deep has 0.03 electrons cm⁻³, and a field of 5 μG that points away from us. Drag the screen to its depth.</source>
        <translation>Una nube de 1000 pc de espesor tiene 0,03 electrones cm⁻³ y un campo de 5 μG que se aleja de nosotros. Arrastre la pantalla hasta su profundidad.</translation>
    </message>
    <message>
        <source>0.81 × 0.03 × −5 × 1,000 is −122 rad m⁻². Fields that reverse along the path cancel, so a depth is no distance: a far source can have none.</source>
        <translation>0,81 × 0,03 × −5 × 1000 da −122 rad m⁻². Los campos que se invierten por el camino se anulan, así que la profundidad no es una distancia: una fuente lejana puede no tener ninguna.</translation>
    </message>
    <message>
        <source>The nπ ambiguity</source>
        <translation>La ambigüedad nπ</translation>
    </message>
    <message>
        <source>An angle is known only to within half a turn. Measure it at just the two ends of the band, and it may have turned by any multiple nπ more in between.
Each grey line is a depth that fits those two measurements equally well.</source>
        <translation>Un ángulo solo se conoce salvo medias vueltas. Si se mide solo en los dos extremos de la banda, entre ellos puede haber girado cualquier múltiplo nπ más.
Cada línea gris es una profundidad que se ajusta igual de bien a esas dos medidas.</translation>
    </message>
    <message>
        <source>Find a depth, well away from zero, at which one grey line is level: two frequencies would see no rotation at all.</source>
        <translation>Busque una profundidad, lejos de cero, en la que una línea gris quede horizontal: dos frecuencias no verían rotación alguna.</translation>
    </message>
    <message>
        <source>The channels in between follow only the true line, and the FDF uses them all. The ambiguity returns when the angle turns by half a turn from one channel to the next.</source>
        <translation>Los canales intermedios siguen solo la línea verdadera, y la FDF los usa todos. La ambigüedad vuelve cuando el ángulo da media vuelta de un canal al siguiente.</translation>
    </message>
    <message>
        <source>RM-CLEAN</source>
        <translation>RM-CLEAN</translation>
    </message>
    <message>
        <source>Side lobes can hide a faint screen, or pass for one. RM-CLEAN notes a component at the highest peak, subtracts a little of the RMSF there, and repeats until it reaches the noise.
The clean FDF is those components, smoothed, with no side lobes. Here it uncovers screen 2.</source>
        <translation>Los lóbulos laterales pueden ocultar una pantalla débil o imitarla. RM-CLEAN anota una componente en el pico más alto, resta allí un poco de la RMSF y repite hasta llegar al ruido.
La FDF limpia son esas componentes, suavizadas y sin lóbulos. Aquí descubre la pantalla 2.</translation>
    </message>
    <message>
        <source>Drag screen 2 to between 15 and 40 rad m⁻² from screen 1. Do the components still mark the screens?</source>
        <translation>Arrastre la pantalla 2 a entre 15 y 40 rad m⁻² de la 1. ¿Siguen las componentes marcando las pantallas?</translation>
    </message>
    <message>
        <source>Within the RMSF&apos;s width they stray, and depend on the screens&apos; angles. RM-CLEAN removes side lobes but adds no resolution, so Verdet judges by q and u themselves.</source>
        <translation>Dentro del ancho de la RMSF se desvían, y dependen de los ángulos de las pantallas. RM-CLEAN quita lóbulos, pero no añade resolución, así que Verdet juzga por los propios q y u.</translation>
    </message>
    <message>
        <source>φ_a marks the highest point of the FDF. For φ_w, think of the FDF as a heap of sand, to be shovelled into the shape of one RMSF. φ_w is where to build it with the least work.
The dashed curve is that RMSF, the “nearest simple FDF”. It is no fit: a second heap pulls it to where nothing emits.</source>
        <translation>φ_a marca el punto más alto de la FDF. Para φ_w, imagine la FDF como un montón de arena al que hay que dar la forma de una RMSF. φ_w es el lugar donde cuesta menos trabajo.
La curva discontinua es esa RMSF, la «FDF simple más cercana». No es un ajuste: un segundo montón la lleva adonde nada emite.</translation>
    </message>
    <message>
        <source>Leakage</source>
        <translation>Fuga</translation>
    </message>
    <message>
        <source>No telescope keeps total intensity wholly out of q and u. What leaks in hardly changes with wavelength, so it looks like a screen at a depth of zero.
The evidence model is told how much this telescope leaks, as it would learn from a survey. The paper&apos;s classifier is not.</source>
        <translation>Ningún telescopio deja toda la intensidad total fuera de q y u. Lo que se fuga apenas cambia con la longitud de onda, así que parece una pantalla a profundidad cero.
El modelo de evidencia conoce la fuga de este telescopio, como la aprendería de un sondeo. El clasificador del artículo, no.</translation>
    </message>
    <message>
        <source>Raise the leakage until the paper&apos;s classifier gives this thin screen a probability of 0.95.</source>
        <translation>Suba la fuga hasta que el clasificador del artículo dé a esta pantalla delgada una probabilidad de 0,95.</translation>
    </message>
    <message>
        <source>The evidence model puts the new peak down to the telescope. That has a price: a real screen as faint, and as near to zero, would be excused too.</source>
        <translation>El modelo de evidencia atribuye el nuevo pico al telescopio. Eso tiene un precio: una pantalla real igual de débil y de cercana a cero también quedaría excusada.</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>Rizado</translation>
    </message>
    <message>
        <source>Waves that bounce between the dish and its receiver make the leakage rise and fall with frequency, here every %1 MHz.
The transform takes any wave in q and u for Faraday rotation. This one is even in frequency and not in λ², so it smears into two humps.</source>
        <translation>Las ondas que rebotan entre el plato y su receptor hacen que la fuga suba y baje con la frecuencia, aquí cada %1 MHz.
La transformada toma cualquier onda en q y u por rotación de Faraday. Esta es uniforme en frecuencia y no en λ², así que se extiende en dos jorobas.</translation>
    </message>
    <message>
        <source>Raise the ripple above 4%, then drag the screen past −250. What follows it?</source>
        <translation>Suba el rizado por encima del 4 % y arrastre la pantalla más allá de −250. ¿Qué la sigue?</translation>
    </message>
    <message>
        <source>The humps stay, one on each side of zero, and every source in the survey has them. That is how Verdet learns a ripple&apos;s period and size, and tells it from the sky.</source>
        <translation>Las jorobas se quedan, una a cada lado de cero, y todas las fuentes del sondeo las tienen. Así aprende Verdet el periodo y el tamaño de un rizado, y lo distingue del cielo.</translation>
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
        <translation>No hay ningún archivo de proyecto en %1.</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 MB that a project may have.</source>
        <translation>%1 supera los %2 MB que puede tener un proyecto.</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 es de solo lectura.</translation>
    </message>
    <message>
        <source>%1 is open in another window.</source>
        <translation>%1 está abierto en otra ventana.</translation>
    </message>
    <message>
        <source>Nothing can be written beside %1: its folder is read-only or missing, or its disk is full.</source>
        <translation>No se puede escribir junto a %1: su carpeta es de solo lectura o no existe, o el disco está lleno.</translation>
    </message>
    <message>
        <source>%1 is not a Verdet project.</source>
        <translation>%1 no es un proyecto de Verdet.</translation>
    </message>
    <message>
        <source>%1 has project format %2, and this Verdet reads up to format %3. Open it with a newer Verdet.</source>
        <translation>%1 tiene el formato de proyecto %2, y este Verdet lee hasta el %3. Ábralo con un Verdet más reciente.</translation>
    </message>
</context>
<context>
    <name>QuModel</name>
    <message>
        <source>One thin screen</source>
        <translation>Una pantalla delgada</translation>
    </message>
    <message>
        <source>Turbulent foreground</source>
        <translation>Primer plano turbulento</translation>
    </message>
    <message>
        <source>Burn slab</source>
        <translation>Capa de Burn</translation>
    </message>
    <message>
        <source>Turbulent slab</source>
        <translation>Capa turbulenta</translation>
    </message>
    <message>
        <source>Turbulent slab and foreground</source>
        <translation>Capa turb., primer plano</translation>
    </message>
    <message>
        <source>Two thin screens</source>
        <translation>Dos pantallas delgadas</translation>
    </message>
    <message>
        <source>Two screens, one turbulent foreground</source>
        <translation>2 pant., 1 primer plano</translation>
    </message>
    <message>
        <source>Two screens, a foreground each</source>
        <translation>2 pant., 2 primeros planos</translation>
    </message>
    <message>
        <source>Two slabs</source>
        <translation>Dos capas</translation>
    </message>
    <message>
        <source>Three thin screens</source>
        <translation>Tres pantallas delgadas</translation>
    </message>
    <message>
        <source>Thin screen</source>
        <translation>Pantalla delgada</translation>
    </message>
    <message>
        <source>Turbulent screen</source>
        <translation>Pantalla turbulenta</translation>
    </message>
    <message>
        <source>Super-Gaussian</source>
        <translation>Supergaussiana</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>The settings in the project %1 are damaged: %2</source>
        <translation>Los ajustes del proyecto %1 están dañados: %2</translation>
    </message>
</context>
<context>
    <name>SourceFigure</name>
    <message>
        <source>Up to %1 mJy</source>
        <translation>Hasta %1 mJy</translation>
    </message>
    <message>
        <source>%1″ across</source>
        <translation>%1″ de ancho</translation>
    </message>
    <message>
        <source>Stokes I</source>
        <translation>Stokes I</translation>
    </message>
    <message>
        <source>Peak P</source>
        <translation>Pico de P</translation>
    </message>
    <message>
        <source>Peak at %1</source>
        <translation>Pico en %1</translation>
    </message>
    <message>
        <source>S/N %1</source>
        <translation>S/N %1</translation>
    </message>
    <message>
        <source>RMSF width %1</source>
        <translation>Ancho de la RMSF %1</translation>
    </message>
    <message>
        <source>Polarised %1</source>
        <translation>Polarización %1</translation>
    </message>
    <message>
        <source>%1 (%2), χ²/ν = %3</source>
        <translation>%1 (%2), χ²/ν = %3</translation>
    </message>
    <message>
        <source>%1: a poor fit</source>
        <translation>%1: un mal ajuste</translation>
    </message>
    <message>
        <source>Resid. (σ)</source>
        <translation>Resid. (σ)</translation>
    </message>
    <message>
        <source>Dirty</source>
        <translation>Sucia</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Limpia</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Componentes</translation>
    </message>
    <message>
        <source>Faraday depth φ (rad m⁻²)</source>
        <translation>Profundidad de Faraday φ (rad m⁻²)</translation>
    </message>
    <message>
        <source>%1, in bins of %2</source>
        <translation>%1, en grupos de %2</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Thin model</source>
        <translation>Modelo delgado</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Excluidos</translation>
    </message>
    <message>
        <source>%1 less instrumental (%2)</source>
        <translation>%1 sin el instrumento (%2)</translation>
    </message>
    <message>
        <source>%1, p(complex) %2</source>
        <translation>%1, p(compleja) %2</translation>
    </message>
    <message>
        <source>This source cannot be measured.</source>
        <translation>Esta fuente no se puede medir.</translation>
    </message>
    <message>
        <source>%1; posterior medians</source>
        <translation>%1; medianas posteriores</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>From the average log-odds of %1, “%2” moves this source most: by %4, at a value of %3.</source>
        <translation>Desde el log-odds medio de %1, «%2» es lo que más mueve esta fuente: %4, con un valor de %3.</translation>
    </message>
    <message>
        <source>The highest peak has S/N %1, short of the %2 that a detection needs, so there is nothing to judge.</source>
        <translation>El pico más alto tiene S/N %1, menos del %2 que exige una detección, así que no hay nada que juzgar.</translation>
    </message>
    <message>
        <source>A second component under about %1 of the first, or much closer to it than %2 rad m⁻², would not show.</source>
        <translation>No se vería una segunda componente inferior a un %1 de la primera, o a mucho menos de %2 rad m⁻² de ella.</translation>
    </message>
    <message>
        <source>The prior, that %1 of sources are complex, adds %2 to the log-odds.</source>
        <translation>El supuesto a priori de que el %1 de las fuentes son complejas suma %2 al log-odds.</translation>
    </message>
    <message>
        <source>The main peak is at %1 ± %2 rad m⁻², with S/N %3, and is %4 polarised.</source>
        <translation>El pico principal está en %1 ± %2 rad m⁻², con S/N %3 y un %4 de polarización.</translation>
    </message>
    <message>
        <source>The main peak is at %1 ± %2 rad m⁻², with S/N %3.</source>
        <translation>El pico principal está en %1 ± %2 rad m⁻², con S/N %3.</translation>
    </message>
    <message>
        <source>A second component at %1 rad m⁻², %2 as strong as the first, lowers χ² by %3.</source>
        <translation>Una segunda componente en %1 rad m⁻², con un %2 de la intensidad de la primera, reduce χ² en %3.</translation>
    </message>
    <message>
        <source>The FDF is far from any simple one: the nearest is a W₂ distance of %1 rad m⁻² away, and centred %2 rad m⁻² from the peak.</source>
        <translation>La FDF dista mucho de cualquier FDF simple: la más cercana está a una distancia W₂ de %1 rad m⁻², centrada a %2 rad m⁻² del pico.</translation>
    </message>
    <message>
        <source>The FDF is close to a simple one, which is a W₂ distance of %1 rad m⁻² away, and centred %2 rad m⁻² from the peak.</source>
        <translation>La FDF se parece a una simple, que está a una distancia W₂ de %1 rad m⁻², centrada a %2 rad m⁻² del pico.</translation>
    </message>
    <message>
        <source>Both simple and complex sources have FDFs like this: the nearest simple one is a W₂ distance of %1 rad m⁻² away, and centred %2 rad m⁻² from the peak.</source>
        <translation>Hay fuentes simples y complejas con una FDF así: la simple más cercana está a una distancia W₂ de %1 rad m⁻², centrada a %2 rad m⁻² del pico.</translation>
    </message>
    <message>
        <source>With no clue at all the log-odds would be %1. “%2” adds most: %4, at %3.</source>
        <translation>Sin ningún indicio, el logaritmo de las probabilidades sería %1. «%2» aporta más: %4, con %3.</translation>
    </message>
    <message>
        <source>The neighbour alone</source>
        <translation>Solo la vecina</translation>
    </message>
    <message>
        <source>Diffuse emission alone</source>
        <translation>Solo emisión difusa</translation>
    </message>
    <message>
        <source>Leakage alone</source>
        <translation>Solo fuga</translation>
    </message>
    <message>
        <source>Thin, with the telescope&apos;s errors</source>
        <translation>Delgada, con errores del telescopio</translation>
    </message>
    <message>
        <source>Thin, with a neighbour</source>
        <translation>Delgada, con una vecina</translation>
    </message>
    <message>
        <source>Thin, with diffuse emission</source>
        <translation>Delgada, con emisión difusa</translation>
    </message>
    <message>
        <source>Thin, with leakage</source>
        <translation>Delgada, con fuga</translation>
    </message>
    <message>
        <source>Thin, with calibration errors</source>
        <translation>Delgada, con errores de calibración</translation>
    </message>
    <message>
        <source>Thin, with its own spectrum</source>
        <translation>Delgada, con espectro propio</translation>
    </message>
    <message>
        <source>One thin screen</source>
        <translation>Una pantalla delgada</translation>
    </message>
    <message>
        <source>More screens</source>
        <translation>Más pantallas</translation>
    </message>
    <message>
        <source>One thick screen</source>
        <translation>Una pantalla gruesa</translation>
    </message>
    <message>
        <source>No smooth leakage could do this, however strong.</source>
        <translation>Ninguna fuga suave podría causar esto, por fuerte que fuera.</translation>
    </message>
    <message>
        <source>Leakage of %1 of Stokes I could do much of this too, and %2 is usual here.</source>
        <translation>Una fuga del %1 de Stokes I también podría causar gran parte de esto, y aquí lo habitual es %2.</translation>
    </message>
    <message>
        <source>Leakage could do this only at %1 of Stokes I, and this survey shows none.</source>
        <translation>La fuga solo podría causar esto con un %1 de Stokes I, y este sondeo no muestra ninguna.</translation>
    </message>
    <message>
        <source>Leakage could do this only at %1 of Stokes I, and this survey&apos;s is %2.</source>
        <translation>La fuga solo podría causar esto con un %1 de Stokes I, y la de este sondeo es del %2.</translation>
    </message>
    <message>
        <source>Leakage could do this only at %1 of Stokes I, and %2 is assumed.</source>
        <translation>La fuga solo podría causar esto con un %1 de Stokes I, y se supone un %2.</translation>
    </message>
    <message>
        <source>The paper&apos;s features take noise and the telescope&apos;s errors for complexity. Measured against those, all the clues together have a χ² of only %1.</source>
        <translation>Los atributos del artículo toman el ruido y los errores del telescopio por complejidad. Frente a ellos, todos los indicios juntos tienen un χ² de solo %1.</translation>
    </message>
    <message>
        <source>What the beam carries in from %1 was allowed for.</source>
        <translation>Se tuvo en cuenta lo que el haz trae de %1.</translation>
    </message>
    <message>
        <source>The diffuse emission around the source was allowed for.</source>
        <translation>Se tuvo en cuenta la emisión difusa que rodea la fuente.</translation>
    </message>
    <message>
        <source>The spectrum departs from its best thin screen by %1 ± %2 of the polarised amplitude.</source>
        <translation>El espectro se aparta de su mejor pantalla delgada en un %1 ± %2 de la amplitud polarizada.</translation>
    </message>
    <message>
        <source>It fades and its angle stays straight, as in a turbulent or thick screen: the polarisation is %1 weaker in the long-wavelength half of the band.</source>
        <translation>Se atenúa y su ángulo sigue recto, como en una pantalla turbulenta o gruesa: la polarización es un %1 más débil en la mitad de onda larga de la banda.</translation>
    </message>
    <message>
        <source>The angle bends away from a straight line in λ², as it does when two components are too close to resolve.</source>
        <translation>El ángulo se aparta de una recta en λ², como cuando dos componentes están demasiado cerca para resolverlas.</translation>
    </message>
    <message>
        <source>The polarised amplitude beats across the band, as it does when two components are too close to resolve.</source>
        <translation>La amplitud polarizada oscila a lo largo de la banda, como cuando dos componentes están demasiado cerca para resolverlas.</translation>
    </message>
    <message>
        <source>The polarisation grows toward long wavelengths, as it does when two components are too close to resolve.</source>
        <translation>La polarización crece hacia las ondas largas, como cuando dos componentes están demasiado cerca para resolverlas.</translation>
    </message>
    <message>
        <source>The polarisation fades toward long wavelengths, most likely from two components that are too close to resolve.</source>
        <translation>La polarización se atenúa hacia las ondas largas, probablemente por dos componentes demasiado cercanas para resolverlas.</translation>
    </message>
    <message>
        <source>a neighbour</source>
        <translation>una vecina</translation>
    </message>
    <message>
        <source>the neighbour %1 (%2″ away)</source>
        <translation>la vecina %1 (a %2″)</translation>
    </message>
    <message>
        <source>All the polarisation here could be that of %1.</source>
        <translation>Toda la polarización de aquí podría ser la de %1.</translation>
    </message>
    <message>
        <source>The diffuse emission around this position could be all the polarisation in it.</source>
        <translation>La emisión difusa que rodea esta posición podría ser toda su polarización.</translation>
    </message>
    <message>
        <source>Leakage alone could make this: only %1 of Stokes I is polarised, and leakage of about %2 is to be expected.</source>
        <translation>La fuga sola podría producir esto: solo el %1 de Stokes I está polarizado, y cabe esperar una fuga de cerca del %2.</translation>
    </message>
    <message>
        <source>All the clues together have a χ² of only %1, so the verdict rests on the threshold, the prior and the model more than on the data.</source>
        <translation>Todos los indicios juntos tienen un χ² de solo %1, así que el veredicto depende más del umbral, la probabilidad previa y el modelo que de los datos.</translation>
    </message>
    <message>
        <source>One thin screen at %1 rad m⁻² fits, with leakage: %2 of Stokes I appears in Q and U.</source>
        <translation>Ajusta una pantalla delgada en %1 rad m⁻², con fuga: el %2 de Stokes I aparece en Q y U.</translation>
    </message>
    <message>
        <source>One thin screen at %1 rad m⁻² fits, with a polarised spectral index that differs from Stokes I&apos;s by %2.</source>
        <translation>Ajusta una pantalla delgada en %1 rad m⁻², con un índice espectral polarizado que difiere en %2 del de Stokes I.</translation>
    </message>
    <message>
        <source>One thin screen at %1 rad m⁻² fits, with calibration errors in its angle or in the cross-hand phase.</source>
        <translation>Ajusta una pantalla delgada en %1 rad m⁻², con errores de calibración en el ángulo o en la fase cruzada.</translation>
    </message>
    <message>
        <source>One thin screen at %1 rad m⁻² fits, with what the beam carries in from %2: that is %3 as strong.</source>
        <translation>Ajusta una pantalla delgada a %1 rad m⁻², con lo que el haz trae de %2: eso tiene el %3 de su intensidad.</translation>
    </message>
    <message>
        <source>One thin screen at %1 rad m⁻² fits, with the diffuse emission that lies around it: that is %2 as strong.</source>
        <translation>Ajusta una pantalla delgada a %1 rad m⁻², con la emisión difusa que la rodea: esta tiene el %2 de su intensidad.</translation>
    </message>
    <message>
        <source>One thin screen at %1 rad m⁻² is the likelier reading, although the clues have a χ² of %2.</source>
        <translation>Una pantalla delgada en %1 rad m⁻² es la lectura más probable, aunque los indicios tienen un χ² de %2.</translation>
    </message>
    <message>
        <source>One thin screen at %1 rad m⁻² fits, to within what the telescope&apos;s errors can account for.</source>
        <translation>Ajusta una pantalla delgada en %1 rad m⁻², dentro de lo que pueden explicar los errores del telescopio.</translation>
    </message>
    <message>
        <source>One thin screen at %1 rad m⁻² fits: all the clues together have a χ² of only %2, as noise alone can.</source>
        <translation>Ajusta una pantalla delgada en %1 rad m⁻²: todos los indicios juntos tienen un χ² de solo %2, como puede dar el ruido solo.</translation>
    </message>
    <message>
        <source>Probably not complex, but not surely. %1</source>
        <translation>Probablemente no es compleja, pero no es seguro. %1</translation>
    </message>
    <message>
        <source>Only a hint. %1</source>
        <translation>Solo un atisbo. %1</translation>
    </message>
    <message>
        <source>The spectrum departs from a thin screen, but the telescope&apos;s errors could do that as well as the sky.</source>
        <translation>El espectro se aparta de una pantalla delgada, pero eso podrían causarlo tanto los errores del telescopio como el cielo.</translation>
    </message>
    <message>
        <source>No clue stands out, but at S/N %1 a second component up to %2 as strong as the first could be hidden.</source>
        <translation>Ningún indicio destaca, pero con S/N %1 podría ocultarse una segunda componente de hasta el %2 de la primera.</translation>
    </message>
    <message>
        <source>The labels that this model learnt from call such a source simple. %1</source>
        <translation>Las etiquetas de las que aprendió este modelo llaman simple a una fuente así. %1</translation>
    </message>
    <message>
        <source>The labels that this model learnt from leave such a source in doubt. %1</source>
        <translation>Las etiquetas de las que aprendió este modelo dejan en duda una fuente así. %1</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Give a part and the number of parts, such as 3/16.</source>
        <translation>Indique una parte y el número de partes, como 3/16.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number of zero or more.</source>
        <translation>«%1» no es un entero mayor o igual que cero.</translation>
    </message>
    <message>
        <source>The number of observations.</source>
        <translation>El número de observaciones.</translation>
    </message>
    <message>
        <source>The same seed gives the same observations. The default is 1.</source>
        <translation>La misma semilla da las mismas observaciones. Por defecto, 1.</translation>
    </message>
    <message>
        <source>Observe each geometry R times, with other fields, gains and noise, to find the least regret that is possible.</source>
        <translation>Observa cada geometría R veces, con otros campos, ganancias y ruido, para hallar el menor regret posible.</translation>
    </message>
    <message>
        <source>A Measurement Set or a CSV with real positions. The default is built in.</source>
        <translation>Un Measurement Set o un CSV con posiciones reales. Por defecto, las integradas.</translation>
    </message>
    <message>
        <source>Use only the CSV&apos;s rows that have 1 in one of these columns.</source>
        <translation>Usa solo las filas del CSV con un 1 en alguna de estas columnas.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>El archivo que se escribe.</translation>
    </message>
    <message>
        <source>A file from demix simulate.</source>
        <translation>Un archivo de demix simulate.</translation>
    </message>
    <message>
        <source>The same seed gives the same networks. The default is 1.</source>
        <translation>La misma semilla da las mismas redes. Por defecto, 1.</translation>
    </message>
    <message>
        <source>A LOFAR Measurement Set.</source>
        <translation>Un Measurement Set de LOFAR.</translation>
    </message>
    <message>
        <source>The target&apos;s right ascension, J2000.</source>
        <translation>La ascensión recta del objetivo, J2000.</translation>
    </message>
    <message>
        <source>The target&apos;s declination, J2000.</source>
        <translation>La declinación del objetivo, J2000.</translation>
    </message>
    <message>
        <source>The start, such as 2015-02-21T15:41:00.</source>
        <translation>El inicio, como 2015-02-21T15:41:00.</translation>
    </message>
    <message>
        <source>The length in seconds. The default is a single snapshot.</source>
        <translation>La duración en segundos. Por defecto, una sola instantánea.</translation>
    </message>
    <message>
        <source>The most seconds between snapshots. The default is 300.</source>
        <translation>El máximo de segundos entre instantáneas. Por defecto, 300.</translation>
    </message>
    <message>
        <source>The whole advice, lines of a DP3 parset, or inputs for LINC. The default is json.</source>
        <translation>El consejo completo, líneas de un parset de DP3 o entradas para LINC. Por defecto, json.</translation>
    </message>
    <message>
        <source>The pipeline&apos;s text sky model, whose patch names are used.</source>
        <translation>El modelo de cielo en texto del pipeline, cuyos nombres de parche se usan.</translation>
    </message>
    <message>
        <source>Which of the model&apos;s networks to ask. The default is tsk.</source>
        <translation>Qué red del modelo se consulta. Por defecto, tsk.</translation>
    </message>
    <message>
        <source>Give a Measurement Set, or --ra, --dec, --time and --freq-mhz.</source>
        <translation>Indique un Measurement Set, o --ra, --dec, --time y --freq-mhz.</translation>
    </message>
    <message>
        <source>No source is named “%1”. Use a name as classify prints it, such as “%2”.</source>
        <translation>Ninguna fuente se llama «%1». Use un nombre tal como lo escribe classify, por ejemplo «%2».</translation>
    </message>
    <message>
        <source>The name of the output must end in .h5.</source>
        <translation>El nombre de la salida debe terminar en .h5.</translation>
    </message>
    <message>
        <source>Give the number of sources with -n.</source>
        <translation>Indique el número de fuentes con -n.</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Simulando</translation>
    </message>
    <message>
        <source>The dataset %1 is missing.</source>
        <translation>Falta el conjunto de datos %1.</translation>
    </message>
    <message>
        <source>The dataset %1 keeps its values in other files, which are not followed.</source>
        <translation>El conjunto de datos %1 guarda sus valores en otros archivos, que no se leen.</translation>
    </message>
    <message>
        <source>Copy the values into this file.</source>
        <translation>Copie los valores a este archivo.</translation>
    </message>
    <message>
        <source>The dataset %1 declares far more values than the file can hold.</source>
        <translation>El conjunto de datos %1 declara muchos más valores de los que caben en el archivo.</translation>
    </message>
    <message>
        <source>Copy the file again, or write it anew.</source>
        <translation>Vuelva a copiar el archivo o escríbalo de nuevo.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>No se puede leer el archivo (%1).</translation>
    </message>
    <message>
        <source>Check its name and its permissions.</source>
        <translation>Compruebe su nombre y sus permisos.</translation>
    </message>
    <message>
        <source>Make one with verdet-cli demix train.</source>
        <translation>Cree uno con verdet-cli demix train.</translation>
    </message>
    <message>
        <source>The model is damaged (%1).</source>
        <translation>El modelo está dañado (%1).</translation>
    </message>
    <message>
        <source>This is not a model for demixing advice.</source>
        <translation>Este no es un modelo de consejos de demixing.</translation>
    </message>
    <message>
        <source>The model has format version %1, and this Verdet reads up to version %2.</source>
        <translation>El modelo tiene la versión de formato %1, y este Verdet lee hasta la %2.</translation>
    </message>
    <message>
        <source>Use a newer Verdet, or train the model again.</source>
        <translation>Use un Verdet más reciente o vuelva a entrenar el modelo.</translation>
    </message>
    <message>
        <source>This is not a Verdet model.</source>
        <translation>Este no es un modelo de Verdet.</translation>
    </message>
    <message>
        <source>The file is not JSON, or is cut short.</source>
        <translation>El archivo no es JSON o está truncado.</translation>
    </message>
    <message>
        <source>This is not a Verdet model of Faraday complexity.</source>
        <translation>Este no es un modelo de complejidad de Faraday de Verdet.</translation>
    </message>
    <message>
        <source>The model has format version %1, which is newer than the version %2 that Verdet %3 reads.</source>
        <translation>El modelo tiene la versión de formato %1, posterior a la %2 que lee Verdet %3.</translation>
    </message>
    <message>
        <source>Update Verdet, or train the model again.</source>
        <translation>Actualice Verdet o vuelva a entrenar el modelo.</translation>
    </message>
    <message>
        <source>Give each table of one “classify --shard” run once.</source>
        <translation>Indique una vez cada tabla de una misma ejecución de «classify --shard».</translation>
    </message>
    <message>
        <source>A ready-made band and population.</source>
        <translation>Una banda y una población predefinidas.</translation>
    </message>
    <message>
        <source>Use the channels of this file&apos;s first source.</source>
        <translation>Usa los canales de la primera fuente de este archivo.</translation>
    </message>
    <message>
        <source>Give either --preset or --like.</source>
        <translation>Indique --preset o bien --like.</translation>
    </message>
    <message>
        <source>No source has %1 or more channels.</source>
        <translation>Ninguna fuente tiene %1 canales o más.</translation>
    </message>
    <message>
        <source>Give another file, or --preset.</source>
        <translation>Indique otro archivo, o --preset.</translation>
    </message>
    <message>
        <source>Sources found in the catalogue: %1 by name and %2 by position, of %3.</source>
        <translation>Fuentes halladas en el catálogo: %1 por nombre y %2 por posición, de %3.</translation>
    </message>
    <message>
        <source>Classifying</source>
        <translation>Clasificando</translation>
    </message>
    <message>
        <source>Rank sources by their probability of being Faraday complex.</source>
        <translation>Ordena las fuentes por su probabilidad de complejidad de Faraday.</translation>
    </message>
    <message>
        <source>Write only rm_grid (simple sources), follow_up (complex ones) or least_certain.</source>
        <translation>Escribe solo rm_grid (fuentes simples), follow_up (complejas) o least_certain.</translation>
    </message>
    <message>
        <source>An RMTable or CSV whose columns to add, with cat_ before each name.</source>
        <translation>Una RMTable o un CSV cuyas columnas se añaden, con cat_ ante cada nombre.</translation>
    </message>
    <message>
        <source>How sources are found in the catalogue. The default is by name, then by position.</source>
        <translation>Cómo se buscan las fuentes en el catálogo. Por defecto, por nombre y luego por posición.</translation>
    </message>
    <message>
        <source>How close matching positions are. The default is 5.</source>
        <translation>La distancia máxima entre posiciones coincidentes. Por defecto, 5.</translation>
    </message>
    <message>
        <source>Classify only part K of N, counted from 1. The merge command joins the parts.</source>
        <translation>Clasifica solo la parte K de N, contando desde 1. La orden merge une las partes.</translation>
    </message>
    <message>
        <source>A part needs all its columns. Give --keep to the merge command.</source>
        <translation>Una parte necesita todas sus columnas. Pase --keep a la orden merge.</translation>
    </message>
    <message>
        <source>The value must be at least %1.</source>
        <translation>El valor debe ser al menos %1.</translation>
    </message>
    <message>
        <source>The value must be at most %1.</source>
        <translation>El valor debe ser como máximo %1.</translation>
    </message>
    <message>
        <source>%1 takes one value, and may be given once.</source>
        <translation>%1 requiere un valor y solo puede darse una vez.</translation>
    </message>
    <message>
        <source>“%1” is not understood.</source>
        <translation>No se entiende «%1».</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>Se requiere %1.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 necesita %2.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be used together.</source>
        <translation>%1 y %2 no se pueden usar a la vez.</translation>
    </message>
    <message>
        <source>Run “%1 --help” for the options.</source>
        <translation>Ejecute «%1 --help» para ver las opciones.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPCIONES</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>ORDEN</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>(required)</source>
        <translation>(obligatorio)</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Necesita</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Excluye</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>Threads to use. The default, 0, is one for each core.</source>
        <translation>Hilos que se usan. Por defecto, 0: uno por núcleo.</translation>
    </message>
    <message>
        <source>The path is empty.</source>
        <translation>La ruta está vacía.</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>«%1» no está entre %2.</translation>
    </message>
    <message>
        <source>Tells which polarised radio sources are Faraday complex, and why.</source>
        <translation>Indica qué radiofuentes polarizadas tienen complejidad de Faraday, y por qué.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>There is not enough memory for this job. Try it in smaller parts.</source>
        <translation>No hay memoria suficiente para esta tarea. Inténtelo en partes más pequeñas.</translation>
    </message>
    <message>
        <source>The standard output could not be written.</source>
        <translation>No se pudo escribir en la salida estándar.</translation>
    </message>
    <message>
        <source>It holds fewer than %1 observations.</source>
        <translation>Contiene menos de %1 observaciones.</translation>
    </message>
    <message>
        <source>Simulate more: %1 make a good adviser.</source>
        <translation>Simule más: con %1 se logra un buen asesor.</translation>
    </message>
    <message>
        <source>A file from demix train. The default is built in.</source>
        <translation>Un archivo de demix train. Por defecto, el integrado.</translation>
    </message>
    <message>
        <source>The number of observations must be a multiple of --repeats.</source>
        <translation>El número de observaciones debe ser múltiplo de --repeats.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>A file from demix simulate, which the model has not seen.</source>
        <translation>Un archivo de demix simulate que el modelo no haya visto.</translation>
    </message>
    <message>
        <source>Choose the bright sources to remove from LOFAR data.</source>
        <translation>Elige las fuentes brillantes que se quitan de los datos de LOFAR.</translation>
    </message>
    <message>
        <source>Say which outliers to demix from an observation.</source>
        <translation>Indica qué fuentes intrusas sustraer de una observación.</translation>
    </message>
    <message>
        <source>Simulate observations, and find the AIC of every subset of outliers.</source>
        <translation>Simula observaciones y halla el AIC de cada subconjunto de intrusas.</translation>
    </message>
    <message>
        <source>Train the advisers, and report their held-out regret.</source>
        <translation>Entrena los asesores e informa de su regret en datos de prueba.</translation>
    </message>
    <message>
        <source>Report a model&apos;s regret on other observations.</source>
        <translation>Informa del regret de un modelo en otras observaciones.</translation>
    </message>
    <message>
        <source>Say why one source got its verdict.</source>
        <translation>Explica por qué una fuente recibió su veredicto.</translation>
    </message>
    <message>
        <source>The source to explain. By default, the first.</source>
        <translation>La fuente que se explica. Por defecto, la primera.</translation>
    </message>
    <message>
        <source>%1 is missing. Open the project in the window to show where it is now.</source>
        <translation>Falta %1. Abra el proyecto en la ventana para indicar dónde está ahora.</translation>
    </message>
    <message>
        <source>%1 has changed since the project was last open.</source>
        <translation>%1 ha cambiado desde la última vez que se abrió el proyecto.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abriendo</translation>
    </message>
    <message>
        <source>Labels left out, because their sources have changed or cannot be found: %1.</source>
        <translation>Etiquetas omitidas porque sus fuentes han cambiado o no aparecen: %1.</translation>
    </message>
    <message>
        <source>Write a project&apos;s sources with their labels and notes.</source>
        <translation>Escribe las fuentes de un proyecto con sus etiquetas y notas.</translation>
    </message>
    <message>
        <source>A .verdet file. It is only read, so a window may have it open.</source>
        <translation>Un archivo .verdet. Solo se lee, así que puede estar abierto en una ventana.</translation>
    </message>
    <message>
        <source>Write only rm_grid, follow_up, unlabelled, labelled, disagreements, least_certain, or a subset of the project&apos;s.</source>
        <translation>Escribe solo rm_grid, follow_up, unlabelled, labelled, disagreements, least_certain o un subconjunto del proyecto.</translation>
    </message>
    <message>
        <source>Fitting</source>
        <translation>Ajustando</translation>
    </message>
    <message>
        <source>Files of spectra, or folders of them.</source>
        <translation>Archivos de espectros, o carpetas con ellos.</translation>
    </message>
    <message>
        <source>What a text file&apos;s columns hold, in order, from freq,i,q,u,v,di,dq,du,dv,-.</source>
        <translation>Qué contienen, en orden, las columnas de un archivo de texto, de entre freq,i,q,u,v,di,dq,du,dv,-.</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Medición</translation>
    </message>
    <message>
        <source>Print the measurements of RM synthesis and RM-CLEAN, by RM-Tools&apos; names.</source>
        <translation>Muestra las medidas de la síntesis de RM y de RM-CLEAN, con los nombres de RM-Tools.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Leyendo</translation>
    </message>
    <message>
        <source>Join the tables of classify --shard into that of a single run.</source>
        <translation>Une las tablas de classify --shard en la de una sola ejecución.</translation>
    </message>
    <message>
        <source>All the parts, in any order.</source>
        <translation>Todas las partes, en cualquier orden.</translation>
    </message>
    <message>
        <source>Take channels and error bars as they are, as RM-Tools does: mask no outliers and rescale no noise.</source>
        <translation>Toma los canales y las barras de error tal cual, como RM-Tools: sin enmascarar atípicos ni reescalar el ruido.</translation>
    </message>
    <message>
        <source>Channel weights. The default is variance.</source>
        <translation>Pesos de los canales. Por defecto, variance.</translation>
    </message>
    <message>
        <source>The largest depth searched, in rad m⁻². The default is the band&apos;s limit.</source>
        <translation>La mayor profundidad explorada, en rad m⁻². Por defecto, el límite de la banda.</translation>
    </message>
    <message>
        <source>The depth step, in rad m⁻². The default is a tenth of the RMSF&apos;s width.</source>
        <translation>El paso en profundidad, en rad m⁻². Por defecto, un décimo del ancho de la RMSF.</translation>
    </message>
    <message>
        <source>RM-CLEAN stops at this multiple of the noise. The default is 8.</source>
        <translation>RM-CLEAN se detiene en este múltiplo del ruido. Por defecto, 8.</translation>
    </message>
    <message>
        <source>Depths to leave out of the peak search, in rad m⁻².</source>
        <translation>Profundidades excluidas de la búsqueda del pico, en rad m⁻².</translation>
    </message>
    <message>
        <source>Give two depths, such as -10,10.</source>
        <translation>Indique dos profundidades, como -10,10.</translation>
    </message>
    <message>
        <source>evidence (the default), paper (trained for each band on first use), or a model file.</source>
        <translation>evidence (por defecto), paper (se entrena para cada banda al primer uso) o un archivo de modelo.</translation>
    </message>
    <message>
        <source>Which of the model&apos;s classifiers decides. Each model names a default.</source>
        <translation>Qué clasificador del modelo decide. Cada modelo tiene uno por defecto.</translation>
    </message>
    <message>
        <source>The least probability of a complex source. The default is 0.95.</source>
        <translation>La probabilidad mínima de una fuente compleja. Por defecto, 0.95.</translation>
    </message>
    <message>
        <source>The greatest probability of a simple source. The default is 0.25.</source>
        <translation>La probabilidad máxima de una fuente simple. Por defecto, 0.25.</translation>
    </message>
    <message>
        <source>The share of sources expected to be complex. The default is 0.5.</source>
        <translation>La proporción esperada de fuentes complejas. Por defecto, 0.5.</translation>
    </message>
    <message>
        <source>A source below this S/N is undetected. The default is 6.</source>
        <translation>Una fuente por debajo de esta S/N es undetected. Por defecto, 6.</translation>
    </message>
    <message>
        <source>A source below this S/N is flagged low_snr. The default is 8.</source>
        <translation>Una fuente por debajo de esta S/N recibe el aviso low_snr. Por defecto, 8.</translation>
    </message>
    <message>
        <source>Write only the sources that pass, such as %1.</source>
        <translation>Escribe solo las fuentes que cumplen el filtro, como %1.</translation>
    </message>
    <message>
        <source>There is no subset “%1”. These exist: %2.</source>
        <translation>No existe el subconjunto «%1». Existen estos: %2.</translation>
    </message>
    <message>
        <source>The number of sources.</source>
        <translation>El número de fuentes.</translation>
    </message>
    <message>
        <source>The same seed gives the same sources. The default is 1.</source>
        <translation>La misma semilla da las mismas fuentes. Por defecto, 1.</translation>
    </message>
    <message>
        <source>Write a .csv, .tsv, .fits, .xml or .h5 file instead of CSV on standard output.</source>
        <translation>Escribe un archivo .csv, .tsv, .fits, .xml o .h5 en vez de CSV en la salida estándar.</translation>
    </message>
    <message>
        <source>The name must end in .csv, .tsv, .fits, .xml or .h5.</source>
        <translation>El nombre debe terminar en .csv, .tsv, .fits, .xml o .h5.</translation>
    </message>
    <message>
        <source>Write only these columns, such as name,verdict,p_complex.</source>
        <translation>Escribe solo estas columnas, como name,verdict,p_complex.</translation>
    </message>
    <message>
        <source>--keep: there is no column “%1”.</source>
        <translation>--keep: no existe la columna «%1».</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Escribiendo</translation>
    </message>
    <message>
        <source>The paper&apos;s features depend on the band, so they need a preset other than “any”.</source>
        <translation>Los atributos del artículo dependen de la banda, así que necesitan un preset distinto de «any».</translation>
    </message>
    <message>
        <source>Too few of the simulated sources could be measured. Raise -n, or use a band with more channels.</source>
        <translation>Se pudieron medir muy pocas fuentes simuladas. Aumente -n o use una banda con más canales.</translation>
    </message>
    <message>
        <source>Sources to simulate; half are held out. The default is 100000.</source>
        <translation>Fuentes que se simulan; la mitad se reserva para prueba. Por defecto, 100000.</translation>
    </message>
    <message>
        <source>The same seed gives the same model. The default is 1.</source>
        <translation>La misma semilla da el mismo modelo. Por defecto, 1.</translation>
    </message>
    <message>
        <source>Search for the hyperparameters of lr and xgb. This takes minutes.</source>
        <translation>Busca los hiperparámetros de lr y xgb. Tarda unos minutos.</translation>
    </message>
    <message>
        <source>The model&apos;s default classifier, instead of the one that the scores suggest.</source>
        <translation>El clasificador por defecto del modelo, en vez del que sugieren las métricas.</translation>
    </message>
    <message>
        <source>The published flag: Y for complex, N for simple, U for unknown.</source>
        <translation>El indicador publicado: Y si es compleja, N si es simple, U si se desconoce.</translation>
    </message>
    <message>
        <source>Your label: simple, complex, unsure or bad.</source>
        <translation>Su etiqueta: simple, complex, unsure o bad.</translation>
    </message>
    <message>
        <source>Your note.</source>
        <translation>Su nota.</translation>
    </message>
    <message>
        <source>The subsets that you picked the source for.</source>
        <translation>Los subconjuntos para los que eligió la fuente.</translation>
    </message>
    <message>
        <source>A colleague&apos;s label.</source>
        <translation>La etiqueta de un colega.</translation>
    </message>
    <message>
        <source>A colleague&apos;s note.</source>
        <translation>La nota de un colega.</translation>
    </message>
    <message>
        <source>Identifies the data that a label was given to.</source>
        <translation>Identifica los datos a los que se dio una etiqueta.</translation>
    </message>
    <message>
        <source>The channels that you masked, from 0 at the lowest frequency.</source>
        <translation>Los canales que enmascaró, desde 0 en la frecuencia más baja.</translation>
    </message>
    <message>
        <source>The catalogue name, or the file name without its extension.</source>
        <translation>El nombre de catálogo, o el del archivo sin su extensión.</translation>
    </message>
    <message>
        <source>One of simple, complex, uncertain, undetected and bad_data.</source>
        <translation>Uno de simple, complex, uncertain, undetected y bad_data.</translation>
    </message>
    <message>
        <source>The probability of Faraday complexity, at even prior odds unless others were set. Empty for undetected and bad_data.</source>
        <translation>La probabilidad de complejidad de Faraday, con igual probabilidad a priori salvo que se fije otra. Vacía en undetected y bad_data.</translation>
    </message>
    <message>
        <source>How much the spectrum differs from its best thin screen: the rms residual over the polarised amplitude, with the noise removed.</source>
        <translation>Cuánto difiere el espectro de su mejor pantalla delgada: el residuo rms entre la amplitud polarizada, descontado el ruido.</translation>
    </message>
    <message>
        <source>Reasons for care, or for bad_data, separated by semicolons.</source>
        <translation>Motivos de cautela, o de bad_data, separados por punto y coma.</translation>
    </message>
    <message>
        <source>The FDF&apos;s peak over its noise.</source>
        <translation>El pico de la FDF dividido por su ruido.</translation>
    </message>
    <message>
        <source>φ_a: the Faraday depth at which |F| peaks.</source>
        <translation>φ_a: la profundidad de Faraday en que |F| es máximo.</translation>
    </message>
    <message>
        <source>φ_w: the depth of the simple FDF that is nearest in 2-Wasserstein distance.</source>
        <translation>φ_w: la profundidad de la FDF simple más cercana en distancia 2-Wasserstein.</translation>
    </message>
    <message>
        <source>The scatter about a thin screen beyond the noise, in units of the channel noise, as RM-Tools&apos; sigmaAddC.</source>
        <translation>La dispersión en torno a una pantalla delgada más allá del ruido, en unidades del ruido por canal, como sigmaAddC de RM-Tools.</translation>
    </message>
    <message>
        <source>The spread in depth (second moment) of the RM-CLEAN components. Empty when there are none.</source>
        <translation>La dispersión en profundidad (segundo momento) de las componentes de RM-CLEAN. Vacía si no hay ninguna.</translation>
    </message>
    <message>
        <source>The rotation measure: the fitted depth of the FDF&apos;s peak.</source>
        <translation>La medida de rotación: la profundidad ajustada del pico de la FDF.</translation>
    </message>
    <message>
        <source>The 1σ error of rm.</source>
        <translation>El error a 1σ de rm.</translation>
    </message>
    <message>
        <source>The polarised intensity at the peak, debiased, at reffreq_pol. It is in the file&apos;s own unit if the file states none.</source>
        <translation>La intensidad polarizada en el pico, corregida de sesgo, en reffreq_pol. Si el archivo no indica unidad, va en la suya propia.</translation>
    </message>
    <message>
        <source>The 1σ error of polint, which is the FDF&apos;s noise.</source>
        <translation>El error a 1σ de polint, que es el ruido de la FDF.</translation>
    </message>
    <message>
        <source>polint as a fraction of Stokes I. Empty without a usable Stokes I.</source>
        <translation>polint como fracción de Stokes I. Vacía sin un Stokes I utilizable.</translation>
    </message>
    <message>
        <source>The 1σ error of fracpol.</source>
        <translation>El error a 1σ de fracpol.</translation>
    </message>
    <message>
        <source>The polarisation angle at reffreq_pol, from 0 to 180.</source>
        <translation>El ángulo de polarización en reffreq_pol, de 0 a 180.</translation>
    </message>
    <message>
        <source>The 1σ error of polangle.</source>
        <translation>El error a 1σ de polangle.</translation>
    </message>
    <message>
        <source>The polarisation angle taken back to zero wavelength, from 0 to 180.</source>
        <translation>El ángulo de polarización llevado a longitud de onda cero, de 0 a 180.</translation>
    </message>
    <message>
        <source>The 1σ error of derot_polangle.</source>
        <translation>El error a 1σ de derot_polangle.</translation>
    </message>
    <message>
        <source>The fit to Stokes I, at reffreq_I.</source>
        <translation>El ajuste a Stokes I, en reffreq_I.</translation>
    </message>
    <message>
        <source>The 1σ error of stokesI.</source>
        <translation>El error a 1σ de stokesI.</translation>
    </message>
    <message>
        <source>The slope of log I against log frequency, at reffreq_I.</source>
        <translation>La pendiente de log I frente al log de la frecuencia, en reffreq_I.</translation>
    </message>
    <message>
        <source>The 1σ error of spectral_index.</source>
        <translation>El error a 1σ de spectral_index.</translation>
    </message>
    <message>
        <source>Right ascension (ICRS).</source>
        <translation>Ascensión recta (ICRS).</translation>
    </message>
    <message>
        <source>Declination (ICRS).</source>
        <translation>Declinación (ICRS).</translation>
    </message>
    <message>
        <source>Galactic longitude.</source>
        <translation>Longitud galáctica.</translation>
    </message>
    <message>
        <source>Galactic latitude.</source>
        <translation>Latitud galáctica.</translation>
    </message>
    <message>
        <source>ln(p_complex / (1 − p_complex)). It tells apart sources whose probabilities round to 1.</source>
        <translation>ln(p_complex / (1 − p_complex)). Distingue fuentes cuyas probabilidades se redondean a 1.</translation>
    </message>
    <message>
        <source>The rule of SPICE-RACS: Y if sigma_add is over ten times its error or m2 is over rmsf_fwhm, else N. U without a detection.</source>
        <translation>La regla de SPICE-RACS: Y si sigma_add supera diez veces su error o m2 supera rmsf_fwhm; si no, N. U sin detección.</translation>
    </message>
    <message>
        <source>The rule of the POSSUM pilot: Y if sigma_add is over 1 or m2 is over 0.3 rmsf_fwhm, else N. U without a detection.</source>
        <translation>La regla del piloto de POSSUM: Y si sigma_add supera 1 o m2 supera 0,3 rmsf_fwhm; si no, N. U sin detección.</translation>
    </message>
    <message>
        <source>The distance from sigma_add down to its 16th percentile.</source>
        <translation>La distancia de sigma_add a su percentil 16.</translation>
    </message>
    <message>
        <source>The distance from sigma_add up to its 84th percentile.</source>
        <translation>La distancia de sigma_add a su percentil 84.</translation>
    </message>
    <message>
        <source>The level at which RM-CLEAN stopped, on which m2 depends.</source>
        <translation>El nivel en que se detuvo RM-CLEAN, del que depende m2.</translation>
    </message>
    <message>
        <source>The depth of the best second screen, whether or not it is significant.</source>
        <translation>La profundidad de la mejor segunda pantalla, sea o no significativa.</translation>
    </message>
    <message>
        <source>The amplitude of the best second screen over that of the first.</source>
        <translation>La amplitud de la mejor segunda pantalla dividida por la de la primera.</translation>
    </message>
    <message>
        <source>The resolution in depth: 3.8 over the span of λ² of the channels used.</source>
        <translation>La resolución en profundidad: 3,8 entre el intervalo de λ² de los canales usados.</translation>
    </message>
    <message>
        <source>The thickest structure in depth that the band can see.</source>
        <translation>La estructura más gruesa en profundidad que puede ver la banda.</translation>
    </message>
    <message>
        <source>The largest |RM| that was searched. By default the channel width sets it.</source>
        <translation>El mayor |RM| explorado. Por defecto lo fija el ancho de canal.</translation>
    </message>
    <message>
        <source>The factor by which the error bars were multiplied to match the scatter of the data.</source>
        <translation>El factor por el que se multiplicaron las barras de error para igualar la dispersión de los datos.</translation>
    </message>
    <message>
        <source>The number of channels used.</source>
        <translation>El número de canales usados.</translation>
    </message>
    <message>
        <source>The number of channels left out as outliers.</source>
        <translation>El número de canales omitidos por atípicos.</translation>
    </message>
    <message>
        <source>The lowest frequency used.</source>
        <translation>La frecuencia más baja usada.</translation>
    </message>
    <message>
        <source>The highest frequency used.</source>
        <translation>La frecuencia más alta usada.</translation>
    </message>
    <message>
        <source>The frequency of the weighted mean λ², to which the polarisation refers.</source>
        <translation>La frecuencia de la media ponderada de λ², a la que se refiere la polarización.</translation>
    </message>
    <message>
        <source>The frequency to which stokesI and spectral_index refer.</source>
        <translation>La frecuencia a la que se refieren stokesI y spectral_index.</translation>
    </message>
    <message>
        <source>A Measurement Set has no sets of stations.</source>
        <translation>Un Measurement Set no tiene grupos de estaciones.</translation>
    </message>
    <message>
        <source>Leave out the sets.</source>
        <translation>Omita los grupos.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a LOFAR station.</source>
        <translation>«%1» no es el nombre de una estación de LOFAR.</translation>
    </message>
    <message>
        <source>Start each name like CS002, RS106 or DE601, which tells the size of its field.</source>
        <translation>Empiece cada nombre como CS002, RS106 o DE601, lo que indica el tamaño de su campo de antenas.</translation>
    </message>
    <message>
        <source>The band of station %1 is not known.</source>
        <translation>Se desconoce la banda de la estación %1.</translation>
    </message>
    <message>
        <source>Put LBA or HBA in its name, or in a column named band.</source>
        <translation>Ponga LBA o HBA en su nombre, o en una columna llamada band.</translation>
    </message>
    <message>
        <source>Station %1 is not on the ground in Europe.</source>
        <translation>La estación %1 no está en suelo europeo.</translation>
    </message>
    <message>
        <source>Give geocentric (ITRF) positions in metres.</source>
        <translation>Indique posiciones geocéntricas (ITRF) en metros.</translation>
    </message>
    <message>
        <source>Station %1 is in the same place as another.</source>
        <translation>La estación %1 está en el mismo lugar que otra.</translation>
    </message>
    <message>
        <source>List each station once.</source>
        <translation>Incluya cada estación una sola vez.</translation>
    </message>
    <message>
        <source>There are too few or too many stations.</source>
        <translation>Hay muy pocas estaciones, o demasiadas.</translation>
    </message>
    <message>
        <source>List from %1 to %2 for each band that is used.</source>
        <translation>Incluya de %1 a %2 por cada banda usada.</translation>
    </message>
    <message>
        <source>Make the file with verdet-cli demix simulate.</source>
        <translation>Cree el archivo con verdet-cli demix simulate.</translation>
    </message>
    <message>
        <source>It holds no searched observations.</source>
        <translation>No contiene observaciones con búsqueda.</translation>
    </message>
    <message>
        <source>It must hold from 1 to %1 observations.</source>
        <translation>Debe contener de 1 a %1 observaciones.</translation>
    </message>
    <message>
        <source>The dataset %1 must have %2 rows and %3 columns.</source>
        <translation>El conjunto de datos %1 debe tener %2 filas y %3 columnas.</translation>
    </message>
    <message>
        <source>An AIC is negative, huge or not a number.</source>
        <translation>Un AIC es negativo, enorme o no es un número.</translation>
    </message>
    <message>
        <source>The name %1 cannot be written in a parset.</source>
        <translation>El nombre %1 no se puede escribir en un parset.</translation>
    </message>
    <message>
        <source>Rename it without double quotes, backslashes or control characters.</source>
        <translation>Cámbielo por uno sin comillas dobles, barras inversas ni caracteres de control.</translation>
    </message>
    <message>
        <source>It has no patch for CasA, CygA, TauA, VirA or HerA.</source>
        <translation>No tiene parche para CasA, CygA, TauA, VirA ni HerA.</translation>
    </message>
    <message>
        <source>Give the sky model of the outliers, not that of the target field.</source>
        <translation>Indique el modelo de cielo de las intrusas, no el del campo objetivo.</translation>
    </message>
    <message>
        <source>%1 is advised, but the sky model has no patch for it, so the pipeline&apos;s lines leave it out.</source>
        <translation>Se aconseja %1, pero no tiene parche en el modelo de cielo, así que las líneas del pipeline la omiten.</translation>
    </message>
    <message>
        <source>A target at declination %1° never rises at LOFAR, which sees only north of %2°.</source>
        <translation>Un objetivo con declinación %1° nunca sale para LOFAR, que solo ve al norte de %2°.</translation>
    </message>
    <message>
        <source>The target never rises above LOFAR&apos;s horizon during this observation: its elevation is %1° at the start. Check the time, which is UTC, and the coordinates.</source>
        <translation>El objetivo no sube sobre el horizonte de LOFAR en esta observación: su elevación inicial es %1°. Compruebe la hora, que es UTC, y las coordenadas.</translation>
    </message>
    <message>
        <source>The right ascension must be from -360 to 360 degrees.</source>
        <translation>La ascensión recta debe estar entre -360 y 360 grados.</translation>
    </message>
    <message>
        <source>The declination must be from -90 to 90 degrees.</source>
        <translation>La declinación debe estar entre -90 y 90 grados.</translation>
    </message>
    <message>
        <source>The date must be in the years %1 to %2.</source>
        <translation>La fecha debe estar entre los años %1 y %2.</translation>
    </message>
    <message>
        <source>The frequency %1 MHz is outside LOFAR&apos;s bands, which are %2 to %3 MHz and %4 to %5 MHz.</source>
        <translation>La frecuencia de %1 MHz queda fuera de las bandas de LOFAR, de %2 a %3 MHz y de %4 a %5 MHz.</translation>
    </message>
    <message>
        <source>The frequencies span both of LOFAR&apos;s bands.</source>
        <translation>Las frecuencias abarcan las dos bandas de LOFAR.</translation>
    </message>
    <message>
        <source>The duration must be from 0 to %1 seconds.</source>
        <translation>La duración debe estar entre 0 y %1 segundos.</translation>
    </message>
    <message>
        <source>Its stations are not LOFAR&apos;s.</source>
        <translation>Sus estaciones no son de LOFAR.</translation>
    </message>
    <message>
        <source>Choose a LOFAR observation.</source>
        <translation>Elija una observación de LOFAR.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid date and time. Write it like 2015-02-21T15:41:00, in UTC.</source>
        <translation>«%1» no es una fecha y hora válida. Escríbala como 2015-02-21T15:41:00, en UTC.</translation>
    </message>
    <message>
        <source>The target is below the horizon for part of the time, which the advice ignores.</source>
        <translation>El objetivo pasa parte del tiempo bajo el horizonte, y el consejo ignora ese tramo.</translation>
    </message>
    <message>
        <source>The adviser was trained from %1 to %2 MHz, so this advice is an extrapolation.</source>
        <translation>El asesor se entrenó de %1 a %2 MHz, así que este consejo es una extrapolación.</translation>
    </message>
    <message>
        <source>Sources without a sky position, which RMTable requires: %1. Joining a catalogue by name supplies it.</source>
        <translation>Fuentes sin la posición que exige RMTable: %1. Unir un catálogo por nombre la aporta.</translation>
    </message>
    <message>
        <source>Marker gap</source>
        <translation>Brecha de marcas</translation>
    </message>
    <message>
        <source>ln |φ_w − φ_a|: how far the nearest simple FDF lies from the peak. The gap is at least half a sample.</source>
        <translation>ln |φ_w − φ_a|: cuánto dista del pico la FDF simple más cercana. La brecha es de al menos media muestra.</translation>
    </message>
    <message>
        <source>Height at φ_w</source>
        <translation>Altura en φ_w</translation>
    </message>
    <message>
        <source>ln |F(φ_w)|, where |F| sums to 1 over the window.</source>
        <translation>ln |F(φ_w)|, donde |F| suma 1 en la ventana.</translation>
    </message>
    <message>
        <source>Height at φ_a</source>
        <translation>Altura en φ_a</translation>
    </message>
    <message>
        <source>ln |F(φ_a)|: the height of the peak, where |F| sums to 1 over the window.</source>
        <translation>ln |F(φ_a)|: la altura del pico, donde |F| suma 1 en la ventana.</translation>
    </message>
    <message>
        <source>Transport distance</source>
        <translation>Dist. de transporte</translation>
    </message>
    <message>
        <source>ln of the 2-Wasserstein distance from |F| to the nearest simple FDF: how far its flux must move.</source>
        <translation>ln de la distancia 2-Wasserstein de |F| a la FDF simple más cercana: cuánto debe moverse su flujo.</translation>
    </message>
    <message>
        <source>Euclidean distance</source>
        <translation>Dist. euclídea</translation>
    </message>
    <message>
        <source>ln of the Euclidean distance from |F| to the nearest simple FDF.</source>
        <translation>ln de la distancia euclídea de |F| a la FDF simple más cercana.</translation>
    </message>
    <message>
        <source>Log Bayes factor</source>
        <translation>Log factor de Bayes</translation>
    </message>
    <message>
        <source>asinh of the log Bayes factor for any second screen or turbulence, against one thin screen.</source>
        <translation>asinh del log del factor de Bayes de una segunda pantalla o turbulencia, frente a una pantalla delgada.</translation>
    </message>
    <message>
        <source>Second screen&apos;s Δχ²</source>
        <translation>Δχ² de 2.ª pantalla</translation>
    </message>
    <message>
        <source>ln(1 + Δχ²), where Δχ² is the fall in χ² that the best second screen brings.</source>
        <translation>ln(1 + Δχ²), donde Δχ² es la caída de χ² que aporta la mejor segunda pantalla.</translation>
    </message>
    <message>
        <source>Fading</source>
        <translation>Caída</translation>
    </message>
    <message>
        <source>asinh of the significance, in σ, with which polarisation fades toward long wavelengths.</source>
        <translation>asinh de la significación, en σ, con que la polarización decae hacia ondas largas.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>ln of the distance from the first screen to the best second one, in RMSF widths.</source>
        <translation>ln de la distancia de la primera pantalla a la mejor segunda, en anchos de RMSF.</translation>
    </message>
    <message>
        <source>Relative strength</source>
        <translation>Fuerza relativa</translation>
    </message>
    <message>
        <source>ln of the best second screen&apos;s amplitude over the first screen&apos;s.</source>
        <translation>ln de la amplitud de la mejor segunda pantalla entre la de la primera.</translation>
    </message>
    <message>
        <source>Peak S/N</source>
        <translation>S/N del pico</translation>
    </message>
    <message>
        <source>ln of the signal to noise of the FDF&apos;s peak.</source>
        <translation>ln de la relación señal-ruido del pico de la FDF.</translation>
    </message>
    <message>
        <source>The source&apos;s file failed while it was being read.</source>
        <translation>El archivo de la fuente falló durante la lectura.</translation>
    </message>
    <message>
        <source>Every channel is blank, flagged or masked.</source>
        <translation>Todos los canales están vacíos, marcados o enmascarados.</translation>
    </message>
    <message>
        <source>Fewer than four channels are usable.</source>
        <translation>Hay menos de cuatro canales utilizables.</translation>
    </message>
    <message>
        <source>The depth grid would be too large. Narrow its range, widen its step, or check the unit of frequency.</source>
        <translation>La malla de profundidades sería demasiado grande. Reduzca su rango, amplíe su paso o compruebe la unidad de frecuencia.</translation>
    </message>
    <message>
        <source>The excluded depths cover the whole range that is searched.</source>
        <translation>Las profundidades excluidas cubren todo el rango explorado.</translation>
    </message>
    <message>
        <source>A feature could not be computed, so there is no probability.</source>
        <translation>No se pudo calcular un atributo, así que no hay probabilidad.</translation>
    </message>
    <message>
        <source>The peak is detected, but so faint (by default, S/N under 8) that it may be noise.</source>
        <translation>El pico se detecta, pero es tan débil (por defecto, S/N menor que 8) que puede ser ruido.</translation>
    </message>
    <message>
        <source>A component near depth 0 is faint enough to be Stokes I leaking into Q and U.</source>
        <translation>Una componente cerca de la profundidad 0 es tan débil que puede ser fuga de Stokes I a Q y U.</translation>
    </message>
    <message>
        <source>The peak is at the end of the depths that were searched, or beyond it.</source>
        <translation>El pico está en el extremo de las profundidades exploradas, o más allá.</translation>
    </message>
    <message>
        <source>At this depth the widest channel loses over 1% of its polarisation, which can imitate a thick screen.</source>
        <translation>A esta profundidad el canal más ancho pierde más del 1 % de su polarización, lo que puede imitar una pantalla gruesa.</translation>
    </message>
    <message>
        <source>Stokes I is negative or too faint to divide by, so it was not used.</source>
        <translation>Stokes I es negativo o demasiado débil para dividir por él, así que no se usó.</translation>
    </message>
    <message>
        <source>The file has no Stokes I, so the spectral index was fitted along with the screen.</source>
        <translation>El archivo no tiene Stokes I, así que el índice espectral se ajustó junto con la pantalla.</translation>
    </message>
    <message>
        <source>Fewer than 20 channels are usable.</source>
        <translation>Hay menos de 20 canales utilizables.</translation>
    </message>
    <message>
        <source>Channels far from a smooth spectrum were left out.</source>
        <translation>Se omitieron los canales alejados de un espectro suave.</translation>
    </message>
    <message>
        <source>The error bars disagree with the scatter of the data, which was used instead.</source>
        <translation>Las barras de error no concuerdan con la dispersión de los datos, que se usó en su lugar.</translation>
    </message>
    <message>
        <source>The file has no error bars, so the noise was estimated from the data.</source>
        <translation>El archivo no tiene barras de error, así que el ruido se estimó de los datos.</translation>
    </message>
    <message>
        <source>Make a model with “verdet-cli train”.</source>
        <translation>Cree un modelo con «verdet-cli train».</translation>
    </message>
    <message>
        <source>The model could not be opened: %1.</source>
        <translation>No se pudo abrir el modelo: %1.</translation>
    </message>
    <message>
        <source>Give evidence, paper, or a file made by “verdet-cli train”.</source>
        <translation>Indique evidence, paper o un archivo creado con «verdet-cli train».</translation>
    </message>
    <message>
        <source>The file is over %1 MB, which no model is.</source>
        <translation>El archivo supera los %1 MB, y ningún modelo ocupa tanto.</translation>
    </message>
    <message>
        <source>The model&apos;s “%1” is missing or damaged.</source>
        <translation>«%1» falta en el modelo o está dañado.</translation>
    </message>
    <message>
        <source>The setting “%1” cannot be understood.</source>
        <translation>No se entiende el ajuste «%1».</translation>
    </message>
    <message>
        <source>The largest depth and the depth step must lie between 0 and 10⁹ rad m⁻².</source>
        <translation>La profundidad máxima y el paso deben estar entre 0 y 10⁹ rad m⁻².</translation>
    </message>
    <message>
        <source>The largest depth and the depth step must give from 3 to %1 samples.</source>
        <translation>La profundidad máxima y el paso deben dar de 3 a %1 muestras.</translation>
    </message>
    <message>
        <source>RM-CLEAN&apos;s cutoff must be a positive multiple of the noise.</source>
        <translation>El corte de RM-CLEAN debe ser un múltiplo positivo del ruido.</translation>
    </message>
    <message>
        <source>The excluded depths must run from the lower to the higher.</source>
        <translation>Las profundidades excluidas deben ir de la menor a la mayor.</translation>
    </message>
    <message>
        <source>Leakage is a fraction of Stokes I, from 0 to 1.</source>
        <translation>La fuga es una fracción de Stokes I, de 0 a 1.</translation>
    </message>
    <message>
        <source>The thresholds are probabilities, and that for simple cannot be above that for complex.</source>
        <translation>Los umbrales son probabilidades, y el de simple no puede superar el de compleja.</translation>
    </message>
    <message>
        <source>The prior share of complex sources must be above 0 and below 1.</source>
        <translation>La proporción a priori de fuentes complejas debe ser mayor que 0 y menor que 1.</translation>
    </message>
    <message>
        <source>A limit on S/N cannot be negative.</source>
        <translation>Un límite de S/N no puede ser negativo.</translation>
    </message>
    <message>
        <source>This table was not written by “classify --shard”.</source>
        <translation>Esta tabla no la escribió «classify --shard».</translation>
    </message>
    <message>
        <source>Its inputs, model, settings or number of parts differ from those of %1.</source>
        <translation>Sus entradas, modelo, ajustes o número de partes difieren de los de %1.</translation>
    </message>
    <message>
        <source>Part %1 is given twice.</source>
        <translation>La parte %1 aparece dos veces.</translation>
    </message>
    <message>
        <source>The parts hold no rows.</source>
        <translation>Las partes no contienen filas.</translation>
    </message>
    <message>
        <source>Part %1 of %2 is missing.</source>
        <translation>Falta la parte %1 de %2.</translation>
    </message>
    <message>
        <source>The run has %1 parts, but more were given.</source>
        <translation>La ejecución tiene %1 partes, pero se dieron más.</translation>
    </message>
    <message>
        <source>1 if the simulated source is complex, else 0.</source>
        <translation>1 si la fuente simulada es compleja; si no, 0.</translation>
    </message>
    <message>
        <source>The number of simulated screens.</source>
        <translation>El número de pantallas simuladas.</translation>
    </message>
    <message>
        <source>The depth of the brightest simulated screen.</source>
        <translation>La profundidad de la pantalla simulada más brillante.</translation>
    </message>
    <message>
        <source>The total polarised signal to noise that was simulated.</source>
        <translation>La relación señal-ruido polarizada total que se simuló.</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>One thin Faraday screen explains the spectrum.</source>
        <translation>Una pantalla de Faraday delgada explica el espectro.</translation>
    </message>
    <message>
        <source>Complex</source>
        <translation>Compleja</translation>
    </message>
    <message>
        <source>One thin Faraday screen does not explain the spectrum.</source>
        <translation>Una sola pantalla de Faraday delgada no explica el espectro.</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>Incierta</translation>
    </message>
    <message>
        <source>The probability lies between the thresholds for simple and complex.</source>
        <translation>La probabilidad está entre los umbrales de simple y compleja.</translation>
    </message>
    <message>
        <source>Undetected</source>
        <translation>No detectada</translation>
    </message>
    <message>
        <source>The FDF&apos;s peak is too faint to be told from noise.</source>
        <translation>El pico de la FDF es demasiado débil para distinguirlo del ruido.</translation>
    </message>
    <message>
        <source>Bad data</source>
        <translation>Datos malos</translation>
    </message>
    <message>
        <source>The spectrum could not be measured; a flag says why.</source>
        <translation>No se pudo medir el espectro; un aviso indica por qué.</translation>
    </message>
    <message>
        <source>The table has neither names nor sky positions.</source>
        <translation>La tabla no tiene nombres ni posiciones.</translation>
    </message>
    <message>
        <source>Name a column cat_id or name, or two columns ra and dec.</source>
        <translation>Llame cat_id o name a una columna, o ra y dec a dos.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, fila %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 and %2 more: %3</source>
        <translation>%1 y %2 más: %3</translation>
    </message>
    <message>
        <source>An array lies outside the table&apos;s heap.</source>
        <translation>Un array queda fuera del heap de la tabla.</translation>
    </message>
    <message>
        <source>The cube has axes other than the sky, frequency and Stokes.</source>
        <translation>El cubo tiene ejes distintos de cielo, frecuencia y Stokes.</translation>
    </message>
    <message>
        <source>The cube has no usable sky coordinates.</source>
        <translation>El cubo no tiene coordenadas celestes utilizables.</translation>
    </message>
    <message>
        <source>The cube has no frequency axis.</source>
        <translation>El cubo no tiene eje de frecuencia.</translation>
    </message>
    <message>
        <source>The cube&apos;s Stokes axis cannot be read.</source>
        <translation>No se puede leer el eje de Stokes del cubo.</translation>
    </message>
    <message>
        <source>Check the CTYPE, CRVAL, CRPIX and CDELT keys of its header.</source>
        <translation>Compruebe las claves CTYPE, CRVAL, CRPIX y CDELT de su cabecera.</translation>
    </message>
    <message>
        <source>Nothing says which of I, Q, U and V this cube holds.</source>
        <translation>Nada indica si este cubo contiene I, Q, U o V.</translation>
    </message>
    <message>
        <source>Give it a STOKES axis, or a name such as field_Q.fits.</source>
        <translation>Dele un eje STOKES o un nombre como field_Q.fits.</translation>
    </message>
    <message>
        <source>Cubes of both Q and U are needed, with the same pixels and channels as this one.</source>
        <translation>Hacen falta cubos de Q y de U, con los mismos píxeles y canales que este.</translation>
    </message>
    <message>
        <source>Open them together.</source>
        <translation>Ábralos juntos.</translation>
    </message>
    <message>
        <source>Positions outside the cube were left out: %1 of %2.</source>
        <translation>Se omitieron las posiciones fuera del cubo: %1 de %2.</translation>
    </message>
    <message>
        <source>This is a cube, and spectra are taken from it at given positions.</source>
        <translation>Esto es un cubo, y sus espectros se extraen en posiciones dadas.</translation>
    </message>
    <message>
        <source>The FITS file cannot be read (%1).</source>
        <translation>No se puede leer el archivo FITS (%1).</translation>
    </message>
    <message>
        <source>The sizes in the table&apos;s header disagree.</source>
        <translation>Los tamaños de la cabecera de la tabla no concuerdan.</translation>
    </message>
    <message>
        <source>FITS cannot describe this table (%1).</source>
        <translation>FITS no puede describir esta tabla (%1).</translation>
    </message>
    <message>
        <source>Choose another format.</source>
        <translation>Elija otro formato.</translation>
    </message>
    <message>
        <source>The dataset %1 is compressed with filter %2, which is not installed.</source>
        <translation>El conjunto de datos %1 está comprimido con el filtro %2, que no está instalado.</translation>
    </message>
    <message>
        <source>Write it without compression, or with gzip.</source>
        <translation>Escríbalo sin comprimir, o con gzip.</translation>
    </message>
    <message>
        <source>The dataset %1 does not hold real numbers.</source>
        <translation>El conjunto de datos %1 no contiene números reales.</translation>
    </message>
    <message>
        <source>The dataset %1 does not hold text.</source>
        <translation>El conjunto de datos %1 no contiene texto.</translation>
    </message>
    <message>
        <source>The file cannot be written (%1), and nothing was changed.</source>
        <translation>No se puede escribir el archivo (%1), y no se cambió nada.</translation>
    </message>
    <message>
        <source>Free some space, or choose another place.</source>
        <translation>Libere espacio o elija otro lugar.</translation>
    </message>
    <message>
        <source>The HDF5 file cannot be read (%1).</source>
        <translation>No se puede leer el archivo HDF5 (%1).</translation>
    </message>
    <message>
        <source>Spectra in HDF5 need freq_hz, q and u at the root.</source>
        <translation>Los espectros en HDF5 necesitan freq_hz, q y u en la raíz.</translation>
    </message>
    <message>
        <source>The dataset %1 has the shape (%2), where (%3) is expected.</source>
        <translation>El conjunto de datos %1 tiene la forma (%2), y se esperaba (%3).</translation>
    </message>
    <message>
        <source>Give each source a row, and each frequency in freq_hz a column.</source>
        <translation>Dé una fila a cada fuente y una columna a cada frecuencia de freq_hz.</translation>
    </message>
    <message>
        <source>The file holds no table.</source>
        <translation>El archivo no contiene ninguna tabla.</translation>
    </message>
    <message>
        <source>This is a folder, a pipe or a device.</source>
        <translation>Esto es una carpeta, una tubería o un dispositivo.</translation>
    </message>
    <message>
        <source>Give an ordinary file.</source>
        <translation>Indique un archivo normal.</translation>
    </message>
    <message>
        <source>The file cannot be unpacked into %1 (%2).</source>
        <translation>No se puede descomprimir el archivo en %1 (%2).</translation>
    </message>
    <message>
        <source>Free some space there, or unpack the file yourself.</source>
        <translation>Libere espacio allí o descomprímalo usted.</translation>
    </message>
    <message>
        <source>The file unpacks to over %1 times its size, or to over %2 GiB.</source>
        <translation>Descomprimido, el archivo ocupa más de %1 veces su tamaño, o más de %2 GiB.</translation>
    </message>
    <message>
        <source>If you trust it, unpack it yourself.</source>
        <translation>Si se fía de él, descomprímalo usted.</translation>
    </message>
    <message>
        <source>The gzip data are damaged.</source>
        <translation>Los datos gzip están dañados.</translation>
    </message>
    <message>
        <source>This is not text, FITS, VOTable or HDF5.</source>
        <translation>Esto no es texto, FITS, VOTable ni HDF5.</translation>
    </message>
    <message>
        <source>Save it in one of those formats; a spreadsheet can be saved as CSV.</source>
        <translation>Guárdelo en uno de esos formatos; una hoja de cálculo puede guardarse como CSV.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>El archivo está truncado.</translation>
    </message>
    <message>
        <source>The file has changed since it was opened.</source>
        <translation>El archivo ha cambiado desde que se abrió.</translation>
    </message>
    <message>
        <source>Open it again.</source>
        <translation>Vuelva a abrirlo.</translation>
    </message>
    <message>
        <source>Check that it is the right file; if it is, split it or make it smaller.</source>
        <translation>Compruebe que es el archivo correcto; si lo es, divídalo o redúzcalo.</translation>
    </message>
    <message>
        <source>A spectrum has more than the limit of %1 channels.</source>
        <translation>Un espectro supera el límite de %1 canales.</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 columns.</source>
        <translation>La tabla supera el límite de %1 columnas.</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 rows.</source>
        <translation>La tabla supera el límite de %1 filas.</translation>
    </message>
    <message>
        <source>A text column is wider than the limit of %1 bytes.</source>
        <translation>Una columna de texto supera el límite de %1 bytes.</translation>
    </message>
    <message>
        <source>The file nests deeper than the limit of %1 levels.</source>
        <translation>El archivo supera el límite de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>The data are over the limit of %1 bytes that are loaded whole.</source>
        <translation>Los datos superan el límite de %1 bytes que se cargan de una vez.</translation>
    </message>
    <message>
        <source>The file has format version %1, and this Verdet reads up to version %2.</source>
        <translation>El archivo tiene la versión de formato %1, y este Verdet lee hasta la %2.</translation>
    </message>
    <message>
        <source>Open it with a newer Verdet.</source>
        <translation>Ábralo con un Verdet más reciente.</translation>
    </message>
    <message>
        <source>It holds no data.</source>
        <translation>No contiene datos.</translation>
    </message>
    <message>
        <source>Give the observation&apos;s coordinates instead.</source>
        <translation>Indique en su lugar las coordenadas de la observación.</translation>
    </message>
    <message>
        <source>It holds more than one field.</source>
        <translation>Contiene más de un campo.</translation>
    </message>
    <message>
        <source>Split it by field, or give one field&apos;s coordinates.</source>
        <translation>Divídalo por campos o indique las coordenadas de uno.</translation>
    </message>
    <message>
        <source>Its phase centre is in the frame %1, not J2000.</source>
        <translation>Su centro de fase está en el sistema %1, no en J2000.</translation>
    </message>
    <message>
        <source>Give the target&apos;s J2000 coordinates instead.</source>
        <translation>Indique en su lugar las coordenadas J2000 del objetivo.</translation>
    </message>
    <message>
        <source>This is not a Measurement Set.</source>
        <translation>Esto no es un Measurement Set.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>No existe esa carpeta.</translation>
    </message>
    <message>
        <source>A Measurement Set is a folder that holds table.dat. Unpack an archive first.</source>
        <translation>Un Measurement Set es una carpeta que contiene table.dat. Si está empaquetado, extráigalo antes.</translation>
    </message>
    <message>
        <source>casacore cannot open a path that holds a $.</source>
        <translation>casacore no puede abrir una ruta que contenga un $.</translation>
    </message>
    <message>
        <source>Rename or move the Measurement Set.</source>
        <translation>Renombre o mueva el Measurement Set.</translation>
    </message>
    <message>
        <source>It cannot be read as a Measurement Set (%1).</source>
        <translation>No se puede leer como Measurement Set (%1).</translation>
    </message>
    <message>
        <source>Its format line has no Patch column.</source>
        <translation>Su línea de formato no tiene la columna Patch.</translation>
    </message>
    <message>
        <source>Give a text sky model whose sources are grouped in patches.</source>
        <translation>Indique un modelo de cielo en texto con las fuentes agrupadas en parches.</translation>
    </message>
    <message>
        <source>It names no patches.</source>
        <translation>No nombra ningún parche.</translation>
    </message>
    <message>
        <source>There is no column %1.</source>
        <translation>No existe la columna %1.</translation>
    </message>
    <message>
        <source>The value &quot;%1&quot; of %2 is not a number.</source>
        <translation>El valor «%1» de %2 no es un número.</translation>
    </message>
    <message>
        <source>Correct it, or remove the row.</source>
        <translation>Corríjalo o quite la fila.</translation>
    </message>
    <message>
        <source>A table of stations needs the columns name, x_m, y_m and z_m.</source>
        <translation>Una tabla de estaciones necesita las columnas name, x_m, y_m y z_m.</translation>
    </message>
    <message>
        <source>A set of stations is a column that holds 1 for each of its members.</source>
        <translation>Un grupo de estaciones es una columna con un 1 en cada uno de sus miembros.</translation>
    </message>
    <message>
        <source>Choose another place.</source>
        <translation>Elija otro lugar.</translation>
    </message>
    <message>
        <source>Make its folder first, or choose another place.</source>
        <translation>Cree antes su carpeta o elija otro lugar.</translation>
    </message>
    <message>
        <source>Choose another name for the output.</source>
        <translation>Elija otro nombre para la salida.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Esto es una carpeta o un dispositivo, no un archivo.</translation>
    </message>
    <message>
        <source>The table holds no sky positions.</source>
        <translation>La tabla no contiene posiciones.</translation>
    </message>
    <message>
        <source>Name two columns ra and dec.</source>
        <translation>Llame ra y dec a dos columnas.</translation>
    </message>
    <message>
        <source>This row has no valid position.</source>
        <translation>Esta fila no tiene una posición válida.</translation>
    </message>
    <message>
        <source>Give degrees, or hh:mm:ss and dd:mm:ss.</source>
        <translation>Indique grados, o hh:mm:ss y dd:mm:ss.</translation>
    </message>
    <message>
        <source>“%1” is not a column. Choose from %2.</source>
        <translation>«%1» no es una columna. Elija entre %2.</translation>
    </message>
    <message>
        <source>The column “%1” is named twice.</source>
        <translation>La columna «%1» aparece dos veces.</translation>
    </message>
    <message>
        <source>The array %1 has %2 values, but there are %3 frequencies.</source>
        <translation>El array %1 tiene %2 valores, pero hay %3 frecuencias.</translation>
    </message>
    <message>
        <source>Give each array a value for each channel.</source>
        <translation>Dé a cada array un valor por canal.</translation>
    </message>
    <message>
        <source>The file has no table with one column each for frequency, Q and U.</source>
        <translation>El archivo no tiene ninguna tabla con una columna de frecuencia, una de Q y una de U.</translation>
    </message>
    <message>
        <source>Name them freq, stokesQ and stokesU. A catalogue holds no spectra, but can be joined to them.</source>
        <translation>Llámelas freq, stokesQ y stokesU. Un catálogo no contiene espectros, pero puede unirse a ellos.</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>La tabla no tiene filas.</translation>
    </message>
    <message>
        <source>These columns are not used: %1.</source>
        <translation>Estas columnas no se usan: %1.</translation>
    </message>
    <message>
        <source>The folder cannot be read (%1).</source>
        <translation>No se puede leer la carpeta (%1).</translation>
    </message>
    <message>
        <source>The folder holds no spectra.</source>
        <translation>La carpeta no contiene espectros.</translation>
    </message>
    <message>
        <source>There is not enough memory to read the file.</source>
        <translation>No hay memoria suficiente para leer el archivo.</translation>
    </message>
    <message>
        <source>Split it, or convert it to HDF5 or FITS, which are read a part at a time.</source>
        <translation>Divídalo o conviértalo a HDF5 o FITS, que se leen por partes.</translation>
    </message>
    <message>
        <source>Frequencies near %1 are not between 1 MHz and 3 THz in any unit.</source>
        <translation>Las frecuencias cercanas a %1 no están entre 1 MHz y 3 THz en ninguna unidad.</translation>
    </message>
    <message>
        <source>Give the frequencies in Hz.</source>
        <translation>Indique las frecuencias en Hz.</translation>
    </message>
    <message>
        <source>The frequencies are marked as %1, but their size shows them to be in %2, and they were read so.</source>
        <translation>Las frecuencias figuran en %1, pero su magnitud indica %2, y así se leyeron.</translation>
    </message>
    <message>
        <source>The frequencies have no unit. From their size, they were read as %1.</source>
        <translation>Las frecuencias no tienen unidad. Por su magnitud, se leyeron en %1.</translation>
    </message>
    <message>
        <source>No spectra were found.</source>
        <translation>No se encontraron espectros.</translation>
    </message>
    <message>
        <source>Passed over: it holds no spectra.</source>
        <translation>Omitido: no contiene espectros.</translation>
    </message>
    <message>
        <source>The extension names no table format.</source>
        <translation>La extensión no corresponde a ningún formato de tabla.</translation>
    </message>
    <message>
        <source>Use .csv, .tsv, .fits, .xml or .h5.</source>
        <translation>Use .csv, .tsv, .fits, .xml o .h5.</translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>Hay unas comillas sin cerrar.</translation>
    </message>
    <message>
        <source>Close it or remove it.</source>
        <translation>Ciérrelas o quítelas.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 bytes.</source>
        <translation>La línea supera el límite de %1 bytes.</translation>
    </message>
    <message>
        <source>The number of values in “%1” is %2, but other lines have %3.</source>
        <translation>El número de valores en «%1» es %2, pero otras líneas tienen %3.</translation>
    </message>
    <message>
        <source>Complete the line (nan marks a missing value), or start it with # to leave it out.</source>
        <translation>Complete la línea (nan marca un valor ausente) o empiécela con # para omitirla.</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not a number.</source>
        <translation>«%1», en la columna %2, no es un número.</translation>
    </message>
    <message>
        <source>Correct it, or write nan for a missing value.</source>
        <translation>Corríjalo, o escriba nan si falta el valor.</translation>
    </message>
    <message>
        <source>The description of the columns is not valid YAML (%1).</source>
        <translation>La descripción de las columnas no es YAML válido (%1).</translation>
    </message>
    <message>
        <source>The ECSV header describes no columns.</source>
        <translation>La cabecera ECSV no describe ninguna columna.</translation>
    </message>
    <message>
        <source>The column names differ from those in the ECSV header.</source>
        <translation>Los nombres de las columnas difieren de los de la cabecera ECSV.</translation>
    </message>
    <message>
        <source>The file holds no rows of numbers.</source>
        <translation>El archivo no contiene filas de números.</translation>
    </message>
    <message>
        <source>A spectrum has a line for each channel, with its frequency, Q and U.</source>
        <translation>Un espectro tiene una línea por canal, con su frecuencia, Q y U.</translation>
    </message>
    <message>
        <source>The file has fewer than three columns.</source>
        <translation>El archivo tiene menos de tres columnas.</translation>
    </message>
    <message>
        <source>The file has %1 columns, but %2 were named.</source>
        <translation>El archivo tiene %1 columnas, pero se nombraron %2.</translation>
    </message>
    <message>
        <source>The header names %1 columns, but the rows have %2.</source>
        <translation>La cabecera nombra %1 columnas, pero las filas tienen %2.</translation>
    </message>
    <message>
        <source>This table of sources has no frequency column.</source>
        <translation>Esta tabla de fuentes no tiene columna de frecuencia.</translation>
    </message>
    <message>
        <source>If it does hold spectra, list its columns with --columns.</source>
        <translation>Si contiene espectros, enumere sus columnas con --columns.</translation>
    </message>
    <message>
        <source>The header does not name frequency, Q and U once each.</source>
        <translation>La cabecera no nombra una sola vez la frecuencia, Q y U.</translation>
    </message>
    <message>
        <source>The file has %1 unnamed columns, which could be in more than one order.</source>
        <translation>El archivo tiene %1 columnas sin nombre, que admiten más de un orden.</translation>
    </message>
    <message>
        <source>The columns are unnamed, and column %1 does not look like %2, as RM-Tools&apos; order would have it.</source>
        <translation>Las columnas no tienen nombre, y la columna %1 no parece %2, como exigiría el orden de RM-Tools.</translation>
    </message>
    <message>
        <source>The field %1 has an unknown datatype or arraysize.</source>
        <translation>El campo %1 tiene un datatype o arraysize desconocido.</translation>
    </message>
    <message>
        <source>The file declares XML entities, which are not expanded.</source>
        <translation>El archivo declara entidades XML, que no se expanden.</translation>
    </message>
    <message>
        <source>The XML is not well formed (%1).</source>
        <translation>El XML no está bien formado (%1).</translation>
    </message>
    <message>
        <source>Save it as a plain VOTable, with TABLEDATA or BINARY2.</source>
        <translation>Guárdelo como VOTable sencilla, con TABLEDATA o BINARY2.</translation>
    </message>
    <message>
        <source>A field is declared after the rows.</source>
        <translation>Se declara un campo después de las filas.</translation>
    </message>
    <message>
        <source>The table&apos;s rows are in another file or in an encoding that is not read.</source>
        <translation>Las filas de la tabla están en otro archivo o en una codificación que no se lee.</translation>
    </message>
    <message>
        <source>The row does not have one cell for each field.</source>
        <translation>La fila no tiene una celda por campo.</translation>
    </message>
    <message>
        <source>The table&apos;s rows are not valid base64.</source>
        <translation>Las filas de la tabla no son base64 válido.</translation>
    </message>
    <message>
        <source>A part needs all its rows. Give --filter and --subset to the merge command.</source>
        <translation>Una parte necesita todas sus filas. Pase --filter y --subset a la orden merge.</translation>
    </message>
    <message>
        <source>These datasets are not read as spectra, whose names are i, q, u, v, di, dq, du and dv: %1.</source>
        <translation>Estos conjuntos de datos no se leen como espectros, cuyos nombres son i, q, u, v, di, dq, du y dv: %1.</translation>
    </message>
    <message>
        <source>Rows of totals or averages were left out.</source>
        <translation>Se omitieron las filas de totales o promedios.</translation>
    </message>
    <message>
        <source>Its inner structure is damaged.</source>
        <translation>Su estructura interna está dañada.</translation>
    </message>
    <message>
        <source>This is a project or another database.</source>
        <translation>Esto es un proyecto u otra base de datos.</translation>
    </message>
    <message>
        <source>Open a project in the window, or write its table with “verdet-cli export”.</source>
        <translation>Abra un proyecto en la ventana, o escriba su tabla con «verdet-cli export».</translation>
    </message>
    <message>
        <source>Rows without a frequency from 1 MHz to 3 THz were left out.</source>
        <translation>Se omitieron las filas sin una frecuencia entre 1 MHz y 3 THz.</translation>
    </message>
    <message>
        <source>A feature, or the band for the paper&apos;s features, is beyond what the model was trained on, so the probability is an extrapolation.</source>
        <translation>Un atributo, o la banda en el caso de los del artículo, queda fuera de aquello con que se entrenó el modelo, así que la probabilidad es una extrapolación.</translation>
    </message>
    <message>
        <source>This file is an input or an open project, so it is not replaced.</source>
        <translation>Este archivo es una entrada o un proyecto abierto, así que no se reemplaza.</translation>
    </message>
    <message>
        <source>This file is a Verdet project, so it is not replaced.</source>
        <translation>Este archivo es un proyecto de Verdet, así que no se reemplaza.</translation>
    </message>
    <message>
        <source>RMTable&apos;s flag: Y for complex, N for simple, and otherwise U. It follows your label where there is one, and else the verdict.</source>
        <translation>El indicador de RMTable: Y si es compleja, N si es simple y U en otro caso. Sigue a su etiqueta si la hay y, si no, al veredicto.</translation>
    </message>
    <message>
        <source>Give one frequency in MHz, or a band such as 120,168.</source>
        <translation>Indique una frecuencia en MHz, o una banda como 120,168.</translation>
    </message>
    <message>
        <source>The observation&apos;s band, or one frequency. It replaces a Measurement Set&apos;s channels.</source>
        <translation>La banda de la observación, o una frecuencia. Sustituye a los canales de un Measurement Set.</translation>
    </message>
    <message>
        <source>Write a row for each component of the QU fits that the project keeps.</source>
        <translation>Escribir una fila por componente de los ajustes QU guardados en el proyecto.</translation>
    </message>
    <message>
        <source>Sources that even their best model fits poorly, so that its errors cannot be trusted: %1.</source>
        <translation>Fuentes a las que incluso su mejor modelo se ajusta mal, por lo que sus errores no son fiables: %1.</translation>
    </message>
    <message>
        <source>Sources with a posterior that has not converged: %1.</source>
        <translation>Fuentes con una posterior que no ha convergido: %1.</translation>
    </message>
    <message>
        <source>Fit models to Q and U, and rank them by BIC or by evidence.</source>
        <translation>Ajustar modelos a Q y U, y ordenarlos por BIC o por evidencia.</translation>
    </message>
    <message>
        <source>Write to a file: as a table with a row for each component if it is named .csv, .tsv, .fits, .xml or .h5, and otherwise as JSON.</source>
        <translation>Escribir en un archivo: como tabla con una fila por componente si termina en .csv, .tsv, .fits, .xml o .h5, y si no, como JSON.</translation>
    </message>
    <message>
        <source>The models to fit, such as m2,thin+slab+slab. By default, RM-Tools&apos; ten.</source>
        <translation>Los modelos que ajustar, como m2,thin+slab+slab. Por defecto, los diez de RM-Tools.</translation>
    </message>
    <message>
        <source>Build models, adding components for as long as the evidence grows.</source>
        <translation>Construir modelos, añadiendo componentes mientras crezca la evidencia.</translation>
    </message>
    <message>
        <source>Sample each model&apos;s posterior, for percentiles, evidences and probabilities.</source>
        <translation>Muestrear la posterior de cada modelo, para obtener percentiles, evidencias y probabilidades.</translation>
    </message>
    <message>
        <source>The ranges of the parameters: band (the default), rm-tools, or a JSON file.</source>
        <translation>Los rangos de los parámetros: band (por defecto), rm-tools o un archivo JSON.</translation>
    </message>
    <message>
        <source>The same seed gives the same posteriors. The default is 1.</source>
        <translation>La misma semilla da las mismas posteriores. Por defecto, 1.</translation>
    </message>
    <message>
        <source>Fit only the sources that pass, such as %1.</source>
        <translation>Ajustar solo las fuentes que cumplan la condición, como %1.</translation>
    </message>
    <message>
        <source>Fit only a subset, such as follow_up.</source>
        <translation>Ajustar solo un subconjunto, como follow_up.</translation>
    </message>
    <message>
        <source>Analyse the spectra of one source in different bands together.</source>
        <translation>Analizar juntos los espectros de una fuente en bandas distintas.</translation>
    </message>
    <message>
        <source>Subtract a foreground RM from every depth: a number in rad m⁻², or a column of the inputs or their catalogue.</source>
        <translation>Restar una RM de primer plano a cada profundidad: un número en rad m⁻², o una columna de las entradas o de su catálogo.</translation>
    </message>
    <message>
        <source>A table of sky positions at which to take spectra from cubes. By default, their polarised peaks.</source>
        <translation>Una tabla de posiciones del cielo en las que tomar espectros de los cubos. Por defecto, sus picos polarizados.</translation>
    </message>
    <message>
        <source>The frequency of each plane of the cubes, one a line. It overrides their headers.</source>
        <translation>La frecuencia de cada plano de los cubos, una por línea. Prevalece sobre sus cabeceras.</translation>
    </message>
    <message>
        <source>Some spectra seem to be of one source in different bands. --join analyses them together.</source>
        <translation>Algunos espectros parecen ser de una misma fuente en bandas distintas. --join los analiza juntos.</translation>
    </message>
    <message>
        <source>The input holds no source.</source>
        <translation>La entrada no contiene ninguna fuente.</translation>
    </message>
    <message>
        <source>Taking %1, the first of %2 sources. Name another with --source.</source>
        <translation>Se toma %1, la primera de %2 fuentes. Indique otra con --source.</translation>
    </message>
    <message>
        <source>Learning the instrument takes %1 detections in one band, and there are %2. These are the levels of a typical telescope.</source>
        <translation>Aprender el instrumento requiere %1 detecciones en una banda, y hay %2. Estos son los niveles de un telescopio típico.</translation>
    </message>
    <message>
        <source>Print the levels of the telescope&apos;s errors, and the survey&apos;s complex share.</source>
        <translation>Mostrar los niveles de los errores del telescopio y la proporción compleja del sondeo.</translation>
    </message>
    <message>
        <source>Also save them, for --instrument.</source>
        <translation>Guardarlos también, para --instrument.</translation>
    </message>
    <message>
        <source>A map needs cubes of Stokes Q and U.</source>
        <translation>Un mapa necesita cubos de Stokes Q y U.</translation>
    </message>
    <message>
        <source>%1 and %2 are different fields. Map one at a time.</source>
        <translation>%1 y %2 son campos distintos. Cartografíe uno cada vez.</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>Cartografiando</translation>
    </message>
    <message>
        <source>Map the RM and the Faraday complexity of cubes, and list their sources.</source>
        <translation>Cartografía la RM y la complejidad de Faraday de unos cubos, y lista sus fuentes.</translation>
    </message>
    <message>
        <source>Cubes of Stokes Q, U and perhaps I, or a folder of them.</source>
        <translation>Cubos de Stokes Q, U y quizá I, o una carpeta con ellos.</translation>
    </message>
    <message>
        <source>The folder in which to write the maps and sources.fits.</source>
        <translation>La carpeta en la que escribir los mapas y sources.fits.</translation>
    </message>
    <message>
        <source>Write the FDFs, RMSFs and cleaned spectra as HDF5 instead.</source>
        <translation>Escribir en su lugar las FDF, las RMSF y los espectros limpios como HDF5.</translation>
    </message>
    <message>
        <source>The name must end in .h5.</source>
        <translation>El nombre debe terminar en .h5.</translation>
    </message>
    <message>
        <source>The usual leakage of Stokes I into Q and U, for files that do not give it. It replaces the instrument&apos;s.</source>
        <translation>La fuga habitual de Stokes I a Q y U, para archivos que no la indican. Sustituye a la del instrumento.</translation>
    </message>
    <message>
        <source>The telescope&apos;s errors: auto (learnt from the survey; the default), ideal, good, typical, poor, or a file from the instrument command.</source>
        <translation>Los errores del telescopio: auto (aprendidos del sondeo; por defecto), ideal, good, typical, poor o un archivo de la orden instrument.</translation>
    </message>
    <message>
        <source>A project brings its own inputs and settings, so give no others.</source>
        <translation>Un proyecto trae sus propias entradas y ajustes; no indique otros.</translation>
    </message>
    <message>
        <source>--size, --channels, --beam and --diffuse need --preset field.</source>
        <translation>--size, --channels, --beam y --diffuse necesitan --preset field.</translation>
    </message>
    <message>
        <source>This preset has its own sources and telescope. Use possum, lotss or --like.</source>
        <translation>Este preajuste tiene sus propias fuentes y telescopio. Use possum, lotss o --like.</translation>
    </message>
    <message>
        <source>Write simulated spectra as HDF5, or a simulated field as cubes, with their truth.</source>
        <translation>Escribe espectros simulados como HDF5, o un campo simulado como cubos, con sus valores verdaderos.</translation>
    </message>
    <message>
        <source>The survey mix (the default), or sources shaped as published fits find them.</source>
        <translation>La mezcla de sondeo (por defecto) o fuentes como las que hallan los ajustes publicados.</translation>
    </message>
    <message>
        <source>How large the telescope&apos;s errors are. The default is ideal.</source>
        <translation>El tamaño de los errores del telescopio. Por defecto, ideal.</translation>
    </message>
    <message>
        <source>The side of a field, in pixels of 5 arcseconds. The default is 320.</source>
        <translation>El lado de un campo, en píxeles de 5 segundos de arco. Por defecto, 320.</translation>
    </message>
    <message>
        <source>The channels of a field, from 800 to 1088 MHz. The default is 120.</source>
        <translation>Los canales de un campo, de 800 a 1088 MHz. Por defecto, 120.</translation>
    </message>
    <message>
        <source>The beam of a field. The default is 20.</source>
        <translation>El haz de un campo. Por defecto, 20.</translation>
    </message>
    <message>
        <source>How much of a field has diffuse emission. The default is 0.15.</source>
        <translation>Qué parte de un campo tiene emisión difusa. Por defecto, 0.15.</translation>
    </message>
    <message>
        <source>The .h5 file to write, or the folder for a field.</source>
        <translation>El archivo .h5 que escribir, o la carpeta para un campo.</translation>
    </message>
    <message>
        <source>What the classifiers see. The default is clues, and evidence for the presets askap and atca.</source>
        <translation>Lo que ven los clasificadores. Por defecto clues, y evidence con los preajustes askap y atca.</translation>
    </message>
    <message>
        <source>The folder to write into.</source>
        <translation>La carpeta en la que se escribe.</translation>
    </message>
    <message>
        <source>Vector PDF, the default, or PNG at 300 dots an inch.</source>
        <translation>PDF vectorial, por defecto, o PNG a 300 puntos por pulgada.</translation>
    </message>
    <message>
        <source>A journal&apos;s one column (88 mm), or by default two (180 mm).</source>
        <translation>Una columna de revista (88 mm) o, por defecto, dos (180 mm).</translation>
    </message>
    <message>
        <source>The language of the figures and the messages.</source>
        <translation>El idioma de las figuras y de los mensajes.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>No se puede crear la carpeta %1.</translation>
    </message>
    <message>
        <source>No source is in this choice.</source>
        <translation>Esta opción no incluye ninguna fuente.</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dibujando</translation>
    </message>
    <message>
        <source>Draw a figure of each source of some spectra or of a project, with no display.</source>
        <translation>Dibujar una figura de cada fuente de unos espectros o de un proyecto, sin entorno gráfico.</translation>
    </message>
    <message>
        <source>SAMP_HUB must name a local lockfile, as std-lockurl:file:///path does.</source>
        <translation>SAMP_HUB debe indicar un archivo de bloqueo local, como std-lockurl:file:///ruta.</translation>
    </message>
    <message>
        <source>No SAMP hub is running. Start TOPCAT or Aladin, which bring one, and connect again.</source>
        <translation>No hay ningún hub SAMP en marcha. Inicie TOPCAT o Aladin, que traen uno, y vuelva a conectar.</translation>
    </message>
    <message>
        <source>%1 does not describe a SAMP hub. Start the hub again.</source>
        <translation>%1 no describe un hub SAMP. Reinicie el hub.</translation>
    </message>
    <message>
        <source>The SAMP hub is on %1, and Verdet links only to one on this computer.</source>
        <translation>El hub SAMP está en %1, y Verdet solo se enlaza con uno de este equipo.</translation>
    </message>
    <message>
        <source>The SAMP hub does not answer. Start it again, then connect.</source>
        <translation>El hub SAMP no responde. Reinícielo y vuelva a conectar.</translation>
    </message>
    <message>
        <source>The SAMP hub turned Verdet away: %1</source>
        <translation>El hub SAMP ha rechazado a Verdet: %1</translation>
    </message>
    <message>
        <source>Verdet cannot listen on this computer&apos;s loopback address.</source>
        <translation>Verdet no puede escuchar en la dirección de bucle local de este equipo.</translation>
    </message>
    <message>
        <source>The SAMP hub has closed the link.</source>
        <translation>El hub SAMP ha cerrado el enlace.</translation>
    </message>
    <message>
        <source>Synthesis needs two frequencies or more, and at most %1 depths.</source>
        <translation>La síntesis necesita dos frecuencias o más, y como mucho %1 profundidades.</translation>
    </message>
    <message>
        <source>The band of %1 calls for other depths than the first source&apos;s. Give both phi_max and phi_step.</source>
        <translation>La banda de %1 pide otras profundidades que la de la primera fuente. Indique phi_max y phi_step.</translation>
    </message>
    <message>
        <source>The source whose curves to give. By default, the first.</source>
        <translation>La fuente cuyas curvas se dan. Por defecto, la primera.</translation>
    </message>
    <message>
        <source>freq_hz holds no frequency from 1 MHz to 3 THz. Give the frequencies in Hz.</source>
        <translation>freq_hz no contiene ninguna frecuencia entre 1 MHz y 3 THz. Indique las frecuencias en Hz.</translation>
    </message>
    <message>
        <source>A spectrum may have at most %1 channels.</source>
        <translation>Un espectro puede tener como mucho %1 canales.</translation>
    </message>
    <message>
        <source>%1 is split over the patches %2, which are all subtracted.</source>
        <translation>%1 se reparte entre los parches %2, y se sustraen todos.</translation>
    </message>
    <message>
        <source>%1 is subtracted as %2. The sky model has more for it, which is left out: %3.</source>
        <translation>%1 se sustrae como %2. El modelo de cielo tiene más parches para ella, que se omiten: %3.</translation>
    </message>
    <message>
        <source>DP3 would reject this sky model, so correct it first.</source>
        <translation>DP3 rechazaría este modelo de cielo; corríjalo primero.</translation>
    </message>
    <message>
        <source>%1 is spread over more than %2 patches.</source>
        <translation>%1 se reparte entre más de %2 parches.</translation>
    </message>
    <message>
        <source>No sky model was given, so the lines are for %1.</source>
        <translation>No se indicó un modelo de cielo, así que las líneas son para %1.</translation>
    </message>
    <message>
        <source>The band must go from its lowest frequency to its highest.</source>
        <translation>La banda debe ir de su frecuencia más baja a la más alta.</translation>
    </message>
    <message>
        <source>The rows of the Measurement Set need a storage manager that is not installed, such as LofarStMan. The times are those of its whole observation.</source>
        <translation>Las filas del Measurement Set necesitan un gestor de almacenamiento que no está instalado, como LofarStMan. Los tiempos son los de toda su observación.</translation>
    </message>
    <message>
        <source>The target is %1 itself, so it is not subtracted.</source>
        <translation>El objetivo es la propia %1, así que no se sustrae.</translation>
    </message>
    <message>
        <source>%1 is only %2° from the pointing. Demixing takes it out of the image.</source>
        <translation>%1 está a solo %2° del centro del campo. Al sustraerla desaparece de la imagen.</translation>
    </message>
    <message>
        <source>The input that the source came from.</source>
        <translation>La entrada de la que procede la fuente.</translation>
    </message>
    <message>
        <source>The noise of the FDF, from the pixels between the sources.</source>
        <translation>El ruido de la FDF, según los píxeles entre las fuentes.</translation>
    </message>
    <message>
        <source>The mean of Stokes I over the band.</source>
        <translation>La media de Stokes I en la banda.</translation>
    </message>
    <message>
        <source>There is no QU model “%1”. Choose from %2, or join any of %3 with +.</source>
        <translation>No existe el modelo QU «%1». Elija entre %2, o una con + cualesquiera de %3.</translation>
    </message>
    <message>
        <source>This component cannot take “%1”. Give index, foreground, shared, or one of its parameters, as in RM=-5 or RM=-20..20.</source>
        <translation>Esta componente no admite «%1». Indique index, foreground, shared o uno de sus parámetros, como RM=-5 o RM=-20..20.</translation>
    </message>
    <message>
        <source>“%1” needs one number or a rising range, between %2 and %3.</source>
        <translation>«%1» necesita un número o un rango creciente, entre %2 y %3.</translation>
    </message>
    <message>
        <source>A QU model can have up to %1 components.</source>
        <translation>Un modelo QU puede tener hasta %1 componentes.</translation>
    </message>
    <message>
        <source>Priors look like %1.</source>
        <translation>Los priors tienen esta forma: %1.</translation>
    </message>
    <message>
        <source>This is not a small JSON object.</source>
        <translation>Esto no es un objeto JSON pequeño.</translation>
    </message>
    <message>
        <source>No QU model has a parameter “%1”.</source>
        <translation>Ningún modelo QU tiene el parámetro «%1».</translation>
    </message>
    <message>
        <source>The 1σ error of the fitted value.</source>
        <translation>El error de 1σ del valor ajustado.</translation>
    </message>
    <message>
        <source>The mean Faraday depth of the fitted component.</source>
        <translation>La profundidad de Faraday media de la componente ajustada.</translation>
    </message>
    <message>
        <source>The standard deviation of the fitted component in Faraday depth.</source>
        <translation>La desviación típica de la componente ajustada en profundidad de Faraday.</translation>
    </message>
    <message>
        <source>The fitted component&apos;s polarised fraction, before it depolarises.</source>
        <translation>La fracción polarizada de la componente ajustada, antes de despolarizarse.</translation>
    </message>
    <message>
        <source>Without Stokes I, the fitted component&apos;s polarised flux, before it depolarises.</source>
        <translation>Sin Stokes I, el flujo polarizado de la componente ajustada, antes de despolarizarse.</translation>
    </message>
    <message>
        <source>The fitted component&apos;s angle at zero wavelength.</source>
        <translation>El ángulo de la componente ajustada a longitud de onda cero.</translation>
    </message>
    <message>
        <source>The QU model that was fitted.</source>
        <translation>El modelo QU ajustado.</translation>
    </message>
    <message>
        <source>The number of components in the QU model.</source>
        <translation>El número de componentes del modelo QU.</translation>
    </message>
    <message>
        <source>χ² for each degree of freedom: near 1 for a good fit.</source>
        <translation>χ² por grado de libertad: cerca de 1 en un buen ajuste.</translation>
    </message>
    <message>
        <source>The natural logarithm of the QU model&apos;s evidence.</source>
        <translation>El logaritmo natural de la evidencia del modelo QU.</translation>
    </message>
    <message>
        <source>The QU model&apos;s probability, among those that were fitted.</source>
        <translation>La probabilidad del modelo QU, entre los ajustados.</translation>
    </message>
    <message>
        <source>poor_fit or not_converged, where the fit&apos;s errors cannot be trusted.</source>
        <translation>poor_fit o not_converged, cuando los errores del ajuste no son fiables.</translation>
    </message>
    <message>
        <source>The foreground RM that was subtracted from every depth. Blank where none was known.</source>
        <translation>La RM de primer plano que se restó a cada profundidad. En blanco si no se conocía.</translation>
    </message>
    <message>
        <source>The RM to subtract, “%1”, is neither a number nor a column of the inputs or their catalogue. The columns of numbers are: %2.</source>
        <translation>La RM que restar, «%1», no es un número ni una columna de las entradas o de su catálogo. Las columnas numéricas son: %2.</translation>
    </message>
    <message>
        <source>The column “%1” holds no RM for any source.</source>
        <translation>La columna «%1» no contiene una RM para ninguna fuente.</translation>
    </message>
    <message>
        <source>The number of spectra that were joined to make this source.</source>
        <translation>El número de espectros que se unieron para formar esta fuente.</translation>
    </message>
    <message>
        <source>Names that it has only at other positions, or at several: %1.</source>
        <translation>Nombres que solo tiene en otras posiciones, o en varias: %1.</translation>
    </message>
    <message>
        <source>Spectra without an RM to subtract, whose rm_subtracted is blank: %1.</source>
        <translation>Espectros sin RM que restar, cuyo rm_subtracted está en blanco: %1.</translation>
    </message>
    <message>
        <source>Nothing was joined: no spectra in different bands share a position or a name.</source>
        <translation>No se unió nada: no hay espectros de bandas distintas que compartan posición o nombre.</translation>
    </message>
    <message>
        <source>Sources that were joined from several bands: %1.</source>
        <translation>Fuentes unidas a partir de varias bandas: %1.</translation>
    </message>
    <message>
        <source>The cube is empty.</source>
        <translation>El cubo está vacío.</translation>
    </message>
    <message>
        <source>This is a cube of Faraday depth, not of frequency.</source>
        <translation>Este es un cubo de profundidad de Faraday, no de frecuencia.</translation>
    </message>
    <message>
        <source>This cube holds correlations such as XX and YY, or RR and LL, not Stokes parameters.</source>
        <translation>Este cubo contiene correlaciones como XX e YY, o RR y LL, no parámetros de Stokes.</translation>
    </message>
    <message>
        <source>Open cubes of Stokes Q and U against frequency.</source>
        <translation>Abra cubos de Stokes Q y U frente a la frecuencia.</translation>
    </message>
    <message>
        <source>This line is not one frequency.</source>
        <translation>Esta línea no es una sola frecuencia.</translation>
    </message>
    <message>
        <source>Give one frequency in Hz on each line, for each plane of the cube.</source>
        <translation>Indique una frecuencia en Hz por línea, para cada plano del cubo.</translation>
    </message>
    <message>
        <source>Both %1 and %2 could list this cube&apos;s frequencies, and they differ.</source>
        <translation>Tanto %1 como %2 podrían listar las frecuencias de este cubo, y difieren.</translation>
    </message>
    <message>
        <source>Name one with --frequencies, or in File &gt; Open Cubes.</source>
        <translation>Indique una con --frequencies, o en Archivo &gt; Abrir cubos.</translation>
    </message>
    <message>
        <source>The image cannot be written (%1).</source>
        <translation>No se puede escribir la imagen (%1).</translation>
    </message>
    <message>
        <source>Check that the disk has room.</source>
        <translation>Compruebe que hay espacio en el disco.</translation>
    </message>
    <message>
        <source>List the frequencies with --frequencies, or in File &gt; Open Cubes.</source>
        <translation>Indique las frecuencias con --frequencies, o en Archivo &gt; Abrir cubos.</translation>
    </message>
    <message>
        <source>Angles were turned from the north of the cube&apos;s own frame to that of ICRS.</source>
        <translation>Los ángulos se giraron del norte del sistema del cubo al del ICRS.</translation>
    </message>
    <message>
        <source>The cube gives no beam, so one of 3 pixels was assumed.</source>
        <translation>El cubo no indica ningún haz, así que se supuso uno de 3 píxeles.</translation>
    </message>
    <message>
        <source>Passed over: it is a by-product of imaging, not the sky.</source>
        <translation>Omitido: es un subproducto de la síntesis de imagen, no el cielo.</translation>
    </message>
    <message>
        <source>Passed over: %1</source>
        <translation>Omitido: %1</translation>
    </message>
    <message>
        <source>This cube holds weights, not the sky.</source>
        <translation>Este cubo contiene pesos, no el cielo.</translation>
    </message>
    <message>
        <source>The frequencies were taken from %1.</source>
        <translation>Las frecuencias se tomaron de %1.</translation>
    </message>
    <message>
        <source>The cube has %1 channels, but %2 lists %3 frequencies.</source>
        <translation>El cubo tiene %1 canales, pero %2 lista %3 frecuencias.</translation>
    </message>
    <message>
        <source>The cube numbers its channels, and does not give their frequencies.</source>
        <translation>El cubo numera sus canales y no indica sus frecuencias.</translation>
    </message>
    <message>
        <source>The spectra of the cube cannot be kept here (%1).</source>
        <translation>Los espectros del cubo no se pueden guardar aquí (%1).</translation>
    </message>
    <message>
        <source>Make room, or set TMPDIR to another folder.</source>
        <translation>Libere espacio, o ponga en TMPDIR otra carpeta.</translation>
    </message>
    <message>
        <source>It is a selection of rows that need a storage manager, such as LofarStMan, which is not installed.</source>
        <translation>Es una selección de filas que necesitan un gestor de almacenamiento, como LofarStMan, que no está instalado.</translation>
    </message>
    <message>
        <source>Give the Measurement Set that it was selected from.</source>
        <translation>Indique el Measurement Set del que se seleccionó.</translation>
    </message>
    <message>
        <source>Check that it was copied whole. A selection also needs the set that it was made from.</source>
        <translation>Compruebe que se copió entero. Una selección necesita también el Measurement Set del que procede.</translation>
    </message>
    <message>
        <source>The patch %1 has no sources.</source>
        <translation>El parche %1 no tiene fuentes.</translation>
    </message>
    <message>
        <source>Its name does not end in .skymodel or .txt.</source>
        <translation>Su nombre no termina en .skymodel ni en .txt.</translation>
    </message>
    <message>
        <source>It is not plain text with line feeds and no byte-order mark.</source>
        <translation>No es texto plano con saltos de línea y sin marca de orden de bytes.</translation>
    </message>
    <message>
        <source>The format line must come before the data, and start with FORMAT.</source>
        <translation>La línea de formato debe ir antes de los datos y empezar por FORMAT.</translation>
    </message>
    <message>
        <source>The format line has more than %1 fields.</source>
        <translation>La línea de formato tiene más de %1 campos.</translation>
    </message>
    <message>
        <source>The default of %1 is not in quotes.</source>
        <translation>El valor predeterminado de %1 no está entre comillas.</translation>
    </message>
    <message>
        <source>The format line has no Ra or no Dec.</source>
        <translation>A la línea de formato le falta Ra o Dec.</translation>
    </message>
    <message>
        <source>A tab stands where the format line has a space.</source>
        <translation>Hay un tabulador donde la línea de formato tiene un espacio.</translation>
    </message>
    <message>
        <source>A quote or a bracket is not closed.</source>
        <translation>Hay una comilla o un corchete sin cerrar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid value of %2.</source>
        <translation>«%1» no es un valor válido de %2.</translation>
    </message>
    <message>
        <source>There is a SpectralIndex but no ReferenceFrequency.</source>
        <translation>Hay un SpectralIndex pero no una ReferenceFrequency.</translation>
    </message>
    <message>
        <source>A declination has colons, where it needs dots.</source>
        <translation>Una declinación lleva el signo de dos puntos donde necesita puntos.</translation>
    </message>
    <message>
        <source>The line names no source and no patch.</source>
        <translation>La línea no nombra ninguna fuente ni ningún parche.</translation>
    </message>
    <message>
        <source>The patch %1 needs a line of its own, with no source name, before its sources.</source>
        <translation>El parche %1 necesita una línea propia, sin nombre de fuente, antes de sus fuentes.</translation>
    </message>
    <message>
        <source>Only points and Gaussians in J2000 can be demixed.</source>
        <translation>Solo se pueden sustraer fuentes puntuales y gaussianas en J2000.</translation>
    </message>
    <message>
        <source>The folder cannot be made (%1).</source>
        <translation>No se puede crear la carpeta (%1).</translation>
    </message>
    <message>
        <source>The columns must include freq, q and u. Instead of freq they may have lambda or lambda2, and instead of q, u and their errors, p and angle.</source>
        <translation>Las columnas deben incluir freq, q y u. En lugar de freq pueden tener lambda o lambda2, y en lugar de q, u y sus errores, p y angle.</translation>
    </message>
    <message>
        <source>The date of the observation, as an MJD.</source>
        <translation>La fecha de la observación, como MJD.</translation>
    </message>
    <message>
        <source>The time from the first observation to the last.</source>
        <translation>El tiempo desde la primera observación hasta la última.</translation>
    </message>
    <message>
        <source>The integration time.</source>
        <translation>El tiempo de integración.</translation>
    </message>
    <message>
        <source>The telescope.</source>
        <translation>El telescopio.</translation>
    </message>
    <message>
        <source>The beam&apos;s major axis.</source>
        <translation>El eje mayor del haz.</translation>
    </message>
    <message>
        <source>The beam&apos;s minor axis.</source>
        <translation>El eje menor del haz.</translation>
    </message>
    <message>
        <source>The beam&apos;s position angle.</source>
        <translation>El ángulo de posición del haz.</translation>
    </message>
    <message>
        <source>The wavelengths have no known unit.</source>
        <translation>Las longitudes de onda no tienen una unidad conocida.</translation>
    </message>
    <message>
        <source>Give it in the header, as in lambda (cm) or lambda2 (m^2).</source>
        <translation>Indíquela en la cabecera, como en lambda (cm) o lambda2 (m^2).</translation>
    </message>
    <message>
        <source>The wavelengths have no unit. From their size, they were read as metres.</source>
        <translation>Las longitudes de onda no tienen unidad. Por su tamaño, se leyeron como metros.</translation>
    </message>
    <message>
        <source>Rows at different positions were read as separate spectra.</source>
        <translation>Las filas con posiciones distintas se leyeron como espectros separados.</translation>
    </message>
    <message>
        <source>Rows of different dates were read as separate spectra.</source>
        <translation>Las filas con fechas distintas se leyeron como espectros separados.</translation>
    </message>
    <message>
        <source>A new spectrum was begun wherever the frequencies start again.</source>
        <translation>Se empezó un espectro nuevo allí donde las frecuencias vuelven a empezar.</translation>
    </message>
    <message>
        <source>Rows that share frequencies and differ in another column were read as separate spectra.</source>
        <translation>Las filas que comparten frecuencias y difieren en otra columna se leyeron como espectros separados.</translation>
    </message>
    <message>
        <source>%1 rows have only %2 different frequencies, and no column tells them apart.</source>
        <translation>%1 filas tienen solo %2 frecuencias distintas, y ninguna columna las distingue.</translation>
    </message>
    <message>
        <source>If they are several sources or epochs, add a column of names or dates. If the frequencies are rounded, give more digits.</source>
        <translation>Si son varias fuentes o épocas, añada una columna de nombres o fechas. Si las frecuencias están redondeadas, indique más cifras.</translation>
    </message>
    <message>
        <source>Row %1 was left out: its frequency, %2 MHz, is far from those of its neighbours.</source>
        <translation>Se omitió la fila %1: su frecuencia, %2 MHz, está lejos de las de sus vecinas.</translation>
    </message>
    <message>
        <source>The unit “%1” is not a flux density, so fluxes are left as they are.</source>
        <translation>La unidad «%1» no es una densidad de flujo, así que los flujos se dejan como están.</translation>
    </message>
    <message>
        <source>The polarisation has no unit, and was read as per cent of Stokes I.</source>
        <translation>La polarización no tiene unidad y se leyó como porcentaje de Stokes I.</translation>
    </message>
    <message>
        <source>The polarisation has no unit, and was read as a fraction of Stokes I.</source>
        <translation>La polarización no tiene unidad y se leyó como fracción de Stokes I.</translation>
    </message>
    <message>
        <source>The polarisation is a share of Stokes I, which is missing and was set to 1.</source>
        <translation>La polarización es una proporción de Stokes I, que falta y se fijó en 1.</translation>
    </message>
    <message>
        <source>The polarisation is named in small letters and has no unit. It could be a flux, a fraction of Stokes I or per cent.</source>
        <translation>La polarización se nombra en minúsculas y no tiene unidad. Podría ser un flujo, una fracción de Stokes I o un porcentaje.</translation>
    </message>
    <message>
        <source>Say which in the header, as in Q (mJy), Q/I or q (%).</source>
        <translation>Indíquelo en la cabecera, como en Q (mJy), Q/I o q (%).</translation>
    </message>
    <message>
        <source>The angles have no unit, and were read as radians.</source>
        <translation>Los ángulos no tienen unidad y se leyeron como radianes.</translation>
    </message>
    <message>
        <source>The angles have no unit, and were read as degrees.</source>
        <translation>Los ángulos no tienen unidad y se leyeron como grados.</translation>
    </message>
    <message>
        <source>A value that fills channels alike, such as -999, was read as blank.</source>
        <translation>Un valor que llena canales por igual, como -999, se leyó como vacío.</translation>
    </message>
    <message>
        <source>Polarised peaks found in the cubes: %1.</source>
        <translation>Picos polarizados hallados en los cubos: %1.</translation>
    </message>
    <message>
        <source>Name the columns in a header line, or list them in order with --columns.</source>
        <translation>Nombre las columnas en una línea de cabecera, o enumérelas en orden con --columns.</translation>
    </message>
    <message>
        <source>The numbers behave like --columns %1.</source>
        <translation>Los números se comportan como --columns %1.</translation>
    </message>
    <message>
        <source>Rows that start with # were left out. Put such a name in quotes to keep it.</source>
        <translation>Se omitieron las filas que empiezan por #. Ponga ese nombre entre comillas para conservarlo.</translation>
    </message>
    <message>
        <source>The instrument&apos;s “%1” must be a number from 0 to %2.</source>
        <translation>«%1» del instrumento debe ser un número de 0 a %2.</translation>
    </message>
    <message>
        <source>This does not describe an instrument.</source>
        <translation>Esto no describe un instrumento.</translation>
    </message>
    <message>
        <source>Give auto, ideal, good, typical, poor, or a file made by “verdet-cli instrument”.</source>
        <translation>Indique auto, ideal, good, typical, poor o un archivo creado con «verdet-cli instrument».</translation>
    </message>
    <message>
        <source>The instrument could not be opened: %1.</source>
        <translation>No se pudo abrir el instrumento: %1.</translation>
    </message>
    <message>
        <source>The kind that was simulated. For a thin source, the plainest of the telescope&apos;s errors, if any shows.</source>
        <translation>El tipo simulado. Para una fuente delgada, el error del telescopio más claro, si se ve alguno.</translation>
    </message>
    <message>
        <source>The width of a channel if the file gives it, and else their median spacing.</source>
        <translation>El ancho de un canal si el archivo lo indica y, si no, la mediana de su separación.</translation>
    </message>
    <message>
        <source>What best explains the spectrum: thin, screens, thick or spectrum in the sky, and leakage or calibration in the telescope. In cubes also blend and diffuse.</source>
        <translation>Lo que mejor explica el espectro: thin, screens, thick o spectrum en el cielo, y leakage o calibration en el telescopio. En cubos, también blend y diffuse.</translation>
    </message>
    <message>
        <source>The probability of that kind.</source>
        <translation>La probabilidad de ese tipo.</translation>
    </message>
    <message>
        <source>The 1σ error of departure.</source>
        <translation>El error de 1σ de departure.</translation>
    </message>
    <message>
        <source>How surely the polarised amplitude falls toward long wavelengths.</source>
        <translation>Con qué certeza cae la amplitud polarizada hacia las ondas largas.</translation>
    </message>
    <message>
        <source>Brightening</source>
        <translation>Aumento</translation>
    </message>
    <message>
        <source>How surely the polarised amplitude rises toward long wavelengths.</source>
        <translation>Con qué certeza sube la amplitud polarizada hacia las ondas largas.</translation>
    </message>
    <message>
        <source>Beating</source>
        <translation>Batido</translation>
    </message>
    <message>
        <source>How surely the amplitude curves, in its second and third orders in λ².</source>
        <translation>Con qué certeza se curva la amplitud, en sus órdenes segundo y tercero en λ².</translation>
    </message>
    <message>
        <source>Bending</source>
        <translation>Curvatura</translation>
    </message>
    <message>
        <source>How surely the angle curves, in its second and third orders in λ².</source>
        <translation>Con qué certeza se curva el ángulo, en sus órdenes segundo y tercero en λ².</translation>
    </message>
    <message>
        <source>Second peak</source>
        <translation>Segundo pico</translation>
    </message>
    <message>
        <source>How surely a resolved screen stands in what the other clues leave.</source>
        <translation>Con qué certeza hay una pantalla resuelta en lo que dejan los demás indicios.</translation>
    </message>
    <message>
        <source>Excused misfit</source>
        <translation>Desajuste excusado</translation>
    </message>
    <message>
        <source>How much misfit was put down to the telescope or to the spectral index, from 0 to 1.</source>
        <translation>Cuánto desajuste se atribuyó al telescopio o al índice espectral, de 0 a 1.</translation>
    </message>
    <message>
        <source>Room to hide</source>
        <translation>Margen oculto</translation>
    </message>
    <message>
        <source>How large a departure the noise and the telescope&apos;s errors would cover.</source>
        <translation>Qué desviación taparían el ruido y los errores del telescopio.</translation>
    </message>
    <message>
        <source>The depth step is over half the RMSF&apos;s width, so the peak could fall between samples. Choose a finer step.</source>
        <translation>El paso en profundidad supera la mitad del ancho de la RMSF, así que el pico podría caer entre muestras. Elija un paso más fino.</translation>
    </message>
    <message>
        <source>The peak may be leakage alone, so its RM may not be the source&apos;s. It is left out of rm_grid.</source>
        <translation>El pico puede ser solo fuga, así que su RM puede no ser el de la fuente. Queda fuera de rm_grid.</translation>
    </message>
    <message>
        <source>The peak may be a neighbour or diffuse emission, so its RM may not be the source&apos;s. It is left out of rm_grid.</source>
        <translation>El pico puede ser una vecina o emisión difusa, así que su RM puede no ser la de la fuente. Queda fuera de rm_grid.</translation>
    </message>
    <message>
        <source>The polarised flux is above Stokes I, which cannot be. Check the columns and their units.</source>
        <translation>El flujo polarizado supera a Stokes I, lo que es imposible. Revise las columnas y sus unidades.</translation>
    </message>
    <message>
        <source>No peak was found, yet Q and U exceed their error bars. The search may be too narrow: try a larger depth, or check the errors.</source>
        <translation>No se halló ningún pico, pero Q y U superan sus barras de error. La búsqueda puede ser demasiado estrecha: pruebe una profundidad mayor o revise los errores.</translation>
    </message>
    <message>
        <source>No smooth curve fits Stokes I, as in a burst or scintillation, so the screen follows its channels.</source>
        <translation>Ninguna curva suave ajusta Stokes I, como en un estallido o en el centelleo, así que la pantalla sigue sus canales.</translation>
    </message>
    <message>
        <source>Thin</source>
        <translation>Delgada</translation>
    </message>
    <message>
        <source>One thin screen, and nothing else to be seen.</source>
        <translation>Una pantalla delgada, y no se ve nada más.</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Pantallas</translation>
    </message>
    <message>
        <source>Two or more components at different Faraday depths.</source>
        <translation>Dos o más componentes a distintas profundidades de Faraday.</translation>
    </message>
    <message>
        <source>Thick</source>
        <translation>Gruesa</translation>
    </message>
    <message>
        <source>One component that depolarises toward long wavelengths.</source>
        <translation>Una componente que se despolariza hacia las ondas largas.</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Espectro</translation>
    </message>
    <message>
        <source>One thin screen whose polarised spectrum differs from Stokes I&apos;s.</source>
        <translation>Una pantalla delgada cuyo espectro polarizado difiere del de Stokes I.</translation>
    </message>
    <message>
        <source>Leakage</source>
        <translation>Fuga</translation>
    </message>
    <message>
        <source>Stokes I that leaks into Q and U, alone or beside one thin screen.</source>
        <translation>Stokes I que se fuga a Q y U, solo o junto a una pantalla delgada.</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Calibración</translation>
    </message>
    <message>
        <source>One thin screen, with errors of angle or of the cross-hand phase.</source>
        <translation>Una pantalla delgada, con errores de ángulo o de fase cruzada.</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mezcla</translation>
    </message>
    <message>
        <source>A neighbour that the beam carries into this pixel, alone or beside one thin screen.</source>
        <translation>Una vecina que el haz trae a este píxel, sola o junto a una pantalla delgada.</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>Difusa</translation>
    </message>
    <message>
        <source>The diffuse emission that lies around this pixel, alone or beside one thin screen.</source>
        <translation>La emisión difusa que rodea este píxel, sola o junto a una pantalla delgada.</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitud</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>Exponente</translation>
    </message>
    <message>
        <source>Spectral index</source>
        <translation>Índice espectral</translation>
    </message>
    <message>
        <source>Foreground</source>
        <translation>Primer plano</translation>
    </message>
    <message>
        <source>Turbulence</source>
        <translation>Turbulencia</translation>
    </message>
    <message>
        <source>fixed at %1</source>
        <translation>fijo en %1</translation>
    </message>
    <message>
        <source>--labels needs --like for its spectra, and takes no --features, --tune, --seed or -n.</source>
        <translation>--labels necesita --like para sus espectros, y no admite --features, --tune, --seed ni -n.</translation>
    </message>
    <message>
        <source>Options for measuring and judging spectra apply only with --labels.</source>
        <translation>Las opciones para medir y juzgar espectros solo valen con --labels.</translation>
    </message>
    <message>
        <source>No labels are used: the model is trained on sources simulated in the project&apos;s band.</source>
        <translation>No se usan etiquetas: el modelo se entrena con fuentes simuladas en la banda del proyecto.</translation>
    </message>
    <message>
        <source>No source that has a probability is labelled simple or complex, so there is nothing to learn from.</source>
        <translation>Ninguna fuente con probabilidad está etiquetada como simple o compleja, así que no hay de qué aprender.</translation>
    </message>
    <message>
        <source>These labels give no firm reason to move, so the model judges as the built-in one does.</source>
        <translation>Estas etiquetas no dan un motivo firme para cambiar, así que el modelo juzga como el integrado.</translation>
    </message>
    <message>
        <source>The agreement is with the labelled sources only. They were chosen, so it is not the survey&apos;s accuracy.</source>
        <translation>El acuerdo se refiere solo a las fuentes etiquetadas. Fueron elegidas, así que no es la exactitud en el sondeo.</translation>
    </message>
    <message>
        <source>Train a model on simulated sources or on your labels, and print its scores.</source>
        <translation>Entrenar un modelo con fuentes simuladas o con sus etiquetas, y mostrar sus resultados.</translation>
    </message>
    <message>
        <source>Adapt the built-in model to these labels of the sources of --like: a table with the columns name and label. A project brings its own.</source>
        <translation>Adaptar el modelo integrado a estas etiquetas de las fuentes de --like: una tabla con las columnas name y label. Un proyecto trae las suyas.</translation>
    </message>
    <message>
        <source>In truth: unpolarised</source>
        <translation>En realidad: sin polarizar</translation>
    </message>
    <message>
        <source>In truth: %1 screens</source>
        <translation>En realidad: %1 pantallas</translation>
    </message>
    <message>
        <source>In truth: a thick screen</source>
        <translation>En realidad: gruesa</translation>
    </message>
    <message>
        <source>In truth: a turbulent screen</source>
        <translation>En realidad: turbulenta</translation>
    </message>
    <message>
        <source>In truth: one thin screen</source>
        <translation>En realidad: delgada</translation>
    </message>
    <message>
        <source>It was simulated as complex.</source>
        <translation>Se simuló como compleja.</translation>
    </message>
    <message>
        <source>It was simulated as simple.</source>
        <translation>Se simuló como simple.</translation>
    </message>
    <message>
        <source>It has one screen, at %1 rad m⁻².</source>
        <translation>Tiene una pantalla, en %1 rad m⁻².</translation>
    </message>
    <message>
        <source>It has %1 screens, the brightest at %2 rad m⁻².</source>
        <translation>Tiene %1 pantallas, la más brillante en %2 rad m⁻².</translation>
    </message>
    <message>
        <source>The next is at %1 rad m⁻², and %2 as strong.</source>
        <translation>La siguiente está en %1 rad m⁻², con un %2 de su intensidad.</translation>
    </message>
    <message>
        <source>A slab %1 rad m⁻² thick depolarises it.</source>
        <translation>La despolariza una capa de %1 rad m⁻² de grosor.</translation>
    </message>
    <message>
        <source>Turbulence of σ = %1 rad m⁻² depolarises it.</source>
        <translation>La despolariza una turbulencia de σ = %1 rad m⁻².</translation>
    </message>
    <message>
        <source>The depth of the second brightest simulated screen.</source>
        <translation>La profundidad de la segunda pantalla simulada más brillante.</translation>
    </message>
    <message>
        <source>Its amplitude over the brightest one&apos;s.</source>
        <translation>Su amplitud dividida por la de la más brillante.</translation>
    </message>
    <message>
        <source>The range of depths in the thickest simulated screen.</source>
        <translation>El intervalo de profundidades de la pantalla simulada más gruesa.</translation>
    </message>
    <message>
        <source>The largest scatter in depth within a simulated screen.</source>
        <translation>La mayor dispersión de profundidad dentro de una pantalla simulada.</translation>
    </message>
    <message>
        <source>The kind that you gave with your label.</source>
        <translation>El tipo que indicó con su etiqueta.</translation>
    </message>
    <message>
        <source>Sure departure</source>
        <translation>Desviación segura</translation>
    </message>
    <message>
        <source>The departure from a thin screen, counted as far as the clues show it to be real.</source>
        <translation>La desviación respecto a una pantalla delgada, en la medida en que los indicios muestran que es real.</translation>
    </message>
    <message>
        <source>Sure strength</source>
        <translation>Intensidad segura</translation>
    </message>
    <message>
        <source>The second screen&apos;s amplitude over the first&apos;s, counted as far as the clues show it to be real.</source>
        <translation>La amplitud de la segunda pantalla dividida por la de la primera, en la medida en que los indicios muestran que es real.</translation>
    </message>
    <message>
        <source>ln of the peak&apos;s signal to noise over 6, and no less than 0.</source>
        <translation>ln de la señal a ruido del pico dividida por 6, y no menos de 0.</translation>
    </message>
</context>
<context>
    <name>Views</name>
    <message>
        <source>All sources</source>
        <translation>Todas las fuentes</translation>
    </message>
    <message>
        <source>Every source that is open.</source>
        <translation>Todas las fuentes abiertas.</translation>
    </message>
    <message>
        <source>Least certain first</source>
        <translation>Más inciertas primero</translation>
    </message>
    <message>
        <source>Sources with a probability, from the one nearest to a half.</source>
        <translation>Fuentes con probabilidad, empezando por la más cercana a 0,5.</translation>
    </message>
    <message>
        <source>RM grid</source>
        <translation>Malla de RM</translation>
    </message>
    <message>
        <source>Follow-up list</source>
        <translation>Seguimiento</translation>
    </message>
    <message>
        <source>Sources that you labelled complex or unsure, and unlabelled ones with the verdict complex.</source>
        <translation>Fuentes que etiquetó como complejas o dudosas, y las no etiquetadas con veredicto «compleja».</translation>
    </message>
    <message>
        <source>Not yet labelled</source>
        <translation>Aún sin etiquetar</translation>
    </message>
    <message>
        <source>Sources without your label.</source>
        <translation>Fuentes sin etiqueta suya.</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Etiquetadas</translation>
    </message>
    <message>
        <source>Sources with your label.</source>
        <translation>Fuentes con etiqueta suya.</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Desacuerdos</translation>
    </message>
    <message>
        <source>Sources that you call simple and the model complex, or the reverse.</source>
        <translation>Fuentes simples para usted y complejas para el modelo, o al revés.</translation>
    </message>
    <message>
        <source>Disagreements with %1</source>
        <translation>Desacuerdos con %1</translation>
    </message>
    <message>
        <source>Sources that you and %1 labelled differently.</source>
        <translation>Fuentes que usted y %1 etiquetaron de forma distinta.</translation>
    </message>
    <message>
        <source>Simple sources: by your label or, without one, by the verdict, unless the peak may be leakage.</source>
        <translation>Fuentes simples: según su etiqueta o, sin ella, según el veredicto, salvo que el pico pueda ser fuga.</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Vet</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Which sources are complex, and do I agree?</source>
        <translation>¿Qué fuentes son complejas? ¿Estoy de acuerdo?</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explicar</translation>
    </message>
    <message>
        <source>Why this verdict?</source>
        <translation>¿Por qué este veredicto?</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Can I trust the classifier?</source>
        <translation>¿Puedo fiarme del clasificador?</translation>
    </message>
    <message>
        <source>Which bright sources should LOFAR demix?</source>
        <translation>¿Qué fuentes brillantes debe sustraer LOFAR?</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>How does it work?</source>
        <translation>¿Cómo funciona?</translation>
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
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Compare your labels with</source>
        <translation>Comparar sus etiquetas con</translation>
    </message>
    <message>
        <source>Take this colleague&apos;s labels out of the project</source>
        <translation>Quitar del proyecto las etiquetas de este colega</translation>
    </message>
    <message>
        <source>Import Labels…</source>
        <translation>Importar etiquetas…</translation>
    </message>
    <message>
        <source>Compare with a colleague&apos;s project or table</source>
        <translation>Comparar con el proyecto o la tabla de un colega</translation>
    </message>
    <message>
        <source>Agreement matrix</source>
        <translation>Matriz de acuerdo</translation>
    </message>
    <message>
        <source>Click a cell to select its sources.</source>
        <translation>Haga clic en una celda para seleccionar sus fuentes.</translation>
    </message>
    <message>
        <source>You and the model</source>
        <translation>Usted y el modelo</translation>
    </message>
    <message>
        <source>You and %1</source>
        <translation>Usted y %1</translation>
    </message>
    <message>
        <source>Hidden in blind mode</source>
        <translation>Oculto en el modo ciego</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>Aún no hay nada que comparar</translation>
    </message>
    <message>
        <source>Leave blind mode with Ctrl+B to see how you agree.</source>
        <translation>Salga del modo ciego con Ctrl+B para ver el acuerdo.</translation>
    </message>
    <message>
        <source>Label some sources with the keys S, C, U and B.</source>
        <translation>Etiquete algunas fuentes con las teclas S, C, U y B.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Your label</source>
        <translation>Su etiqueta</translation>
    </message>
    <message>
        <source>No source is simple or complex to both of you yet.</source>
        <translation>Aún no hay fuentes que ambos den por simples o complejas.</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Acuerdo</translation>
    </message>
    <message>
        <source>Where both say simple or complex, you agree on %1 of %2. Cohen&apos;s κ: %3. This holds for the sources that you chose to label, not for the survey.</source>
        <translation>Donde ambos dicen simple o compleja, coinciden en el %1 de %2. κ de Cohen: %3. Esto vale para las fuentes que eligió etiquetar, no para el sondeo.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::CatalogueLink</name>
    <message>
        <source>&amp;Join Catalogue…</source>
        <translation>&amp;Unir catálogo…</translation>
    </message>
    <message>
        <source>Join Catalogue</source>
        <translation>Unir catálogo</translation>
    </message>
    <message>
        <source>The columns of an RMTable or a CSV file join the table, each with cat_ before its name, and its Faraday depths are marked on the FDFs.</source>
        <translation>Las columnas de una RMTable o un CSV se unen a la tabla, con cat_ ante cada nombre, y sus profundidades de Faraday se marcan en las FDF.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Catálogo</translation>
    </message>
    <message>
        <source>Name, then position</source>
        <translation>Nombre y luego posición</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>arcsec</source>
        <translation>arcsec</translation>
    </message>
    <message>
        <source>Choose Catalogue</source>
        <translation>Elegir catálogo</translation>
    </message>
    <message>
        <source>&amp;Match by</source>
        <translation>Cruzar &amp;por</translation>
    </message>
    <message>
        <source>&amp;Within</source>
        <translation>&amp;Radio</translation>
    </message>
    <message>
        <source>Remove Catalogue</source>
        <translation>Quitar catálogo</translation>
    </message>
    <message>
        <source>Joining the catalogue</source>
        <translation>Uniendo el catálogo</translation>
    </message>
    <message>
        <source>None of these sources is in the catalogue. Check the names, or match within a wider radius.</source>
        <translation>Ninguna de estas fuentes está en el catálogo. Compruebe los nombres o amplíe el radio.</translation>
    </message>
    <message>
        <source>These sources have no sky positions, and none is in the catalogue by name.</source>
        <translation>Estas fuentes no tienen posición en el cielo, y ninguna está en el catálogo por su nombre.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::ChartView</name>
    <message>
        <source>Not labelled</source>
        <translation>Sin etiquetar</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>Aún sin medir</translation>
    </message>
    <message>
        <source>Colour the sources by</source>
        <translation>Colorear las fuentes por</translation>
    </message>
    <message>
        <source>Click to choose a source; drag to make a subset. Shift and drag pans.</source>
        <translation>Un clic elige una fuente; arrastrar crea un subconjunto. Mayús y arrastrar desplaza.</translation>
    </message>
    <message>
        <source>Sky map</source>
        <translation>Mapa del cielo</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>These sources have no sky positions.</source>
        <translation>Estas fuentes no tienen posición.</translation>
    </message>
    <message>
        <source>No source has these values. Choose other columns.</source>
        <translation>Ninguna fuente tiene estos valores. Elija otras columnas.</translation>
    </message>
    <message>
        <source>log</source>
        <translation>log</translation>
    </message>
    <message>
        <source>Column along the x axis</source>
        <translation>Columna del eje x</translation>
    </message>
    <message>
        <source>Logarithmic x axis</source>
        <translation>Eje x logarítmico</translation>
    </message>
    <message>
        <source>Column along the y axis</source>
        <translation>Columna del eje y</translation>
    </message>
    <message>
        <source>Logarithmic y axis</source>
        <translation>Eje y logarítmico</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>Equatorial</source>
        <translation>Ecuatoriales</translation>
    </message>
    <message>
        <source>Galactic</source>
        <translation>Galácticas</translation>
    </message>
    <message>
        <source>By verdict</source>
        <translation>Por veredicto</translation>
    </message>
    <message>
        <source>By label</source>
        <translation>Por etiqueta</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histograma</translation>
    </message>
    <message>
        <source>Right ascension</source>
        <translation>Ascensión recta</translation>
    </message>
    <message>
        <source>Declination</source>
        <translation>Declinación</translation>
    </message>
    <message>
        <source>Galactic longitude</source>
        <translation>Longitud galáctica</translation>
    </message>
    <message>
        <source>Galactic latitude</source>
        <translation>Latitud galáctica</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Fuentes</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 not drawn</source>
        <translation>%1 sin dibujar</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Cielo</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Sin valor</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Otras</translation>
    </message>
    <message>
        <source>No kind</source>
        <translation>Sin tipo</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>Por tipo</translation>
    </message>
</context>
<context>
    <name>verdet::gui::ComparePage</name>
    <message>
        <source>The second model</source>
        <translation>El segundo modelo</translation>
    </message>
    <message>
        <source>The second classifier</source>
        <translation>El segundo clasificador</translation>
    </message>
    <message>
        <source>Log-odds of complexity, clipped to ±%1</source>
        <translation>Log-odds de complejidad, limitado a ±%1</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Veredictos</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Desacuerdos</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Seleccionar todas</translation>
    </message>
    <message>
        <source>Compare the model in use with</source>
        <translation>Comparar el modelo en uso con</translation>
    </message>
    <message>
        <source>The comparison was cancelled</source>
        <translation>Se canceló la comparación</translation>
    </message>
    <message>
        <source>Choose a second model to start again.</source>
        <translation>Elija un segundo modelo para empezar de nuevo.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>S/N</source>
        <translation>S/N</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segundo</translation>
    </message>
    <message>
        <source>Select every source on which the two disagree</source>
        <translation>Seleccionar todas las fuentes en que discrepan</translation>
    </message>
    <message>
        <source>Nothing to compare</source>
        <translation>Nada que comparar</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>Aún no hay nada que comparar</translation>
    </message>
    <message>
        <source>The comparison starts once every open source is classified.</source>
        <translation>La comparación empieza cuando todas las fuentes abiertas están clasificadas.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>The second model is classifying the open sources.</source>
        <translation>El segundo modelo está clasificando las fuentes abiertas.</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Comparando</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>En uso: %1</translation>
    </message>
    <message>
        <source>Second: %1</source>
        <translation>Segundo: %1</translation>
    </message>
    <message>
        <source>They agree on every source</source>
        <translation>Coinciden en todas las fuentes</translation>
    </message>
    <message>
        <source>They disagree on %1 of %2 sources; these are the widest gaps</source>
        <translation>Discrepan en %1 de %2 fuentes; estas son las que más</translation>
    </message>
    <message>
        <source>They disagree on %1 of %2 sources</source>
        <translation>Discrepan en %1 de %2 fuentes</translation>
    </message>
</context>
<context>
    <name>verdet::gui::DemixWorkspace</name>
    <message>
        <source>Open &amp;Measurement Set…</source>
        <translation>Abrir &amp;Measurement Set…</translation>
    </message>
    <message>
        <source>Open a Measurement Set</source>
        <translation>Abrir un Measurement Set</translation>
    </message>
    <message>
        <source>Measurement Set…</source>
        <translation>Measurement Set…</translation>
    </message>
    <message>
        <source>Take Patch Names from a &amp;Sky Model…</source>
        <translation>Tomar &amp;nombres de parche de un modelo de cielo…</translation>
    </message>
    <message>
        <source>Open a Sky Model</source>
        <translation>Abrir un modelo de cielo</translation>
    </message>
    <message>
        <source>Sky models (*.skymodel *.txt);;All files (*)</source>
        <translation>Modelos de cielo (*.skymodel *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open Trained &amp;Advisers…</source>
        <translation>&amp;Abrir asesores entrenados…</translation>
    </message>
    <message>
        <source>Open Trained Advisers</source>
        <translation>Abrir asesores entrenados</translation>
    </message>
    <message>
        <source>Use the &amp;Built-in Advisers</source>
        <translation>&amp;Usar los asesores integrados</translation>
    </message>
    <message>
        <source>&amp;Copy Pipeline Lines</source>
        <translation>&amp;Copiar las líneas del pipeline</translation>
    </message>
    <message>
        <source>The lines were copied.</source>
        <translation>Se copiaron las líneas.</translation>
    </message>
    <message>
        <source>&amp;Help on Demixing</source>
        <translation>Ayuda sobre el &amp;demixing</translation>
    </message>
    <message>
        <source>Adviser</source>
        <translation>Asesor</translation>
    </message>
    <message>
        <source>The network that gives the advice.</source>
        <translation>La red que da el consejo.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>The moment of the observation that the sky, the table and the rules show.</source>
        <translation>El momento de la observación que muestran el cielo, la tabla y las reglas.</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>What to demix through the observation, and the lines for a pipeline.</source>
        <translation>Qué sustraer a lo largo de la observación, y las líneas para un pipeline.</translation>
    </message>
    <message>
        <source>Every outlier goes through these same rules of the TSK. Choose another in the table, or move the target or the time.</source>
        <translation>Cada intrusa pasa por estas mismas reglas del TSK. Elija otra en la tabla, o mueva el objetivo o la hora.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Why the TSK advises as it does for the chosen outlier.</source>
        <translation>Por qué el TSK aconseja así para la intrusa elegida.</translation>
    </message>
    <message>
        <source>Subsets</source>
        <translation>Subconjuntos</translation>
    </message>
    <message>
        <source>Checks the advice by simulating this moment and calibrating all 32 subsets.</source>
        <translation>Comprueba el consejo simulando este momento y calibrando los 32 subconjuntos.</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <source>How the advisers compare with the fixed rules and the search.</source>
        <translation>Los asesores frente a las reglas fijas y la búsqueda.</translation>
    </message>
    <message>
        <source>Paper&apos;s network</source>
        <translation>Red del artículo</translation>
    </message>
    <message>
        <source>The paper&apos;s TSK: its membership curves, and its conclusions tested.</source>
        <translation>El TSK del artículo: sus curvas de pertenencia y sus conclusiones, a prueba.</translation>
    </message>
    <message>
        <source>Training data</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>How the simulated observations cover the sky.</source>
        <translation>Cómo cubren el cielo las observaciones simuladas.</translation>
    </message>
    <message>
        <source>Reading the Measurement Set</source>
        <translation>Leyendo el Measurement Set</translation>
    </message>
    <message>
        <source>Reading the sky model</source>
        <translation>Leyendo el modelo de cielo</translation>
    </message>
    <message>
        <source>Reading the advisers</source>
        <translation>Leyendo los asesores</translation>
    </message>
    <message>
        <source>The target is below the horizon. Move it, or choose another time.</source>
        <translation>El objetivo está bajo el horizonte. Muévalo o elija otra hora.</translation>
    </message>
    <message>
        <source>Simulating this moment, and calibrating every subset…</source>
        <translation>Simulando este momento y calibrando cada subconjunto…</translation>
    </message>
    <message>
        <source>Sky Model…</source>
        <translation>Modelo de cielo…</translation>
    </message>
    <message>
        <source>Views of the advice</source>
        <translation>Vistas de la recomendación</translation>
    </message>
</context>
<context>
    <name>verdet::gui::Document</name>
    <message>
        <source>Opening</source>
        <translation>Abriendo</translation>
    </message>
    <message>
        <source>Simulating the demo survey</source>
        <translation>Simulando el sondeo de demostración</translation>
    </message>
    <message>
        <source>No spectra were found.</source>
        <translation>No se encontraron espectros.</translation>
    </message>
    <message>
        <source>%1 is hidden in blind mode.</source>
        <translation>%1 se oculta en el modo ciego.</translation>
    </message>
    <message>
        <source>Simulating the demo field</source>
        <translation>Simulando el campo de demostración</translation>
    </message>
</context>
<context>
    <name>verdet::gui::ExplainWorkspace</name>
    <message>
        <source>Open Spectra…</source>
        <translation>Abrir espectros…</translation>
    </message>
    <message>
        <source>Try the Demo Survey</source>
        <translation>Probar la demostración</translation>
    </message>
    <message>
        <source>&amp;Previous Feature</source>
        <translation>Atributo an&amp;terior</translation>
    </message>
    <message>
        <source>&amp;Next Feature</source>
        <translation>Atributo si&amp;guiente</translation>
    </message>
    <message>
        <source>&amp;Copy Explanation</source>
        <translation>Copiar la e&amp;xplicación</translation>
    </message>
    <message>
        <source>&amp;Reading an Explanation</source>
        <translation>&amp;Leer una explicación</translation>
    </message>
    <message>
        <source>Previous Source (K)</source>
        <translation>Fuente anterior (K)</translation>
    </message>
    <message>
        <source>Next Source (J)</source>
        <translation>Fuente siguiente (J)</translation>
    </message>
    <message>
        <source>Why this verdict</source>
        <translation>Por qué este veredicto</translation>
    </message>
    <message>
        <source>Fuzzy rules that fire</source>
        <translation>Reglas difusas activas</translation>
    </message>
    <message>
        <source>Nothing to explain yet</source>
        <translation>Aún no hay nada que explicar</translation>
    </message>
    <message>
        <source>Open some spectra, and this page shows why each got its verdict.</source>
        <translation>Abra espectros, y esta página mostrará el porqué de cada veredicto.</translation>
    </message>
    <message>
        <source>Hidden in blind mode</source>
        <translation>Oculto en el modo ciego</translation>
    </message>
    <message>
        <source>Leave blind mode to see what the model thinks, and why.</source>
        <translation>Salga del modo ciego para ver qué opina el modelo, y por qué.</translation>
    </message>
    <message>
        <source>No source is chosen</source>
        <translation>No hay ninguna fuente elegida</translation>
    </message>
    <message>
        <source>Choose one in Vet, and this page shows why it got its verdict.</source>
        <translation>Elija una en «Revisar», y esta página mostrará el porqué de su veredicto.</translation>
    </message>
    <message>
        <source>p(complex)</source>
        <translation>p(compleja)</translation>
    </message>
    <message>
        <source>p(complex) %1</source>
        <translation>p(compleja) %1</translation>
    </message>
    <message>
        <source>As really observed, the verdict is “%1”, with p(complex) %2.</source>
        <translation>Tal como se observó, el veredicto es «%1», con p(compleja) %2.</translation>
    </message>
    <message>
        <source>This is a what-if</source>
        <translation>Esto es un supuesto</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulando…</translation>
    </message>
    <message>
        <source>Only for a detected source</source>
        <translation>Solo para una fuente detectada</translation>
    </message>
    <message>
        <source>This verdict is wrong</source>
        <translation>Este veredicto es erróneo</translation>
    </message>
    <message>
        <source>Its place among the selected sources, which J and K step through.</source>
        <translation>Su lugar entre las fuentes seleccionadas, que se recorren con J y K.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Other views of this source</source>
        <translation>Otras vistas de esta fuente</translation>
    </message>
    <message>
        <source>Look-alikes</source>
        <translation>Fuentes parecidas</translation>
    </message>
</context>
<context>
    <name>verdet::gui::Exporting</name>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>Export S&amp;heets…</source>
        <translation>Exportar &amp;fichas…</translation>
    </message>
    <message>
        <source>Some sources are not classified yet, so there is nothing whole to export.</source>
        <translation>Quedan fuentes por clasificar, así que la exportación estaría incompleta.</translation>
    </message>
    <message>
        <source>Carry On</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>The last export is still being written.</source>
        <translation>Aún se está escribiendo la última exportación.</translation>
    </message>
    <message>
        <source>The sources on view, in their order</source>
        <translation>Las fuentes a la vista, en su orden</translation>
    </message>
    <message>
        <source>The selected sources</source>
        <translation>Las fuentes seleccionadas</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Drawing sheets</source>
        <translation>Dibujando fichas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln source(s) written to %1.</source>
        <translation>
            <numerusform>Se escribió %Ln fuente en %1.</numerusform>
            <numerusform>Se escribieron %Ln fuentes en %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>verdet::gui::FeaturesPage</name>
    <message>
        <source>Regions with few training examples</source>
        <translation>Regiones con pocos ejemplos</translation>
    </message>
    <message>
        <source>Simulate More There</source>
        <translation>Simular más allí</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Región</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>The share of the training examples that lie in the region.</source>
        <translation>La proporción de ejemplos de entrenamiento que caen en la región.</translation>
    </message>
    <message>
        <source>How many of the open sources lie in it.</source>
        <translation>Cuántas de las fuentes abiertas caen en ella.</translation>
    </message>
    <message>
        <source>Train this model again, with more examples in the highlighted region</source>
        <translation>Volver a entrenar este modelo, con más ejemplos en la región resaltada</translation>
    </message>
    <message>
        <source>No such region was found.</source>
        <translation>No se halló ninguna región así.</translation>
    </message>
    <message>
        <source>The model has least to go on here. Choosing a region selects the open sources in it.</source>
        <translation>Aquí el modelo tiene menos en que basarse. Elegir una región selecciona sus fuentes abiertas.</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>adjective: the open sources</comment>
        <translation>Abiertas</translation>
    </message>
</context>
<context>
    <name>verdet::gui::FigureSaving</name>
    <message>
        <source>Save Fi&amp;gure…</source>
        <translation>Guardar fi&amp;gura…</translation>
    </message>
    <message>
        <source>The last figure is still being written.</source>
        <translation>La última figura aún se está escribiendo.</translation>
    </message>
    <message>
        <source>Save Figure</source>
        <translation>Guardar figura</translation>
    </message>
    <message>
        <source>The FDF, q and u with the fit and its residuals, and the parameters, at a journal&apos;s size. End the name with .pdf or .png.</source>
        <translation>La FDF, q y u con el ajuste y sus residuos, y los parámetros, al tamaño de una revista. Termine el nombre en .pdf o .png.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>One column, 88 mm</source>
        <translation>Una columna, 88 mm</translation>
    </message>
    <message>
        <source>Two columns, 180 mm</source>
        <translation>Dos columnas, 180 mm</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ancho</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Drawing the figure</source>
        <translation>Dibujando la figura</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se ha guardado %1.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::Filtering</name>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filtro</translation>
    </message>
    <message>
        <source>Ne&amp;xt View</source>
        <translation>Vista si&amp;guiente</translation>
    </message>
    <message>
        <source>Keep Filter as Su&amp;bset…</source>
        <translation>Guardar filtro como s&amp;ubconjunto…</translation>
    </message>
    <message>
        <source>Keep &amp;Selection as Subset…</source>
        <translation>Guardar &amp;selección como subconjunto…</translation>
    </message>
    <message>
        <source>Show &amp;Only Selection</source>
        <translation>Mostrar s&amp;olo la selección</translation>
    </message>
    <message>
        <source>&amp;Delete This Subset</source>
        <translation>&amp;Eliminar este subconjunto</translation>
    </message>
    <message>
        <source>Subsets</source>
        <translation>Subconjuntos</translation>
    </message>
    <message>
        <source>&amp;Blind Mode</source>
        <translation>Modo &amp;ciego</translation>
    </message>
    <message>
        <source>Blind mode: hide the model&apos;s and colleagues&apos; opinions, and shuffle the list</source>
        <translation>Modo ciego: oculta las opiniones del modelo y de los colegas, y baraja la lista</translation>
    </message>
    <message>
        <source>Character %1: %2</source>
        <translation>Carácter %1: %2</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>The sources that you had selected.</source>
        <translation>Las fuentes que había seleccionado.</translation>
    </message>
    <message>
        <source>Type a filter or select some sources first.</source>
        <translation>Escriba antes un filtro o seleccione algunas fuentes.</translation>
    </message>
    <message>
        <source>Show Only These</source>
        <translation>Ver solo estas</translation>
    </message>
    <message>
        <source>Keep as Subset…</source>
        <translation>Como subconjunto…</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>Selección: %1</translation>
    </message>
</context>
<context>
    <name>verdet::gui::Fitting</name>
    <message>
        <source>&amp;QU Fits</source>
        <translation>Ajustes &amp;QU</translation>
    </message>
    <message>
        <source>Fit models to q and u, and draw the best</source>
        <translation>Ajustar modelos a q y u, y dibujar el mejor</translation>
    </message>
    <message>
        <source>QU Mo&amp;dels…</source>
        <translation>Mo&amp;delos QU…</translation>
    </message>
    <message>
        <source>&amp;Posteriors</source>
        <translation>&amp;Posteriores</translation>
    </message>
    <message>
        <source>Sample the posteriors, for credible intervals and the models&apos; probabilities</source>
        <translation>Muestrear las posteriores, para obtener intervalos creíbles y las probabilidades de los modelos</translation>
    </message>
    <message>
        <source>Cor&amp;ner Plot</source>
        <translation>Gráfico tria&amp;ngular</translation>
    </message>
    <message>
        <source>&amp;Keep This Fit</source>
        <translation>&amp;Guardar este ajuste</translation>
    </message>
    <message>
        <source>Keep this fit in the project, where it becomes columns and exports</source>
        <translation>Guardar este ajuste en el proyecto, donde pasa a columnas y exportaciones</translation>
    </message>
    <message>
        <source>Fit and Keep the Se&amp;lection</source>
        <translation>Ajustar y guardar la se&amp;lección</translation>
    </message>
    <message>
        <source>The fit was cancelled.</source>
        <translation>Se canceló el ajuste.</translation>
    </message>
    <message>
        <source>Fitting q and u</source>
        <translation>Ajustando q y u</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Ajustando…</translation>
    </message>
    <message>
        <source>This fit is kept in the project.</source>
        <translation>Este ajuste está guardado en el proyecto.</translation>
    </message>
    <message>
        <source>The project keeps another fit, of %1.</source>
        <translation>El proyecto guarda otro ajuste, de %1.</translation>
    </message>
    <message>
        <source>The kept fit was made with other settings or masks, so it is left out of the table.</source>
        <translation>El ajuste guardado se hizo con otra configuración u otras máscaras, así que no figura en la tabla.</translation>
    </message>
    <message>
        <source>Corner plot</source>
        <translation>Gráfico triangular</translation>
    </message>
    <message>
        <source>The last selection is still being fitted.</source>
        <translation>Aún se está ajustando la última selección.</translation>
    </message>
    <message>
        <source>Fitting the selection</source>
        <translation>Ajustando la selección</translation>
    </message>
    <message>
        <source>Fits kept: %1, of which poor or not converged: %2. They are in the columns that start with fit_.</source>
        <translation>Ajustes guardados: %1; de ellos, malos o sin converger: %2. Están en las columnas que empiezan por fit_.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::InstrumentPage</name>
    <message>
        <source>The telescope&apos;s errors</source>
        <translation>Los errores del telescopio</translation>
    </message>
    <message>
        <source>Save Instrument As…</source>
        <translation>Guardar instrumento como…</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Aquí</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>Típico</translation>
    </message>
    <message>
        <source>Each source is allowed errors of these sizes before anything counts as complexity. Nothing is subtracted from its spectrum.</source>
        <translation>A cada fuente se le admiten errores de este tamaño antes de que algo cuente como complejidad. No se resta nada de su espectro.</translation>
    </message>
    <message>
        <source>Only when the instrument is learnt from a survey</source>
        <translation>Solo cuando el instrumento se aprende de un sondeo</translation>
    </message>
    <message>
        <source>Reading a sample of the sources…</source>
        <translation>Leyendo una muestra de las fuentes…</translation>
    </message>
    <message>
        <source>Open some spectra, and their telescope is shown here.</source>
        <translation>Abra unos espectros y aquí se mostrará su telescopio.</translation>
    </message>
    <message>
        <source>These levels were chosen in the settings.</source>
        <translation>Estos niveles se eligieron en los ajustes.</translation>
    </message>
    <message>
        <source>Learnt from %1 detections, at %2 to %3 MHz.</source>
        <translation>Aprendido de %1 detecciones, de %2 a %3 MHz.</translation>
    </message>
    <message>
        <source>A typical telescope is assumed. Learning takes %1 detections in one band, and there are %2.</source>
        <translation>Se supone un telescopio típico. Aprender requiere %1 detecciones en una banda, y hay %2.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Desconocida</translation>
    </message>
    <message>
        <source>Leakage (% of I)</source>
        <translation>Fuga (% de I)</translation>
    </message>
    <message>
        <source>Ripple (% of I)</source>
        <translation>Rizado (% de I)</translation>
    </message>
    <message>
        <source>Its period (MHz)</source>
        <translation>Su periodo (MHz)</translation>
    </message>
    <message>
        <source>Steps of angle (°)</source>
        <translation>Saltos de ángulo (°)</translation>
    </message>
    <message>
        <source>Cross-hand phase (°)</source>
        <translation>Fase cruzada (°)</translation>
    </message>
    <message>
        <source>Scatter of the polarised index</source>
        <translation>Dispersión del índice polarizado</translation>
    </message>
    <message>
        <source>With these allowed for, %1 ± %2 of the detections are complex.</source>
        <translation>Teniéndolos en cuenta, el %1 ± %2 de las detecciones son complejas.</translation>
    </message>
    <message>
        <source>Save Instrument</source>
        <translation>Guardar instrumento</translation>
    </message>
    <message>
        <source>Instruments (*.json);;All files (*)</source>
        <translation>Instrumentos (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
</context>
<context>
    <name>verdet::gui::Jobs</name>
    <message>
        <source>There is not enough memory. Open fewer sources, or close other programs.</source>
        <translation>No hay memoria suficiente. Abra menos fuentes o cierre otros programas.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::LabelImport</name>
    <message>
        <source>&amp;Import Labels…</source>
        <translation>&amp;Importar etiquetas…</translation>
    </message>
    <message>
        <source>Import Labels</source>
        <translation>Importar etiquetas</translation>
    </message>
    <message>
        <source>Projects and tables (*.verdet *.csv *.tsv *.fits *.xml *.vot *.h5);;All files (*)</source>
        <translation>Proyectos y tablas (*.verdet *.csv *.tsv *.fits *.xml *.vot *.h5);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Importing labels</source>
        <translation>Importando etiquetas</translation>
    </message>
    <message>
        <source>Labelled sources found among yours: %1 of %2. Their labels go in a column of their own, and yours stay as they are.</source>
        <translation>Fuentes etiquetadas halladas entre las suyas: %1 de %2. Esas etiquetas van a una columna aparte, y las de usted no cambian.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Also take those with the same name but other data (%1)</source>
        <translation>Incluir las de igual nombre pero otros datos (%1)</translation>
    </message>
    <message>
        <source>&amp;Colleague</source>
        <translation>&amp;Colega</translation>
    </message>
    <message>
        <source>This replaces the labels in the column %1.</source>
        <translation>Esto reemplaza las etiquetas de la columna %1.</translation>
    </message>
    <message>
        <source>The column will be %1.</source>
        <translation>La columna será %1.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::Labelling</name>
    <message>
        <source>Label All &amp;Selected</source>
        <translation>Etiquetar la se&amp;lección</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>Etiquetar como %1</translation>
    </message>
    <message>
        <source>No Label</source>
        <translation>Sin etiqueta</translation>
    </message>
    <message>
        <source>&amp;Clear Label</source>
        <translation>Qu&amp;itar la etiqueta</translation>
    </message>
    <message>
        <source>Edit &amp;Note</source>
        <translation>Editar la &amp;nota</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Sources changed: %1</source>
        <translation>Fuentes cambiadas: %1</translation>
    </message>
    <message>
        <source>no label</source>
        <translation>sin etiqueta</translation>
    </message>
    <message>
        <source>%1: %2, “%3”</source>
        <translation>%1: %2, «%3»</translation>
    </message>
    <message>
        <source>That source was not on view yet, so it was not labelled.</source>
        <translation>Esa fuente aún no estaba a la vista, así que no se etiquetó.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::LabelsPage</name>
    <message>
        <source>Learn from My Labels</source>
        <translation>Aprender de mis etiquetas</translation>
    </message>
    <message>
        <source>Vet These</source>
        <translation>Revisarlas</translation>
    </message>
    <message>
        <source>What was learnt</source>
        <translation>Lo aprendido</translation>
    </message>
    <message>
        <source>Label these next</source>
        <translation>Etiquete estas ahora</translation>
    </message>
    <message>
        <source>Agreement with your labels</source>
        <translation>Acuerdo con sus etiquetas</translation>
    </message>
    <message>
        <source>Learn Again</source>
        <translation>Aprender de nuevo</translation>
    </message>
    <message>
        <source>Start from the built-in model, with your labels as they are now</source>
        <translation>Partir del modelo integrado, con sus etiquetas actuales</translation>
    </message>
    <message>
        <source>Memberships (pale: built in)</source>
        <translation>Pertenencias (tenue: integrado)</translation>
    </message>
    <message>
        <source>The feature whose curves are shown</source>
        <translation>El atributo cuyas curvas se muestran</translation>
    </message>
    <message>
        <source>Those that moved most come first</source>
        <translation>Los que más cambiaron van primero</translation>
    </message>
    <message>
        <source>Label these next: they would teach it most</source>
        <translation>Etiquete estas ahora: son las que más enseñan</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>S/N</source>
        <translation>S/N</translation>
    </message>
    <message>
        <source>Departure</source>
        <translation>Desviación</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Integrado</translation>
    </message>
    <message>
        <source>The probability of complexity.</source>
        <translation>La probabilidad de complejidad.</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>Aprendido</translation>
    </message>
    <message>
        <source>List only these sources in Vet</source>
        <translation>Listar solo estas fuentes para revisarlas</translation>
    </message>
    <message>
        <source>Hidden in blind mode</source>
        <translation>Oculto en el modo ciego</translation>
    </message>
    <message>
        <source>Learning…</source>
        <translation>Aprendiendo…</translation>
    </message>
    <message>
        <source>Each fifth of your labels is predicted from the rest.</source>
        <translation>Cada quinta parte de sus etiquetas se predice a partir del resto.</translation>
    </message>
    <message>
        <source>Nothing was learnt</source>
        <translation>No se aprendió nada</translation>
    </message>
    <message>
        <source>Teach the model what you mean by complex</source>
        <translation>Enseñe al modelo qué entiende por compleja</translation>
    </message>
    <message>
        <source>First label some sources simple or complex in Vet, with the keys S and C.</source>
        <translation>Etiquete primero algunas fuentes como simples o complejas, con las teclas S y C.</translation>
    </message>
    <message>
        <source>Labels of simple or complex so far: %1. The built-in model moves only as far as they justify, and no verdict changes until you adopt it.</source>
        <translation>Etiquetas de simple o compleja hasta ahora: %1. El modelo integrado solo cambia lo que ellas justifican, y ningún veredicto cambia hasta que usted lo adopte.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>None of the sources that you labelled simple or complex has a probability.</source>
        <translation>Ninguna de las fuentes que etiquetó como simples o complejas tiene probabilidad.</translation>
    </message>
    <message>
        <source>%1: moved by %2</source>
        <translation>%1: cambió %2</translation>
    </message>
    <message>
        <source>%1: new</source>
        <translation>%1: nuevo</translation>
    </message>
    <message>
        <source>Your labels give no firm reason to move, so the built-in model stands.</source>
        <translation>Sus etiquetas no dan un motivo firme para cambiar, así que se mantiene el modelo integrado.</translation>
    </message>
    <message>
        <source>The model has moved toward your labels, and is in use.</source>
        <translation>El modelo se ha acercado a sus etiquetas y está en uso.</translation>
    </message>
    <message>
        <source>The model has moved toward your labels. No verdict changes until you use it.</source>
        <translation>El modelo se ha acercado a sus etiquetas. Ningún veredicto cambia hasta que lo use.</translation>
    </message>
    <message>
        <source>It learnt from %1 labels: %2 simple and %3 complex. Each was predicted without itself, by cross-validation.</source>
        <translation>Aprendió de %1 etiquetas: %2 simples y %3 complejas. Cada una se predijo sin ella misma, por validación cruzada.</translation>
    </message>
    <message>
        <source>Left out as unsure, bad or undetected: %1.</source>
        <translation>Omitidas por dudosas, malas o no detectadas: %1.</translation>
    </message>
    <message>
        <source>The model names the same kind as you for %1 of the %2 labels that have one.</source>
        <translation>El modelo indica el mismo tipo que usted en %1 de las %2 etiquetas que lo tienen.</translation>
    </message>
    <message>
        <source>You chose which sources to label, so these figures are not the survey&apos;s accuracy, nor its share of complex sources.</source>
        <translation>Usted eligió qué fuentes etiquetar, así que estas cifras no son la exactitud en el sondeo ni su proporción de fuentes complejas.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::LearnWorkspace</name>
    <message>
        <source>&amp;Large Type</source>
        <translation>&amp;Letra grande</translation>
    </message>
    <message>
        <source>Large type, for a projector</source>
        <translation>Letra grande, para un proyector</translation>
    </message>
    <message>
        <source>&amp;Teaching with Learn</source>
        <translation>&amp;Enseñar con «Aprender»</translation>
    </message>
</context>
<context>
    <name>verdet::gui::MainWindow</name>
    <message>
        <source>Finds the polarised sources that are Faraday complex, and shows why.</source>
        <translation>Encuentra las fuentes polarizadas con complejidad de Faraday, y muestra por qué.</translation>
    </message>
    <message>
        <source>Spectra, folders of them, or a project.</source>
        <translation>Espectros, carpetas con ellos o un proyecto.</translation>
    </message>
    <message>
        <source>Open the simulated demo survey.</source>
        <translation>Abre el sondeo simulado de demostración.</translation>
    </message>
    <message>
        <source>light, dark or system.</source>
        <translation>light, dark o system.</translation>
    </message>
    <message>
        <source>The window&apos;s size, such as 1366x768.</source>
        <translation>El tamaño de la ventana, como 1366x768.</translation>
    </message>
    <message>
        <source>Wait for the results, write one PNG for each workspace, and exit. It needs no display, uses the default settings, and takes the demo survey if given no files.</source>
        <translation>Espera los resultados, escribe un PNG por espacio de trabajo y termina. No necesita entorno gráfico, usa los ajustes por defecto y, sin archivos, el sondeo de demostración.</translation>
    </message>
    <message>
        <source>With --screenshots, add a PNG for each page of each workspace.</source>
        <translation>Con --screenshots, añade un PNG por cada página de cada espacio de trabajo.</translation>
    </message>
    <message>
        <source>With --screenshots, show the source of this name.</source>
        <translation>Con --screenshots, muestra la fuente de este nombre.</translation>
    </message>
    <message>
        <source>The theme is light, dark or system.</source>
        <translation>El tema es light, dark o system.</translation>
    </message>
    <message>
        <source>Give the size as 1366x768.</source>
        <translation>Indique el tamaño como 1366x768.</translation>
    </message>
    <message>
        <source>There is no workspace named %1.</source>
        <translation>No hay ningún espacio de trabajo llamado %1.</translation>
    </message>
    <message>
        <source>There is no display. Use verdet-cli, or verdet --screenshots DIR.</source>
        <translation>No hay entorno gráfico. Use verdet-cli o verdet --screenshots DIR.</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>A&amp;justes…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Espacios de trabajo</translation>
    </message>
    <message>
        <source>The remembered settings cannot be used, so the defaults are back. %1</source>
        <translation>No se pueden usar los ajustes guardados, así que se vuelve a los predeterminados. %1</translation>
    </message>
    <message>
        <source>Open Spectra or a Project</source>
        <translation>Abrir espectros o un proyecto</translation>
    </message>
    <message>
        <source>Open a Folder of Spectra</source>
        <translation>Abrir una carpeta de espectros</translation>
    </message>
    <message>
        <source>Demo survey (simulated)</source>
        <translation>Sondeo de demostración (simulado)</translation>
    </message>
    <message>
        <source>%1 files could not be read. The first: %2</source>
        <translation>No se pudieron leer %1 archivos. El primero: %2</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Abrir &amp;carpeta…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Vaciar la lista</translation>
    </message>
    <message>
        <source>Open the &amp;Demo Survey</source>
        <translation>Abrir el sondeo de &amp;demostración</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>C&amp;errar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>&amp;Fuente</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Anterior</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Seleccionar t&amp;odas</translation>
    </message>
    <message>
        <source>Copy the Name</source>
        <translation>Copiar el nombre</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Keys and Plots</source>
        <translation>&amp;Teclas y gráficos</translation>
    </message>
    <message>
        <source>&amp;About Verdet</source>
        <translation>&amp;Acerca de Verdet</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>No se puede crear la carpeta %1.</translation>
    </message>
    <message>
        <source>No source is named %1.</source>
        <translation>Ninguna fuente se llama %1.</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>The language changes when Verdet next starts.</source>
        <translation>El idioma cambiará la próxima vez que se inicie Verdet.</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1 (traducción automática)</translation>
    </message>
    <message>
        <source>en, de or es. German and Spanish are machine-translated.</source>
        <translation>en, de o es. El alemán y el español son traducciones automáticas.</translation>
    </message>
    <message>
        <source>The language is en, de or es.</source>
        <translation>El idioma es en, de o es.</translation>
    </message>
    <message>
        <source>Show only, or start in: vet, explain, model, demix or learn.</source>
        <translation>Mostrar solo, o empezar en: vet, explain, model, demix o learn.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Something is still being written. If you quit now, it is dropped, and any file that it would have replaced stays as it was.</source>
        <translation>Aún se está escribiendo algo. Si sale ahora se descarta, y el archivo que habría reemplazado queda como estaba.</translation>
    </message>
    <message>
        <source>Quit Now</source>
        <translation>Salir ahora</translation>
    </message>
    <message>
        <source>The writing has ended.</source>
        <translation>La escritura ha terminado.</translation>
    </message>
    <message>
        <source>Write a figure of each source, and exit. Add --help for its options.</source>
        <translation>Escribir una figura de cada fuente y salir. Añada --help para ver sus opciones.</translation>
    </message>
    <message>
        <source>Open the Demo F&amp;ield</source>
        <translation>Abrir el ca&amp;mpo de demostración</translation>
    </message>
</context>
<context>
    <name>verdet::gui::Manual</name>
    <message>
        <source>Verdet Manual</source>
        <translation>Manual de Verdet (en inglés)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Finds the polarised radio sources that are Faraday complex, and shows why.</source>
        <translation>Encuentra las radiofuentes polarizadas con complejidad de Faraday, y muestra por qué.</translation>
    </message>
    <message>
        <source>Verdet is free software, without any warranty, under the GNU General Public License, version 3 or later. The manual cites the papers whose methods it uses.</source>
        <translation>Verdet es software libre, sin garantía alguna, bajo la Licencia Pública General de GNU, versión 3 o posterior. El manual cita los artículos cuyos métodos usa.</translation>
    </message>
    <message>
        <source>Running on Qt %1.</source>
        <translation>Funciona con Qt %1.</translation>
    </message>
    <message>
        <source>About Verdet</source>
        <translation>Acerca de Verdet</translation>
    </message>
    <message>
        <source>The German and Spanish texts are machine-translated.</source>
        <translation>Los textos en alemán y en español son traducciones automáticas.</translation>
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
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Magnetic field</source>
        <translation>Campo magnético</translation>
    </message>
    <message>
        <source>What the map shows</source>
        <translation>Lo que muestra el mapa</translation>
    </message>
    <message>
        <source>Click any pixel to see its spectrum. Scroll to zoom.</source>
        <translation>Pulse cualquier píxel para ver su espectro. Use la rueda para ampliar.</translation>
    </message>
    <message>
        <source>Mapping was cancelled. It starts again with the next source.</source>
        <translation>Se canceló el mapa. Vuelve a empezar con la siguiente fuente.</translation>
    </message>
    <message>
        <source>RM</source>
        <translation>RM</translation>
    </message>
    <message>
        <source>Polarised intensity</source>
        <translation>Intensidad polarizada</translation>
    </message>
    <message>
        <source>Polarised fraction</source>
        <translation>Fracción polarizada</translation>
    </message>
    <message>
        <source>p(complex)</source>
        <translation>p(compleja)</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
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
        <translation>Ángulo intrínseco</translation>
    </message>
    <message>
        <source>Error of RM</source>
        <translation>Error de la RM</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>Judging every pixel…</source>
        <translation>Juzgando cada píxel…</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>Cartografiando</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Fuentes</translation>
    </message>
</context>
<context>
    <name>verdet::gui::ModelPage</name>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>The model has not been tried</source>
        <translation>No se ha probado el modelo</translation>
    </message>
    <message>
        <source>Trying the model…</source>
        <translation>Probando el modelo…</translation>
    </message>
    <message>
        <source>Sources that it was not trained on are being simulated and classified.</source>
        <translation>Se están simulando y clasificando fuentes con las que no se entrenó.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::ModelState</name>
    <message>
        <source>Evidence (built in)</source>
        <translation>Evidencia (integrado)</translation>
    </message>
    <message>
        <source>The paper&apos;s</source>
        <translation>El del artículo</translation>
    </message>
    <message>
        <source>The simulation was cancelled.</source>
        <translation>Se canceló la simulación.</translation>
    </message>
    <message>
        <source>No source that is simulated for this model can be measured.</source>
        <translation>No se puede medir ninguna fuente simulada para este modelo.</translation>
    </message>
    <message>
        <source>Trying the model on simulated sources</source>
        <translation>Probando el modelo con fuentes simuladas</translation>
    </message>
    <message>
        <source>The model&apos;s opinion of the open sources is hidden while you vet blind.</source>
        <translation>La opinión del modelo sobre las fuentes abiertas se oculta mientras revisa a ciegas.</translation>
    </message>
    <message>
        <source>Open spectra or the demo survey to see your own sources here.</source>
        <translation>Abra espectros o la demostración para ver aquí sus fuentes.</translation>
    </message>
    <message>
        <source>The open sources appear as they are classified.</source>
        <translation>Las fuentes abiertas aparecen a medida que se clasifican.</translation>
    </message>
    <message>
        <source>None of the open sources is detected, so none has a probability.</source>
        <translation>No se detecta ninguna fuente abierta, así que ninguna tiene probabilidad.</translation>
    </message>
    <message>
        <source>p(complex) = %1</source>
        <translation>p(compleja) = %1</translation>
    </message>
    <message>
        <source>No open source is there.</source>
        <translation>Ahí no hay ninguna fuente abierta.</translation>
    </message>
    <message>
        <source>Sources selected: %1</source>
        <translation>Fuentes seleccionadas: %1</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Set its verdicts beside those of the model in use</source>
        <translation>Poner sus veredictos junto a los del modelo en uso</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Write a model file, which the command line can use too</source>
        <translation>Escribir un archivo de modelo, que también sirve en la línea de órdenes</translation>
    </message>
    <message>
        <source>Use This Model</source>
        <translation>Usar este modelo</translation>
    </message>
    <message>
        <source>Classify the open sources with it</source>
        <translation>Clasificar con él las fuentes abiertas</translation>
    </message>
</context>
<context>
    <name>verdet::gui::ModelWorkspace</name>
    <message>
        <source>Views of the model</source>
        <translation>Vistas del modelo</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Fuentes</translation>
    </message>
    <message>
        <source>Do my sources look like those that the model learned from?</source>
        <translation>¿Se parecen mis fuentes a aquellas de las que aprendió el modelo?</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <source>How often is it right, and where is it wrong?</source>
        <translation>¿Cuánto acierta, y dónde falla?</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>What does it rely on?</source>
        <translation>¿En qué se basa?</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>How does the fuzzy classifier decide?</source>
        <translation>¿Cómo decide el clasificador difuso?</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>Make a model for my band</source>
        <translation>Crear un modelo para mi banda</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Where do two models disagree?</source>
        <translation>¿Dónde discrepan dos modelos?</translation>
    </message>
    <message>
        <source>Open Model…</source>
        <translation>Abrir modelo…</translation>
    </message>
    <message>
        <source>Save Model As…</source>
        <translation>Guardar modelo como…</translation>
    </message>
    <message>
        <source>The model in use</source>
        <translation>El modelo en uso</translation>
    </message>
    <message>
        <source>The classifier in use</source>
        <translation>El clasificador en uso</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>A source is called complex at this probability or above, in every workspace.</source>
        <translation>Una fuente se considera compleja desde esta probabilidad, en todos los espacios de trabajo.</translation>
    </message>
    <message>
        <source>Verdet models (*.json);;All files (*)</source>
        <translation>Modelos de Verdet (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open Model</source>
        <translation>Abrir modelo</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abriendo</translation>
    </message>
    <message>
        <source>Save Model</source>
        <translation>Guardar modelo</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Telescopio</translation>
    </message>
    <message>
        <source>What is put down to the telescope, and why?</source>
        <translation>¿Qué se atribuye al telescopio, y por qué?</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>What do I mean by complex?</source>
        <translation>¿Qué entiendo por compleja?</translation>
    </message>
    <message>
        <source>Learn from My Labels</source>
        <translation>Aprender de mis etiquetas</translation>
    </message>
</context>
<context>
    <name>verdet::gui::PaperPage</name>
    <message>
        <source>Elevation</source>
        <translation>Elevación</translation>
    </message>
    <message>
        <source>Azimuth</source>
        <translation>Acimut</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>Membership curves</source>
        <translation>Curvas de pertenencia</translation>
    </message>
    <message>
        <source>The inputs whose membership curves are shown.</source>
        <translation>Las entradas cuyas curvas de pertenencia se muestran.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::PerformancePage</name>
    <message>
        <source>Scores on held-out sources, at p = 0.5</source>
        <translation>Métricas en fuentes de prueba, con p = 0,5</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>Verdad</translation>
    </message>
    <message>
        <source>%1 on %2 simulated sources, at p = %3</source>
        <translation>%1 en %2 fuentes simuladas, con p = %3</translation>
    </message>
    <message>
        <source>Not complex</source>
        <translation>No compleja</translation>
    </message>
    <message>
        <source>At your threshold of %1, %2 finds %3 of the complex sources, and calls %4 of the simple ones complex.</source>
        <translation>Con su umbral de %1, %2 halla el %3 de las fuentes complejas y da por complejas el %4 de las simples.</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Simulando</translation>
    </message>
    <message>
        <source>Simulated sources in this cell: %1. They can be opened in place of the current survey, to see what they look like.</source>
        <translation>Fuentes simuladas en esta celda: %1. Pueden abrirse en lugar del sondeo actual para ver cómo son.</translation>
    </message>
    <message>
        <source>Open the First %1</source>
        <translation>Abrir las primeras %1</translation>
    </message>
    <message>
        <source>Open Them</source>
        <translation>Abrirlas</translation>
    </message>
</context>
<context>
    <name>verdet::gui::Preparing</name>
    <message>
        <source>&amp;Join Bands</source>
        <translation>Unir &amp;bandas</translation>
    </message>
    <message>
        <source>Subtract a Fore&amp;ground RM…</source>
        <translation>&amp;Restar una RM de primer plano…</translation>
    </message>
    <message>
        <source>Change It…</source>
        <translation>Cambiarla…</translation>
    </message>
    <message>
        <source>Some spectra seem to be of one source in different bands.</source>
        <translation>Algunos espectros parecen ser de una misma fuente en bandas distintas.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Subtract a Foreground RM</source>
        <translation>Restar una RM de primer plano</translation>
    </message>
    <message>
        <source>An ionospheric or Galactic RM is subtracted from every depth and angle. Give a number in rad m⁻² or choose a column. Leave it blank to subtract nothing.</source>
        <translation>Se resta una RM ionosférica o galáctica a cada profundidad y ángulo. Indique un número en rad m⁻² o elija una columna. Déjelo en blanco para no restar nada.</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Restar</translation>
    </message>
    <message>
        <source>Foreground RM</source>
        <translation>RM de primer plano</translation>
    </message>
    <message>
        <source>This is neither a number nor a column.</source>
        <translation>Esto no es un número ni una columna.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::ProjectCommands</name>
    <message>
        <source>A project opens alone, so the other files were left.</source>
        <translation>Un proyecto se abre solo, así que se omitieron los demás archivos.</translation>
    </message>
    <message>
        <source>Open &amp;Project…</source>
        <translation>Abrir &amp;proyecto…</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unnamed Work…</source>
        <translation>Recuperar &amp;trabajo sin nombre…</translation>
    </message>
    <message>
        <source>Re&amp;link Inputs…</source>
        <translation>Re&amp;vincular entradas…</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Guardar proyecto c&amp;omo…</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Abrir proyecto</translation>
    </message>
    <message>
        <source>Verdet projects (*.verdet)</source>
        <translation>Proyectos de Verdet (*.verdet)</translation>
    </message>
    <message>
        <source>Every change is saved as you make it.</source>
        <translation>Cada cambio se guarda al hacerlo.</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Guardar proyecto</translation>
    </message>
    <message>
        <source>A project with this name exists. Replace it?</source>
        <translation>Ya existe un proyecto con este nombre. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Saved. From now on every change goes to %1.</source>
        <translation>Guardado. Desde ahora cada cambio va a %1.</translation>
    </message>
    <message>
        <source>That project is open already.</source>
        <translation>Ese proyecto ya está abierto.</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>Abriendo el proyecto</translation>
    </message>
    <message>
        <source>Checking the inputs</source>
        <translation>Comprobando las entradas</translation>
    </message>
    <message>
        <source>You are working on an unnamed copy, which leaves it as it is.</source>
        <translation>Trabaja en una copia sin nombre, y el original no cambia.</translation>
    </message>
    <message>
        <source>Save Project As…</source>
        <translation>Guardar proyecto como…</translation>
    </message>
    <message>
        <source>Your unnamed work on %1 was kept (%2).</source>
        <translation>Se conservó su trabajo sin nombre sobre %1 (%2).</translation>
    </message>
    <message>
        <source>Recover It</source>
        <translation>Recuperarlo</translation>
    </message>
    <message>
        <source>Save Projec&amp;t</source>
        <translation>&amp;Guardar proyecto</translation>
    </message>
</context>
<context>
    <name>verdet::gui::ProjectKeeper</name>
    <message>
        <source>Changed since the project was last open: %1.</source>
        <translation>Cambios desde la última vez que se abrió el proyecto: %1.</translation>
    </message>
    <message>
        <source>No label is affected.</source>
        <translation>No afecta a ninguna etiqueta.</translation>
    </message>
    <message numerus="yes">
        <source>The data of %n labelled source(s) have changed, so those labels are held back.</source>
        <translation>
            <numerusform>Han cambiado los datos de %n fuente etiquetada, así que su etiqueta queda retenida.</numerusform>
            <numerusform>Han cambiado los datos de %n fuentes etiquetadas, así que sus etiquetas quedan retenidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n labelled source(s) cannot be found; the project keeps those labels.</source>
        <translation>
            <numerusform>No se encuentra %n fuente etiquetada; el proyecto conserva su etiqueta.</numerusform>
            <numerusform>No se encuentran %n fuentes etiquetadas; el proyecto conserva sus etiquetas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply Them by Name</source>
        <translation>Aplicarlas por nombre</translation>
    </message>
    <message>
        <source>Save Project As…</source>
        <translation>Guardar proyecto como…</translation>
    </message>
    <message>
        <source>The last change is still being made.</source>
        <translation>El último cambio sigue en curso.</translation>
    </message>
    <message>
        <source>At most %1 sources can be changed at once. Select fewer, or describe them with a filter.</source>
        <translation>Se pueden cambiar como máximo %1 fuentes a la vez. Seleccione menos o descríbalas con un filtro.</translation>
    </message>
    <message>
        <source>Changing the sources</source>
        <translation>Cambiando las fuentes</translation>
    </message>
    <message>
        <source>The change was not made, because another survey is being opened.</source>
        <translation>El cambio no se hizo porque se está abriendo otro sondeo.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::ReadingHelp</name>
    <message>
        <source>Assign Colu&amp;mns…</source>
        <translation>Asignar co&amp;lumnas…</translation>
    </message>
    <message>
        <source>Open C&amp;ubes…</source>
        <translation>Abrir cu&amp;bos…</translation>
    </message>
    <message>
        <source>Open Cubes</source>
        <translation>Abrir cubos</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Cubes</source>
        <translation>Cubos</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>Choose Cubes</source>
        <translation>Elegir cubos</translation>
    </message>
    <message>
        <source>FITS files (*.fits *.fit *.fits.gz);;All files (*)</source>
        <translation>Archivos FITS (*.fits *.fit *.fits.gz);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Choose Q and U cubes (I is optional), one IQUV cube, or an image for each channel. Without a table of positions, Verdet lists the polarised peaks that it finds.</source>
        <translation>Elija cubos de Q y U (I es opcional), un cubo IQUV o una imagen por canal. Sin una tabla de posiciones, Verdet lista los picos polarizados que encuentra.</translation>
    </message>
    <message>
        <source>The peaks in the cubes</source>
        <translation>Los picos de los cubos</translation>
    </message>
    <message>
        <source>Frequencies</source>
        <translation>Frecuencias</translation>
    </message>
    <message>
        <source>A list beside the cubes, or their headers</source>
        <translation>Una lista junto a los cubos, o sus cabeceras</translation>
    </message>
</context>
<context>
    <name>verdet::gui::RecentFiles</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
</context>
<context>
    <name>verdet::gui::RegretPage</name>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
</context>
<context>
    <name>verdet::gui::RulesPage</name>
    <message>
        <source>The fuzzy classifier&apos;s rules</source>
        <translation>Las reglas del clasificador difuso</translation>
    </message>
    <message>
        <source>p(complex)</source>
        <translation>p(compleja)</translation>
    </message>
    <message>
        <source>Shares and histograms are of simulated sources.</source>
        <translation>Las proporciones y los histogramas son de fuentes simuladas.</translation>
    </message>
    <message>
        <source>Firing and marks are for %1.</source>
        <translation>Las activaciones y las marcas son de %1.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::Run</name>
    <message>
        <source>Classifying</source>
        <translation>Clasificando</translation>
    </message>
</context>
<context>
    <name>verdet::gui::SampLink</name>
    <message>
        <source>Link to TOPCAT and Aladin (SAMP)</source>
        <translation>Enlace con TOPCAT y Aladin (SAMP)</translation>
    </message>
    <message>
        <source>&amp;Connect to the Hub</source>
        <translation>&amp;Conectar con el hub</translation>
    </message>
    <message>
        <source>Send the Sources on &amp;View</source>
        <translation>Enviar las fuentes a la &amp;vista</translation>
    </message>
    <message>
        <source>Send the &amp;Selection</source>
        <translation>Enviar la &amp;selección</translation>
    </message>
    <message>
        <source>&amp;Point at the Current Source</source>
        <translation>&amp;Apuntar a la fuente actual</translation>
    </message>
    <message>
        <source>The table was not opened.</source>
        <translation>No se ha abierto la tabla.</translation>
    </message>
    <message>
        <source>Connected to the SAMP hub.</source>
        <translation>Conectado al hub SAMP.</translation>
    </message>
    <message numerus="yes">
        <source>Sent to %Ln program(s).</source>
        <translation>
            <numerusform>Enviado a %Ln programa.</numerusform>
            <numerusform>Enviado a %Ln programas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No program at the SAMP hub takes this.</source>
        <translation>Ningún programa del hub SAMP acepta esto.</translation>
    </message>
    <message>
        <source>Some sources are not classified yet. Send them when they are.</source>
        <translation>Algunas fuentes aún no están clasificadas. Envíelas cuando lo estén.</translation>
    </message>
    <message>
        <source>Sending the table</source>
        <translation>Enviando la tabla</translation>
    </message>
    <message>
        <source>Verdet does not have this table.</source>
        <translation>Verdet no tiene esta tabla.</translation>
    </message>
    <message>
        <source>No open source belongs to these rows.</source>
        <translation>Ninguna fuente abierta corresponde a estas filas.</translation>
    </message>
    <message>
        <source>A table was sent by SAMP, but %1 is not a local file. Save the table, and open that.</source>
        <translation>Ha llegado una tabla por SAMP, pero %1 no es un archivo local. Guarde la tabla y abra ese archivo.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abriendo</translation>
    </message>
    <message>
        <source>The table that was sent holds no spectra. Open spectra first, to join it to them.</source>
        <translation>La tabla enviada no contiene espectros. Abra antes unos espectros para unirla a ellos.</translation>
    </message>
    <message>
        <source>Joining the catalogue</source>
        <translation>Uniendo el catálogo</translation>
    </message>
    <message>
        <source>None of the open sources is in the table that was sent.</source>
        <translation>Ninguna de las fuentes abiertas está en la tabla enviada.</translation>
    </message>
    <message>
        <source>Replace the Catalogue</source>
        <translation>Sustituir el catálogo</translation>
    </message>
</context>
<context>
    <name>verdet::gui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Veredictos</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Medición</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>The evidence model works at any S/N. The paper&apos;s calls most faint sources complex.</source>
        <translation>El modelo de evidencia sirve con cualquier S/N. El del artículo da por complejas casi todas las fuentes débiles.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidencia</translation>
    </message>
    <message>
        <source>The paper&apos;s, trained for each band</source>
        <translation>El del artículo, entrenado por banda</translation>
    </message>
    <message>
        <source>Model from a File…</source>
        <translation>Modelo de un archivo…</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Clasificador</translation>
    </message>
    <message>
        <source>Every model holds all four classifiers.</source>
        <translation>Cada modelo contiene los cuatro clasificadores.</translation>
    </message>
    <message>
        <source>The model&apos;s default</source>
        <translation>El propio del modelo</translation>
    </message>
    <message>
        <source>Complex from</source>
        <translation>Compleja desde</translation>
    </message>
    <message>
        <source>A source with this probability or more is complex.</source>
        <translation>Una fuente con esta probabilidad o más es compleja.</translation>
    </message>
    <message>
        <source>Simple up to</source>
        <translation>Simple hasta</translation>
    </message>
    <message>
        <source>A source with this probability or less is simple. Between the two it is uncertain.</source>
        <translation>Una fuente con esta probabilidad o menos es simple. Entre ambas es incierta.</translation>
    </message>
    <message>
        <source>Prior share complex</source>
        <translation>Complejas a priori</translation>
    </message>
    <message>
        <source>The share of sources that you expect to be complex, before looking at any.</source>
        <translation>La proporción de fuentes que espera que sean complejas, antes de ver ninguna.</translation>
    </message>
    <message>
        <source>Undetected below S/N</source>
        <translation>No detectada bajo S/N</translation>
    </message>
    <message>
        <source>A source whose peak is fainter gets no probability.</source>
        <translation>Una fuente con un pico más débil no recibe probabilidad.</translation>
    </message>
    <message>
        <source>Flagged below S/N</source>
        <translation>Aviso bajo S/N</translation>
    </message>
    <message>
        <source>A source whose peak is fainter gets the flag low_snr.</source>
        <translation>Una fuente con un pico más débil recibe el aviso low_snr.</translation>
    </message>
    <message>
        <source>Mask outliers and check the error bars</source>
        <translation>Enmascarar atípicos y comprobar las barras de error</translation>
    </message>
    <message>
        <source>Without this, channels and error bars are taken as given, as in RM-Tools.</source>
        <translation>Sin esto, los canales y las barras de error se toman tal cual, como en RM-Tools.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Pesos</translation>
    </message>
    <message>
        <source>How channels are weighted in RM synthesis.</source>
        <translation>Cómo se ponderan los canales en la síntesis de RM.</translation>
    </message>
    <message>
        <source>Inverse variance</source>
        <translation>Inversa de la varianza</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Uniformes</translation>
    </message>
    <message>
        <source>Largest depth</source>
        <translation>Profundidad máxima</translation>
    </message>
    <message>
        <source>The FDF runs from minus this depth to plus this depth.</source>
        <translation>La FDF va de menos a más esta profundidad.</translation>
    </message>
    <message>
        <source>The band&apos;s whole range</source>
        <translation>Todo el rango de la banda</translation>
    </message>
    <message>
        <source>Depth step</source>
        <translation>Paso en profundidad</translation>
    </message>
    <message>
        <source>The distance between samples of the FDF.</source>
        <translation>La distancia entre muestras de la FDF.</translation>
    </message>
    <message>
        <source>A tenth of the RMSF</source>
        <translation>Un décimo de la RMSF</translation>
    </message>
    <message>
        <source>RM-CLEAN down to</source>
        <translation>RM-CLEAN hasta</translation>
    </message>
    <message>
        <source>RM-CLEAN stops at this multiple of the FDF&apos;s noise.</source>
        <translation>RM-CLEAN se detiene en este múltiplo del ruido de la FDF.</translation>
    </message>
    <message>
        <source>Leakage</source>
        <translation>Fuga</translation>
    </message>
    <message>
        <source>% of Stokes I</source>
        <translation>% de Stokes I</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Desconocida</translation>
    </message>
    <message>
        <source>Leave depths out of the peak search</source>
        <translation>Excluir profundidades de la búsqueda del pico</translation>
    </message>
    <message>
        <source>Use this to pass over instrumental polarisation near depth 0.</source>
        <translation>Sirve para ignorar la polarización instrumental cerca de la profundidad 0.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Choose a Model</source>
        <translation>Elegir un modelo</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Telescopio</translation>
    </message>
    <message>
        <source>The errors that are allowed for. Learning them takes 200 detections in a band; with fewer, a typical telescope is assumed.</source>
        <translation>Los errores que se tienen en cuenta. Aprenderlos requiere 200 detecciones en una banda; con menos se supone un telescopio típico.</translation>
    </message>
    <message>
        <source>Learn from the survey</source>
        <translation>Aprender del sondeo</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>Ideal</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bueno</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>Típico</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Malo</translation>
    </message>
    <message>
        <source>Instrument from a File…</source>
        <translation>Instrumento de un archivo…</translation>
    </message>
    <message>
        <source>The usual leakage, if you know it. It replaces the telescope&apos;s level, unless a file gives its own.</source>
        <translation>La fuga habitual, si la conoce. Sustituye al nivel del telescopio, salvo que un archivo indique el suyo.</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>De un archivo</translation>
    </message>
    <message>
        <source>Choose an Instrument</source>
        <translation>Elegir un instrumento</translation>
    </message>
</context>
<context>
    <name>verdet::gui::SourcePanel</name>
    <message>
        <source>&amp;Whole Depth Range</source>
        <translation>Todo el rango de profundi&amp;dad</translation>
    </message>
    <message>
        <source>&amp;Reset All Plots</source>
        <translation>&amp;Restablecer los gráficos</translation>
    </message>
    <message>
        <source>&amp;Mask Frequencies…</source>
        <translation>En&amp;mascarar frecuencias…</translation>
    </message>
    <message>
        <source>&amp;Unmask All Channels</source>
        <translation>D&amp;esenmascarar todos los canales</translation>
    </message>
    <message>
        <source>Unmask all channels. To mask some, drag over them in a spectrum</source>
        <translation>Desenmascarar todos los canales. Para enmascarar, arrastre sobre ellos en un espectro</translation>
    </message>
    <message>
        <source>Masked channels: %1. Ctrl and drag brings some back, and Shift+M all.</source>
        <translation>Canales enmascarados: %1. Ctrl y arrastrar recupera algunos, y Mayús+M, todos.</translation>
    </message>
    <message>
        <source>Mask Frequencies</source>
        <translation>Enmascarar frecuencias</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Desde</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Hasta</translation>
    </message>
    <message>
        <source>This source&apos;s channels in the range are left out, and it is judged again.</source>
        <translation>Los canales de esta fuente en el intervalo se excluyen, y se la evalúa de nuevo.</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Enmascarar</translation>
    </message>
    <message>
        <source>Unmask the Selection</source>
        <translation>Quitar las máscaras de la selección</translation>
    </message>
    <message>
        <source>Only the channels of a listed source can be masked.</source>
        <translation>Solo se pueden enmascarar los canales de una fuente de la lista.</translation>
    </message>
    <message>
        <source>In &amp;all %1 selected sources</source>
        <translation>En l&amp;as %1 fuentes seleccionadas</translation>
    </message>
    <message>
        <source>The last change is still being made.</source>
        <translation>El último cambio sigue en curso.</translation>
    </message>
    <message>
        <source>Changing the sources</source>
        <translation>Cambiando las fuentes</translation>
    </message>
    <message>
        <source>Sources masked: %1.</source>
        <translation>Fuentes enmascaradas: %1.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::SourcesPage</name>
    <message>
        <source>Second opinion</source>
        <translation>Segunda opinión</translation>
    </message>
    <message>
        <source>What the model&apos;s verdicts are set against</source>
        <translation>Con qué se comparan los veredictos del modelo</translation>
    </message>
    <message>
        <source>Verdicts on the open sources, against a second opinion</source>
        <translation>Veredictos de las fuentes abiertas y segunda opinión</translation>
    </message>
    <message>
        <source>The model&apos;s verdict</source>
        <translation>Veredicto del modelo</translation>
    </message>
</context>
<context>
    <name>verdet::gui::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Resume Classifying</source>
        <translation>Seguir clasificando</translation>
    </message>
    <message>
        <source>&amp;Messages…</source>
        <translation>&amp;Mensajes…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modelo: %1</translation>
    </message>
    <message>
        <source>changed settings</source>
        <translation>ajustes cambiados</translation>
    </message>
    <message>
        <source>Messages: %1</source>
        <translation>Mensajes: %1</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>The model, the classifier and the telescope&apos;s leakage in use. Click for the settings.</source>
        <translation>El modelo, el clasificador y la fuga del telescopio en uso. Pulse para ver los ajustes.</translation>
    </message>
    <message>
        <source>leakage %1, learnt</source>
        <translation>fuga %1, aprendida</translation>
    </message>
    <message>
        <source>leakage %1, assumed</source>
        <translation>fuga %1, supuesta</translation>
    </message>
</context>
<context>
    <name>verdet::gui::TrainPage</name>
    <message>
        <source>Train</source>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Loss while training</source>
        <translation>Pérdida al entrenar</translation>
    </message>
    <message>
        <source>Steps, or trees for XGBoost</source>
        <translation>Pasos, o árboles en XGBoost</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>Entropía cruzada</translation>
    </message>
    <message>
        <source>Training was cancelled.</source>
        <translation>Se canceló el entrenamiento.</translation>
    </message>
    <message>
        <source>Train a model on simulated sources</source>
        <translation>Entrenar un modelo con fuentes simuladas</translation>
    </message>
    <message>
        <source>Progress of training</source>
        <translation>Progreso del entrenamiento</translation>
    </message>
    <message>
        <source>Fitting the classifiers…</source>
        <translation>Ajustando los clasificadores…</translation>
    </message>
    <message>
        <source>Too few of the simulated sources could be measured. Choose more sources, or another band.</source>
        <translation>Se pudieron medir muy pocas fuentes simuladas. Elija más fuentes u otra banda.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Simulating sources…</source>
        <translation>Simulando fuentes…</translation>
    </message>
    <message>
        <source>Simulating the sources of %1 again, and more where they were few…</source>
        <translation>Simulando de nuevo las fuentes de %1, y más donde había pocas…</translation>
    </message>
    <message>
        <source>The model is trained. Save it to keep it after this window closes.</source>
        <translation>El modelo está entrenado. Guárdelo para conservarlo al cerrar esta ventana.</translation>
    </message>
    <message>
        <source>None of %1 further simulated sources fell in the region. The simulation does not make such sources, so do not trust the model&apos;s verdicts there.</source>
        <translation>Ninguna de otras %1 fuentes simuladas cayó en la región. La simulación no genera fuentes así; no se fíe allí de los veredictos del modelo.</translation>
    </message>
    <message>
        <source>Examples added where there were few: %1. Save the model to keep it after this window closes.</source>
        <translation>Ejemplos añadidos donde había pocos: %1. Guarde el modelo para conservarlo al cerrar esta ventana.</translation>
    </message>
    <message>
        <source>The losses appear once the sources are simulated.</source>
        <translation>Las pérdidas aparecen una vez simuladas las fuentes.</translation>
    </message>
    <message>
        <source>Press Train to watch the losses fall.</source>
        <translation>Pulse «Entrenar» para ver caer las pérdidas.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::VetWorkspace</name>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>The sources will appear here as soon as they are listed.</source>
        <translation>Las fuentes aparecerán aquí en cuanto estén listadas.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>No source passes the filter</source>
        <translation>Ninguna fuente cumple el filtro</translation>
    </message>
    <message>
        <source>Change the filter, or clear it.</source>
        <translation>Cambie el filtro o bórrelo.</translation>
    </message>
    <message>
        <source>&amp;Columns…</source>
        <translation>Column&amp;as…</translation>
    </message>
    <message>
        <source>Sources: %1</source>
        <translation>Fuentes: %1</translation>
    </message>
    <message>
        <source>Sources: %1 of %2</source>
        <translation>Fuentes: %1 de %2</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuladas</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>Selección: %1</translation>
    </message>
    <message>
        <source>Each FDF (filled) with the RMSF placed at φ_w, and the markers φ_w (dashed) and φ_a (dotted). Key: G.</source>
        <translation>Cada FDF (rellena) con la RMSF situada en φ_w, y las marcas φ_w (discontinua) y φ_a (punteada). Tecla: G.</translation>
    </message>
</context>
<context>
    <name>verdet::gui::WelcomePage</name>
    <message>
        <source>Find the polarised sources that are Faraday complex, and see why.</source>
        <translation>Encuentre las fuentes polarizadas con complejidad de Faraday, y vea por qué.</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Abrir archivos</translation>
    </message>
    <message>
        <source>Text, FITS, VOTable or HDF5 spectra, cubes, or a project.</source>
        <translation>Espectros en texto, FITS, VOTable o HDF5, cubos o un proyecto.</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Abrir una carpeta</translation>
    </message>
    <message>
        <source>Every spectrum in it, ranked by complexity.</source>
        <translation>Todos sus espectros, ordenados por complejidad.</translation>
    </message>
    <message>
        <source>Try the demo survey</source>
        <translation>Probar la demostración</translation>
    </message>
    <message>
        <source>A few hundred simulated sources. No files needed.</source>
        <translation>Unos cientos de fuentes simuladas. Sin archivos.</translation>
    </message>
    <message>
        <source>You can also drop files and folders on this window. F1 opens the manual.</source>
        <translation>También puede soltar archivos y carpetas en esta ventana. F1 abre el manual.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Try the demo field</source>
        <translation>Probar el campo de demostración</translation>
    </message>
    <message>
        <source>Simulated cubes, with a radio galaxy to map.</source>
        <translation>Cubos simulados, con una radiogalaxia que cartografiar.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::AccountsCard</name>
    <message>
        <source>What one thin screen leaves</source>
        <translation>Lo que deja una pantalla delgada</translation>
    </message>
    <message>
        <source>The same, in angle</source>
        <translation>Lo mismo, en ángulo</translation>
    </message>
    <message>
        <source>Rival accounts</source>
        <translation>Explicaciones rivales</translation>
    </message>
    <message>
        <source>Only for a detected source</source>
        <translation>Solo para una fuente detectada</translation>
    </message>
    <message>
        <source>Learnt from this survey: leakage %1, ripple %2, angles %3°, index scatter %4.</source>
        <translation>Aprendido de este sondeo: fuga %1, rizado %2, ángulos %3°, dispersión del índice %4.</translation>
    </message>
    <message>
        <source>Assumed: leakage %1, ripple %2, angles %3°, index scatter %4.</source>
        <translation>Supuesto: fuga %1, rizado %2, ángulos %3°, dispersión del índice %4.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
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
        <translation>Filtradas</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Seleccionadas</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ColumnChooser</name>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Search names and definitions</source>
        <translation>Buscar en nombres y definiciones</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definición</translation>
    </message>
    <message>
        <source>A small picture of the FDF.</source>
        <translation>Una miniatura de la FDF.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ColumnsDialog</name>
    <message>
        <source>Not used</source>
        <translation>Sin usar</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Error of %1</source>
        <translation>Error de %1</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>RA</source>
        <translation>AR</translation>
    </message>
    <message>
        <source>Dec</source>
        <translation>Dec</translation>
    </message>
    <message>
        <source>Assign Columns</source>
        <translation>Asignar columnas</translation>
    </message>
    <message>
        <source>%1 does not say clearly what its columns hold. Choose for each.</source>
        <translation>%1 no deja claro qué contienen sus columnas. Elíjalo para cada una.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message numerus="yes">
        <source>Do the same for %n other file(s) with as many columns</source>
        <translation>
            <numerusform>Hacer lo mismo con %n archivo más de igual número de columnas</numerusform>
            <numerusform>Hacer lo mismo con %n archivos más de igual número de columnas</numerusform>
        </translation>
    </message>
    <message>
        <source>The file&apos;s first rows</source>
        <translation>Las primeras filas del archivo</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Common orders:</source>
        <translation>Órdenes habituales:</translation>
    </message>
    <message>
        <source>Only one column can be “%1”.</source>
        <translation>Solo una columna puede ser «%1».</translation>
    </message>
    <message>
        <source>On the command line: %1</source>
        <translation>En la línea de órdenes: %1</translation>
    </message>
    <message>
        <source>Angle χ</source>
        <translation>Ángulo χ</translation>
    </message>
    <message>
        <source>The frequency is needed, and either Q and U or P and its angle.</source>
        <translation>Hacen falta la frecuencia y, o bien Q y U, o bien P y su ángulo.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ConclusionsCard</name>
    <message>
        <source>The paper&apos;s conclusions, tested</source>
        <translation>Las conclusiones del artículo, a prueba</translation>
    </message>
    <message>
        <source>Each number is the mean change in the probabilities when that input is shuffled among held-out observations.</source>
        <translation>Cada número es el cambio medio de las probabilidades al barajar esa entrada entre las observaciones de prueba.</translation>
    </message>
    <message>
        <source>The target&apos;s own separation is redundant.</source>
        <translation>La separación del propio objetivo es redundante.</translation>
    </message>
    <message>
        <source>Azimuth matters as much as elevation, and separation less.</source>
        <translation>El acimut importa tanto como la elevación, y la separación, menos.</translation>
    </message>
    <message>
        <source>Elevation matters less for sources that never set.</source>
        <translation>La elevación importa menos en las fuentes que nunca se ponen.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Se cumple</translation>
    </message>
    <message>
        <source>Holds in part</source>
        <translation>En parte</translation>
    </message>
    <message>
        <source>Does not hold</source>
        <translation>No se cumple</translation>
    </message>
    <message>
        <source>Influence %1</source>
        <translation>Influencia %1</translation>
    </message>
    <message>
        <source>Elevation %1, azimuth %2, separation %3</source>
        <translation>Elevación %1, acimut %2, separación %3</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ConfusionPlot</name>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::CornerPlot</name>
    <message>
        <source>Corner plot</source>
        <translation>Gráfico triangular</translation>
    </message>
    <message>
        <source>There is no posterior to show yet.</source>
        <translation>Aún no hay ninguna posterior que mostrar.</translation>
    </message>
    <message>
        <source>%1: the 68% and 95% credible regions</source>
        <translation>%1: las regiones creíbles del 68% y del 95%</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::CoveragePlot</name>
    <message>
        <source>Spread of elevation</source>
        <translation>Distribución de la elevación</translation>
    </message>
    <message>
        <source>Spread of azimuth</source>
        <translation>Distribución del acimut</translation>
    </message>
    <message>
        <source>Spread of separation</source>
        <translation>Distribución de la separación</translation>
    </message>
    <message>
        <source>Observations (%)</source>
        <translation>Observaciones (%)</translation>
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
        <translation>Pico de la intensidad polarizada</translation>
    </message>
    <message>
        <source>Slice in Faraday depth</source>
        <translation>Corte en profundidad de Faraday</translation>
    </message>
    <message>
        <source>The field around the source. Between the dashed rings the diffuse emission is measured. Click a circle to go to that source.</source>
        <translation>El campo en torno a la fuente. Entre los anillos discontinuos se mide la emisión difusa. Pulse un círculo para ir a esa fuente.</translation>
    </message>
    <message>
        <source>No Stokes I</source>
        <translation>Sin Stokes I</translation>
    </message>
    <message>
        <source>No image</source>
        <translation>Sin imagen</translation>
    </message>
    <message>
        <source>Stokes I (mJy)</source>
        <translation>Stokes I (mJy)</translation>
    </message>
    <message>
        <source>Peak P (mJy)</source>
        <translation>Pico de P (mJy)</translation>
    </message>
    <message>
        <source>P at φ = %1</source>
        <translation>P en φ = %1</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::Dialog</name>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>RMTable as FITS</source>
        <translation>RMTable en FITS</translation>
    </message>
    <message>
        <source>RMTable as VOTable</source>
        <translation>RMTable en VOTable</translation>
    </message>
    <message>
        <source>RMTable as TSV</source>
        <translation>RMTable en TSV</translation>
    </message>
    <message>
        <source>CSV, for spreadsheets</source>
        <translation>CSV, para hojas de cálculo</translation>
    </message>
    <message>
        <source>HDF5</source>
        <translation>HDF5</translation>
    </message>
    <message>
        <source>PDF, with a page for each source</source>
        <translation>PDF, con una página por fuente</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>&amp;Sources</source>
        <translation>&amp;Fuentes</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>F&amp;ormato</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>No source is in this choice.</source>
        <translation>Esta opción no incluye ninguna fuente.</translation>
    </message>
    <message>
        <source>Name a file.</source>
        <translation>Indique un archivo.</translation>
    </message>
    <message>
        <source>A PDF may have at most %1 pages, and this would have %2. Choose fewer sources.</source>
        <translation>Un PDF puede tener como máximo %1 páginas, y este tendría %2. Elija menos fuentes.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>A table holds every column, your labels and notes, and the model and settings that made them. A PDF holds each source&apos;s verdict, numbers and plots.</source>
        <translation>Una tabla lleva todas las columnas, sus etiquetas y notas, y el modelo y los ajustes que las generaron. Un PDF lleva el veredicto, las cifras y las gráficas de cada fuente.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln source(s) will be written over the file that is there.</source>
        <translation>
            <numerusform>Se escribirá %Ln fuente, y se reemplazará el archivo existente.</numerusform>
            <numerusform>Se escribirán %Ln fuentes, y se reemplazará el archivo existente.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln source(s) will be written.</source>
        <translation>
            <numerusform>Se escribirá %Ln fuente.</numerusform>
            <numerusform>Se escribirán %Ln fuentes.</numerusform>
        </translation>
    </message>
    <message>
        <source>A row for each &amp;component of the kept QU fits</source>
        <translation>Una fila por &amp;componente de los ajustes QU guardados</translation>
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
        <translation>Profundidad de Faraday φ (rad m⁻²)</translation>
    </message>
    <message>
        <source>F (Jy RMSF⁻¹)</source>
        <translation>F (Jy RMSF⁻¹)</translation>
    </message>
    <message>
        <source>This source has no FDF.</source>
        <translation>Esta fuente no tiene FDF.</translation>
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
        <translation>Limpia</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuo</translation>
    </message>
    <message>
        <source>Dirty</source>
        <translation>Sucia</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Componentes</translation>
    </message>
    <message>
        <source>RM-CLEAN cutoff</source>
        <translation>Corte de RM-CLEAN</translation>
    </message>
    <message>
        <source>cat.</source>
        <extracomment>Marks a component that a catalogue has published.</extracomment>
        <translation>cat.</translation>
    </message>
    <message>
        <source>Off source</source>
        <translation>Fuera de la fuente</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>RMSF at φ_w</source>
        <translation>RMSF en φ_w</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::FeatureCard</name>
    <message>
        <source>Features</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>Paper&apos;s</source>
        <translation>Artículo</translation>
    </message>
    <message>
        <source>Whose features are shown</source>
        <translation>De qué modelo son los atributos mostrados</translation>
    </message>
    <message>
        <source>It adds %1 to the log-odds: left is toward simple, right toward complex.</source>
        <translation>Suma %1 al log-odds: a la izquierda, hacia simple; a la derecha, hacia compleja.</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Indicios</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::FeaturePanel</name>
    <message>
        <source>One feature, up close</source>
        <translation>Un atributo, de cerca</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>How to read the picture</source>
        <translation>Cómo leer la imagen</translation>
    </message>
    <message>
        <source>Rank among simulated sources</source>
        <translation>Posición entre las fuentes simuladas</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Atributo</translation>
    </message>
    <message>
        <source>Draw how well each rule&apos;s condition fits each value</source>
        <translation>Dibujar cuánto cumple cada valor la condición de cada regla</translation>
    </message>
    <message>
        <source>Among simulated sources</source>
        <translation>Entre fuentes simuladas</translation>
    </message>
    <message>
        <source>Simulating sources in this band…</source>
        <translation>Simulando fuentes en esta banda…</translation>
    </message>
    <message>
        <source>This spectrum has no features.</source>
        <translation>Este espectro no tiene atributos.</translation>
    </message>
    <message>
        <source>Higher than in %1 of simple and %2 of complex sources.</source>
        <translation>Mayor que en el %1 de las fuentes simples y el %2 de las complejas.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::FeaturePicture</name>
    <message>
        <source>The chosen feature, drawn</source>
        <translation>El atributo elegido, dibujado</translation>
    </message>
    <message>
        <source>This spectrum could not be measured.</source>
        <translation>No se pudo medir este espectro.</translation>
    </message>
    <message>
        <source>φ_a is the summit, and φ_w the centre of the nearest simple FDF. A second screen pulls them apart.</source>
        <translation>φ_a es la cima, y φ_w, el centro de la FDF simple más cercana. Una segunda pantalla los separa.</translation>
    </message>
    <message>
        <source>φ_w stands on the peak of a simple FDF, but often in the dip between the screens of a complex one.</source>
        <translation>φ_w cae en el pico de una FDF simple, pero a menudo en el valle entre las pantallas de una compleja.</translation>
    </message>
    <message>
        <source>The FDF is scaled to a sum of 1, so the more of it lies elsewhere, the lower its peak.</source>
        <translation>La FDF se escala para sumar 1: cuanta más haya en otra parte, más bajo es su pico.</translation>
    </message>
    <message>
        <source>Each arrow carries an equal share of the FDF to the simple one. The feature is their rms length.</source>
        <translation>Cada flecha lleva una parte igual de la FDF a la simple. El atributo es su longitud rms.</translation>
    </message>
    <message>
        <source>The shaded area is what the best-matching RMSF misses, whether through other screens or noise.</source>
        <translation>El área sombreada es lo que no recoge la RMSF que mejor encaja, sea por otras pantallas o por ruido.</translation>
    </message>
    <message>
        <source>The feature adds up the case for a second screen at every depth, and for fading. Above 0, the data favour complexity.</source>
        <translation>El atributo suma los indicios de una segunda pantalla a cada profundidad, y de caída. Sobre 0, los datos apoyan la complejidad.</translation>
    </message>
    <message>
        <source>How far χ² falls with a second screen at each depth. The feature is the highest point.</source>
        <translation>Cuánto cae χ² con una segunda pantalla a cada profundidad. El atributo es el punto más alto.</translation>
    </message>
    <message>
        <source>A thin screen is equally polarised at all wavelengths. Turbulence and thickness make it fade to the right.</source>
        <translation>Una pantalla delgada está igual de polarizada en toda longitud de onda. La turbulencia y el grosor la hacen decaer a la derecha.</translation>
    </message>
    <message>
        <source>The distance to the best second screen. Under one RMSF width, the two blend into one peak.</source>
        <translation>La distancia a la mejor segunda pantalla. A menos de un ancho de RMSF, ambas se funden en un pico.</translation>
    </message>
    <message>
        <source>The residual is what one thin screen leaves. A blended second screen is stronger than its residual looks.</source>
        <translation>El residuo es lo que deja una pantalla delgada. Una segunda pantalla mezclada es más fuerte de lo que parece su residuo.</translation>
    </message>
    <message>
        <source>The peak&apos;s height over the noise sets how faint a second screen could be seen.</source>
        <translation>La altura del pico sobre el ruido fija cuán débil puede ser una segunda pantalla visible.</translation>
    </message>
    <message>
        <source>1st screen</source>
        <translation>1.ª pantalla</translation>
    </message>
    <message>
        <source>2nd screen</source>
        <translation>2.ª pantalla</translation>
    </message>
    <message>
        <source>RMSF width</source>
        <translation>Ancho RMSF</translation>
    </message>
    <message>
        <source>%1 rad m⁻²</source>
        <translation>%1 rad m⁻²</translation>
    </message>
    <message>
        <source>%1 of the first</source>
        <translation>%1 de la primera</translation>
    </message>
    <message>
        <source>Noise σ</source>
        <translation>Ruido σ</translation>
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
        <translation>Residuo</translation>
    </message>
    <message>
        <source>φ of a second screen (rad m⁻²)</source>
        <translation>φ de una segunda pantalla (rad m⁻²)</translation>
    </message>
    <message>
        <source>Fall in χ²</source>
        <translation>Caída de χ²</translation>
    </message>
    <message>
        <source>FDF, scaled</source>
        <translation>FDF, escalada</translation>
    </message>
    <message>
        <source>Noise seldom exceeds this</source>
        <translation>El ruido rara vez lo supera</translation>
    </message>
    <message>
        <source>Thin screen</source>
        <translation>Pantalla delgada</translation>
    </message>
    <message>
        <source>Share of |F|</source>
        <translation>Fracción de |F|</translation>
    </message>
    <message>
        <source>Nearest simple</source>
        <translation>Simple cercana</translation>
    </message>
    <message>
        <source>A thin screen is equally polarised at all wavelengths. Turbulence, thickness and most close pairs make it fade to the right.</source>
        <translation>Una pantalla delgada está igual de polarizada a toda longitud de onda. La turbulencia, el grosor y casi todos los pares cercanos la atenúan hacia la derecha.</translation>
    </message>
    <message>
        <source>Only components that cancel at short wavelengths make the polarisation grow to the right.</source>
        <translation>Solo las componentes que se cancelan en ondas cortas hacen crecer la polarización hacia la derecha.</translation>
    </message>
    <message>
        <source>Two components add at some wavelengths and cancel at others, so the amplitude curves.</source>
        <translation>Dos componentes se suman en unas longitudes de onda y se cancelan en otras, y la amplitud se curva.</translation>
    </message>
    <message>
        <source>A thin screen&apos;s angle is a straight line in λ², which has been taken away here. A second component bends it.</source>
        <translation>El ángulo de una pantalla delgada es una recta en λ², que aquí se ha restado. Una segunda componente lo curva.</translation>
    </message>
    <message>
        <source>A component that is resolved stands as its own peak in what one thin screen leaves.</source>
        <translation>Una componente resuelta aparece como un pico propio en lo que deja una pantalla delgada.</translation>
    </message>
    <message>
        <source>The curve is what the telescope&apos;s errors or the spectral index could have done. Slight complexity can pass for that.</source>
        <translation>La curva es lo que podrían haber causado los errores del telescopio o el índice espectral. Una complejidad leve puede pasar por eso.</translation>
    </message>
    <message>
        <source>A departure within the shaded band would go unseen. The wider it is, the less a clean spectrum proves.</source>
        <translation>Una desviación dentro de la franja sombreada pasaría inadvertida. Cuanto más ancha, menos prueba un espectro limpio.</translation>
    </message>
    <message>
        <source>Best 2nd peak</source>
        <translation>Mejor 2.º pico</translation>
    </message>
    <message>
        <source>Excused</source>
        <translation>Excusado</translation>
    </message>
    <message>
        <source>Room to hide</source>
        <translation>Margen oculto</translation>
    </message>
    <message>
        <source>This clue</source>
        <translation>Este indicio</translation>
    </message>
    <message>
        <source>The departure is the rms of these points about the thin screen, with the angle&apos;s, less the noise.</source>
        <translation>La desviación es la dispersión de estos puntos en torno a la pantalla delgada, con la del ángulo y sin el ruido.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::FeaturePlots</name>
    <message>
        <source>Loadings</source>
        <translation>Cargas</translation>
    </message>
    <message>
        <source>Weight of the standardised feature</source>
        <translation>Peso del atributo tipificado</translation>
    </message>
    <message>
        <source>PC %1</source>
        <translation>CP %1</translation>
    </message>
    <message>
        <source>Logistic regression&apos;s weights</source>
        <translation>Pesos de la regresión logística</translation>
    </message>
    <message>
        <source>Log-odds for one standard deviation, ± 1σ</source>
        <translation>Log-odds por desviación típica, ± 1σ</translation>
    </message>
    <message>
        <source>XGBoost&apos;s importances</source>
        <translation>Importancias de XGBoost</translation>
    </message>
    <message>
        <source>Share of the gain of all splits</source>
        <translation>Fracción de la ganancia total</translation>
    </message>
    <message>
        <source>Influence on %1</source>
        <translation>Influencia en %1</translation>
    </message>
    <message>
        <source>Mean change in p when the feature is shuffled</source>
        <translation>Cambio medio de p al barajar el atributo</translation>
    </message>
    <message>
        <source>constant: redundant</source>
        <translation>constante: redundante</translation>
    </message>
    <message>
        <source>redundant: loss rises %1</source>
        <translation>redundante: pérdida sube %1</translation>
    </message>
    <message>
        <source>loss rises %1</source>
        <translation>pérdida sube %1</translation>
    </message>
    <message>
        <source>XGBoost&apos;s SHAP values</source>
        <translation>Valores SHAP de XGBoost</translation>
    </message>
    <message>
        <source>Contributions in %1</source>
        <translation>Contribuciones en %1</translation>
    </message>
    <message>
        <source>Contribution to the log-odds of complexity</source>
        <translation>Contribución al log-odds de complejidad</translation>
    </message>
    <message>
        <source>Low value</source>
        <translation>Valor bajo</translation>
    </message>
    <message>
        <source>Middling</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>High value</source>
        <translation>Valor alto</translation>
    </message>
    <message>
        <source>LR weights</source>
        <translation>Pesos de LR</translation>
    </message>
    <message>
        <source>Log-odds per standard deviation</source>
        <translation>Log-odds por desviación típica</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Integrado</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>Aprendido</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::FilterBar</name>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Which sources are listed</source>
        <translation>Qué fuentes se listan</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>A condition on the columns. The down arrow lists what can come next.</source>
        <translation>Una condición sobre las columnas. La flecha abajo muestra qué puede seguir.</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>Filtro: %1</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::FitRanking</name>
    <message>
        <source>QU fits</source>
        <translation>Ajustes QU</translation>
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
        <translation>Parámetros del ajuste</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parámetro</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>The Bayesian information criterion, less the best model&apos;s. Over 10 rules a model out.</source>
        <translation>El criterio de información bayesiano, menos el del mejor modelo. Más de 10 descarta un modelo.</translation>
    </message>
    <message>
        <source>χ² for each degree of freedom: near 1 for a good fit.</source>
        <translation>χ² por grado de libertad: cerca de 1 en un buen ajuste.</translation>
    </message>
    <message>
        <source>In RM-Tools and verdet-cli fit, this is %1.</source>
        <translation>En RM-Tools y verdet-cli fit, esto es %1.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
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
        <translation>El logaritmo de la evidencia, menos el del mejor modelo. Por debajo de −5, el modelo queda descartado.</translation>
    </message>
    <message>
        <source>The model&apos;s probability, among these.</source>
        <translation>La probabilidad del modelo, entre estos.</translation>
    </message>
    <message>
        <source>This model does not fit the data, so its errors cannot be trusted.</source>
        <translation>Este modelo no se ajusta a los datos, así que sus errores no son fiables.</translation>
    </message>
    <message>
        <source>Its posterior has not converged.</source>
        <translation>Su posterior no ha convergido.</translation>
    </message>
    <message>
        <source>Median and 68%</source>
        <translation>Mediana y 68%</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::Gallery</name>
    <message>
        <source>Gallery of FDFs</source>
        <translation>Galería de FDF</translation>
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
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>a quantity and its range</comment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, con %2</translation>
    </message>
    <message>
        <source>it hardly fades</source>
        <translation>apenas se atenúa</translation>
    </message>
    <message>
        <source>it fades</source>
        <translation>se atenúa</translation>
    </message>
    <message>
        <source>it hardly brightens</source>
        <translation>apenas aumenta</translation>
    </message>
    <message>
        <source>it brightens</source>
        <translation>aumenta</translation>
    </message>
    <message>
        <source>its amplitude hardly beats</source>
        <translation>su amplitud apenas oscila</translation>
    </message>
    <message>
        <source>its amplitude beats</source>
        <translation>su amplitud oscila</translation>
    </message>
    <message>
        <source>its angle is straight</source>
        <translation>su ángulo es recto</translation>
    </message>
    <message>
        <source>its angle bends</source>
        <translation>su ángulo se curva</translation>
    </message>
    <message>
        <source>it has no clear second peak</source>
        <translation>no tiene un segundo pico claro</translation>
    </message>
    <message>
        <source>it has a second peak</source>
        <translation>tiene un segundo pico</translation>
    </message>
    <message>
        <source>the telescope excuses little</source>
        <translation>el telescopio excusa poco</translation>
    </message>
    <message>
        <source>the telescope excuses much</source>
        <translation>el telescopio excusa mucho</translation>
    </message>
    <message>
        <source>little could hide in it</source>
        <translation>poco podría ocultarse</translation>
    </message>
    <message>
        <source>much could hide in it</source>
        <translation>mucho podría ocultarse</translation>
    </message>
    <message>
        <source>it stays close to a thin screen</source>
        <translation>se mantiene cerca de una pantalla delgada</translation>
    </message>
    <message>
        <source>it departs from a thin screen</source>
        <translation>se aparta de una pantalla delgada</translation>
    </message>
    <message>
        <source>any second screen is faint</source>
        <translation>una segunda pantalla sería débil</translation>
    </message>
    <message>
        <source>its second screen is strong</source>
        <translation>su segunda pantalla es intensa</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::InstrumentPlots</name>
    <message>
        <source>Leakage is a share of Stokes I, however polarised the source</source>
        <translation>La fuga es una parte de Stokes I, sea cual sea la polarización de la fuente</translation>
    </message>
    <message>
        <source>Polarised (% of I)</source>
        <translation>Polarizado (% de I)</translation>
    </message>
    <message>
        <source>Misfit (% of I)</source>
        <translation>Desajuste (% de I)</translation>
    </message>
    <message>
        <source>Thin</source>
        <translation>Delgada</translation>
    </message>
    <message>
        <source>Complex</source>
        <translation>Compleja</translation>
    </message>
    <message>
        <source>Leakage %1</source>
        <translation>Fuga %1</translation>
    </message>
    <message>
        <source>A standing wave has one period in every source</source>
        <translation>Una onda estacionaria tiene el mismo periodo en todas las fuentes</translation>
    </message>
    <message>
        <source>Period (MHz)</source>
        <translation>Periodo (MHz)</translation>
    </message>
    <message>
        <source>Relative power</source>
        <translation>Potencia relativa</translation>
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
        <translation>Regresión logística</translation>
    </message>
    <message>
        <source>XGBoost</source>
        <translation>XGBoost</translation>
    </message>
    <message>
        <source>Fuzzy rules (TSK)</source>
        <translation>Reglas difusas (TSK)</translation>
    </message>
    <message>
        <source>Neural network (MLP)</source>
        <translation>Red neuronal (MLP)</translation>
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
        <translation>Una suma ponderada de los atributos.</translation>
    </message>
    <message>
        <source>A sum of many small decision trees.</source>
        <translation>Una suma de muchos árboles de decisión pequeños.</translation>
    </message>
    <message>
        <source>A few readable rules, each with its own weighted sum, blended by how well each fits the source.</source>
        <translation>Unas pocas reglas legibles, cada una con su suma ponderada, combinadas según encajen con la fuente.</translation>
    </message>
    <message>
        <source>A multilayer perceptron: the black box to compare the others with.</source>
        <translation>Un perceptrón multicapa: la caja negra con que comparar los demás.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::LabelBar</name>
    <message>
        <source>%1 Press %2 to give this label and move on.</source>
        <translation>%1 Pulse %2 para dar esta etiqueta y avanzar.</translation>
    </message>
    <message>
        <source>Note (N)</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Your note on this source. Enter returns to the list.</source>
        <translation>Su nota sobre esta fuente. Intro vuelve a la lista.</translation>
    </message>
    <message>
        <source>Sources labelled</source>
        <translation>Fuentes etiquetadas</translation>
    </message>
    <message>
        <source>%1 of %2 labelled</source>
        <translation>Etiq.: %1/%2</translation>
    </message>
    <message>
        <source>%1 simple, %2 complex, %3 unsure and %4 bad</source>
        <translation>Simples: %1, complejas: %2, dudosas: %3, malas: %4</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Teclas: %1</translation>
    </message>
    <message>
        <source>Label with a Kind</source>
        <translation>Etiquetar con un tipo</translation>
    </message>
    <message>
        <source>Label with a kind</source>
        <translation>Etiquetar con un tipo</translation>
    </message>
    <message>
        <source>Label the source with a kind, such as thick or leakage, and move on.</source>
        <translation>Etiquetar la fuente con un tipo, como gruesa o fuga, y pasar a la siguiente.</translation>
    </message>
    <message>
        <source>Complex: %1</source>
        <translation>Compleja: %1</translation>
    </message>
    <message>
        <source>Simple: %1</source>
        <translation>Simple: %1</translation>
    </message>
    <message>
        <source>Kind…</source>
        <translation>Tipo…</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::LessonCard</name>
    <message>
        <source>The lesson</source>
        <translation>La lección</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Lección siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Lesson</source>
        <translation>Lección ante&amp;rior</translation>
    </message>
    <message>
        <source>&amp;Next Lesson</source>
        <translation>Lección sigu&amp;iente</translation>
    </message>
    <message>
        <source>&amp;Restart Lesson</source>
        <translation>Rei&amp;niciar la lección</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>Elegir una lección</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ Hecho</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Pruébelo</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::LocalSkyPlot</name>
    <message>
        <source>Sky over LOFAR</source>
        <translation>Cielo sobre LOFAR</translation>
    </message>
    <message>
        <source>Click or drag in the sky to move the target.</source>
        <translation>Haga clic o arrastre en el cielo para mover el objetivo.</translation>
    </message>
    <message>
        <source>Below the horizon</source>
        <translation>Bajo el horizonte</translation>
    </message>
    <message>
        <source>Azimuth %1°, elevation %2°
Click or drag to move the target</source>
        <translation>Acimut %1°, elevación %2°
Haga clic o arrastre para mover el objetivo</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>E</source>
        <comment>east</comment>
        <translation>E</translation>
    </message>
    <message>
        <source>S</source>
        <comment>south</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>W</source>
        <comment>west</comment>
        <translation>O</translation>
    </message>
    <message>
        <source>Demix now</source>
        <translation>Sustraer ahora</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Dejar</translation>
    </message>
    <message>
        <source>LINC&apos;s 30°</source>
        <translation>30° de LINC</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::LookAlikes</name>
    <message>
        <source>Complex, S/N %1</source>
        <translation>Compleja, S/N %1</translation>
    </message>
    <message>
        <source>Simple, S/N %1</source>
        <translation>Simple, S/N %1</translation>
    </message>
    <message>
        <source>Nearest simulated sources, with their true screens</source>
        <translation>Simuladas más parecidas, con sus pantallas reales</translation>
    </message>
    <message>
        <source>φ: %1 rad m⁻²</source>
        <translation>φ: %1 rad m⁻²</translation>
    </message>
    <message>
        <source>%1 of the nearest %2 are complex</source>
        <translation>Complejas: %1 de las %2 más parecidas</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::LossPlot</name>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>The loss is drawn here while a model trains.</source>
        <translation>Aquí se dibuja la pérdida mientras se entrena un modelo.</translation>
    </message>
    <message>
        <source>%1, held out</source>
        <translation>%1, prueba</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::MeanRegretPlot</name>
    <message>
        <source>Mean regret</source>
        <translation>Regret medio</translation>
    </message>
    <message>
        <source>AIC above the exhaustive search&apos;s, on held-out observations</source>
        <translation>AIC sobre el de la búsqueda exhaustiva, en observaciones de prueba</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::MembershipPlot</name>
    <message>
        <source>Relative count</source>
        <translation>Recuento relativo</translation>
    </message>
    <message>
        <source>Membership</source>
        <translation>Pertenencia</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Complex</source>
        <translation>Compleja</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ModelEditor</name>
    <message>
        <source>QU Models</source>
        <translation>Modelos QU</translation>
    </message>
    <message>
        <source>Tick the models to fit, or compose one from up to four components. Leave a parameter blank to fit it freely, fix it with a number, or give a range such as -20..20.</source>
        <translation>Marque los modelos que ajustar, o componga uno con hasta cuatro componentes. Deje un parámetro en blanco para ajustarlo libremente, fíjelo con un número o indique un rango como -20..20.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>&amp;Add to the List</source>
        <translation>&amp;Añadir a la lista</translation>
    </message>
    <message>
        <source>Also &amp;search for a model, adding components while the evidence grows</source>
        <translation>&amp;Buscar también un modelo mientras crezca la evidencia</translation>
    </message>
    <message>
        <source>Sample the &amp;posteriors</source>
        <translation>Muestrear las &amp;posteriores</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>Marcar todos</translation>
    </message>
    <message>
        <source>Tick None</source>
        <translation>Desmarcar todos</translation>
    </message>
    <message>
        <source>Ranges that scale with the band</source>
        <translation>Rangos según la banda</translation>
    </message>
    <message>
        <source>RM-Tools&apos; ranges</source>
        <translation>Rangos de RM-Tools</translation>
    </message>
    <message>
        <source>Priors</source>
        <translation>Priors</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Turbulent foreground</source>
        <translation>Primer plano turbulento</translation>
    </message>
    <message>
        <source>Own spectral index</source>
        <translation>Índice espectral propio</translation>
    </message>
    <message>
        <source>Turbulence inside</source>
        <translation>Turbulencia interna</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Componentes</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>Propio</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Compartido</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Or type a formula, such as thin+slab+slab</source>
        <translation>O escriba una fórmula, como thin+slab+slab</translation>
    </message>
    <message>
        <source>Double-click to compose a model from this one</source>
        <translation>Haga doble clic para componer un modelo a partir de este</translation>
    </message>
    <message>
        <source>Choose at least one model.</source>
        <translation>Elija al menos un modelo.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ObservedFdfPlot</name>
    <message>
        <source>Observed FDF</source>
        <translation>FDF observada</translation>
    </message>
    <message>
        <source>φ (rad m⁻²)</source>
        <translation>φ (rad m⁻²)</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitud</translation>
    </message>
    <message>
        <source>After RM-CLEAN</source>
        <translation>Tras RM-CLEAN</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ObservedSpectrumPlot</name>
    <message>
        <source>Observed spectrum</source>
        <translation>Espectro observado</translation>
    </message>
    <message>
        <source>λ² (m²)</source>
        <translation>λ² (m²)</translation>
    </message>
    <message>
        <source>Fraction of I</source>
        <translation>Fracción de I</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::OpinionCard</name>
    <message>
        <source>Second opinions</source>
        <translation>Segundas opiniones</translation>
    </message>
    <message>
        <source>Here σ_add is %1, M2 is %2 rad m⁻² and the RMSF is %3 rad m⁻² wide.</source>
        <translation>Aquí σ_add es %1, M2 es %2 rad m⁻² y la RMSF mide %3 rad m⁻² de ancho.</translation>
    </message>
    <message>
        <source>SPICE-RACS rule</source>
        <translation>Regla SPICE-RACS</translation>
    </message>
    <message>
        <source>Complex when σ_add is over ten times its error, or M2 is over the RMSF&apos;s width.</source>
        <translation>Compleja si σ_add supera diez veces su error, o M2 supera el ancho de la RMSF.</translation>
    </message>
    <message>
        <source>POSSUM rule</source>
        <translation>Regla POSSUM</translation>
    </message>
    <message>
        <source>Complex when σ_add is over 1, or M2 is over 0.3 of the RMSF&apos;s width.</source>
        <translation>Compleja si σ_add supera 1, o M2 supera 0,3 veces el ancho de la RMSF.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::OutlierNames</name>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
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
        <translation>TSK del artículo</translation>
    </message>
    <message>
        <source>Paper&apos;s MLP</source>
        <translation>MLP del artículo</translation>
    </message>
    <message>
        <source>Within 30°</source>
        <translation>A menos de 30°</translation>
    </message>
    <message>
        <source>CasA and CygA</source>
        <translation>CasA y CygA</translation>
    </message>
    <message>
        <source>All that are up</source>
        <translation>Todas las visibles</translation>
    </message>
    <message>
        <source>Three fuzzy rules on each outlier&apos;s expected power, trained to minimise regret.</source>
        <translation>Tres reglas difusas sobre la potencia esperada de cada intrusa, entrenadas para minimizar el regret.</translation>
    </message>
    <message>
        <source>A neural network with the inputs, data and loss of the TSK.</source>
        <translation>Una red neuronal con las entradas, los datos y la pérdida del TSK.</translation>
    </message>
    <message>
        <source>Three fuzzy rules on the paper&apos;s 20 inputs, trained on 1,300 observations.</source>
        <translation>Tres reglas difusas sobre las 20 entradas del artículo, entrenadas con 1300 observaciones.</translation>
    </message>
    <message>
        <source>A neural network with the inputs, data and loss of the paper&apos;s TSK.</source>
        <translation>Una red neuronal con las entradas, los datos y la pérdida del TSK del artículo.</translation>
    </message>
    <message>
        <source>LINC&apos;s rule: demix whatever is within 30° of the target.</source>
        <translation>La regla de LINC: sustraer lo que esté a menos de 30° del objetivo.</translation>
    </message>
    <message>
        <source>The usual habit: always demix the two brightest.</source>
        <translation>La costumbre: sustraer siempre las dos más brillantes.</translation>
    </message>
    <message>
        <source>Demix every outlier above the horizon.</source>
        <translation>Sustraer toda intrusa sobre el horizonte.</translation>
    </message>
    <message>
        <source>Demix nothing.</source>
        <translation>No sustraer nada.</translation>
    </message>
    <message>
        <source>Elevation (°)</source>
        <translation>Elevación (°)</translation>
    </message>
    <message>
        <source>Azimuth (°)</source>
        <translation>Acimut (°)</translation>
    </message>
    <message>
        <source>Separation (°)</source>
        <translation>Separación (°)</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::OutlierTable</name>
    <message>
        <source>Outliers</source>
        <translation>Intrusas</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Choose a row to see the rules that fire for it.</source>
        <translation>Elija una fila para ver las reglas que activa.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>The advice for the moment that is shown.</source>
        <translation>El consejo para el momento mostrado.</translation>
    </message>
    <message>
        <source>Prob.</source>
        <translation>Prob.</translation>
    </message>
    <message>
        <source>The adviser&apos;s probability that it is worth demixing.</source>
        <translation>La probabilidad, según el asesor, de que convenga sustraerla.</translation>
    </message>
    <message>
        <source>Elev.</source>
        <translation>Elev.</translation>
    </message>
    <message>
        <source>Elevation at station CS002, without refraction.</source>
        <translation>Elevación en la estación CS002, sin refracción.</translation>
    </message>
    <message>
        <source>Azim.</source>
        <translation>Acim.</translation>
    </message>
    <message>
        <source>Azimuth, from north through east.</source>
        <translation>Acimut, del norte hacia el este.</translation>
    </message>
    <message>
        <source>Sep.</source>
        <translation>Sep.</translation>
    </message>
    <message>
        <source>Separation from the target.</source>
        <translation>Separación del objetivo.</translation>
    </message>
    <message>
        <source>not up</source>
        <translation>oculta</translation>
    </message>
    <message>
        <source>demix</source>
        <translation>sustraer</translation>
    </message>
    <message>
        <source>leave</source>
        <translation>dejar</translation>
    </message>
    <message>
        <source>target</source>
        <translation>objetivo</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::PairPlot</name>
    <message>
        <source>Mean p(complex) of two screens, by %1</source>
        <translation>p(compleja) media de dos pantallas, según %1</translation>
    </message>
    <message>
        <source>Separation (FWHM)</source>
        <translation>Separación (FWHM)</translation>
    </message>
    <message>
        <source>Separation (rad m⁻²)</source>
        <translation>Separación (rad m⁻²)</translation>
    </message>
    <message>
        <source>Weaker / stronger amplitude</source>
        <translation>Amplitud débil / fuerte</translation>
    </message>
    <message>
        <source>Mean p(complex)</source>
        <translation>p(compleja) media</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::PcaPlot</name>
    <message>
        <source>Feature space</source>
        <translation>Espacio de atributos</translation>
    </message>
    <message>
        <source>Principal component %1 (%2 of the variance)</source>
        <translation>Componente principal %1 (%2 de la varianza)</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulada</translation>
    </message>
    <message>
        <source>Simulated simple</source>
        <translation>Simuladas simples</translation>
    </message>
    <message>
        <source>Simulated complex</source>
        <translation>Simuladas complejas</translation>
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
        <translation>Simples como complejas (%)</translation>
    </message>
    <message>
        <source>Complex found (%)</source>
        <translation>Complejas halladas (%)</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Fiabilidad</translation>
    </message>
    <message>
        <source>Predicted p(complex)</source>
        <translation>p(compleja) predicha</translation>
    </message>
    <message>
        <source>Share that is complex</source>
        <translation>Fracción compleja</translation>
    </message>
    <message>
        <source>Accuracy by S/N</source>
        <translation>Acierto según S/N</translation>
    </message>
    <message>
        <source>Peak S/N</source>
        <translation>S/N del pico</translation>
    </message>
    <message>
        <source>Right at p = 0.5 (%)</source>
        <translation>Aciertos con p = 0,5 (%)</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>Detección</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>Verdad</translation>
    </message>
    <message>
        <source>SPICE-RACS rule</source>
        <translation>Regla SPICE-RACS</translation>
    </message>
    <message>
        <source>POSSUM rule</source>
        <translation>Regla POSSUM</translation>
    </message>
    <message>
        <source>Complex share</source>
        <translation>Fracción compleja</translation>
    </message>
    <message>
        <source>Threshold on p(complex)</source>
        <translation>Umbral de p(compleja)</translation>
    </message>
    <message>
        <source>Called complex (%)</source>
        <translation>Dadas por complejas (%)</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publicada</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::PipelineCard</name>
    <message>
        <source>Advice</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>DP3 parset</source>
        <translation>Parset de DP3</translation>
    </message>
    <message>
        <source>LINC inputs</source>
        <translation>Entradas de LINC</translation>
    </message>
    <message>
        <source>Full JSON</source>
        <translation>JSON completo</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>The pipeline that the lines are for.</source>
        <translation>El pipeline al que van destinadas las líneas.</translation>
    </message>
    <message>
        <source>Lines for the pipeline</source>
        <translation>Líneas para el pipeline</translation>
    </message>
    <message>
        <source>For the whole observation, demix nothing</source>
        <translation>En toda la observación, no sustraer nada</translation>
    </message>
    <message>
        <source>For the whole observation, demix %1</source>
        <translation>En toda la observación, sustraer %1</translation>
    </message>
    <message>
        <source>LOFAR cannot make this observation</source>
        <translation>LOFAR no puede hacer esta observación</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::PlanBar</name>
    <message>
        <source>Right ascension</source>
        <translation>Ascensión recta</translation>
    </message>
    <message>
        <source>Of the target, J2000.</source>
        <translation>Del objetivo, J2000.</translation>
    </message>
    <message>
        <source>Declination</source>
        <translation>Declinación</translation>
    </message>
    <message>
        <source>Start (UTC)</source>
        <translation>Inicio (UTC)</translation>
    </message>
    <message>
        <source>When the observation begins.</source>
        <translation>Cuándo empieza la observación.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>How long the observation lasts.</source>
        <translation>Cuánto dura la observación.</translation>
    </message>
    <message>
        <source> h</source>
        <translation> h</translation>
    </message>
    <message>
        <source>LOFAR observes from 10 to 90 MHz and from 110 to 250 MHz.</source>
        <translation>LOFAR observa de 10 a 90 MHz y de 110 a 250 MHz.</translation>
    </message>
    <message>
        <source> MHz</source>
        <translation> MHz</translation>
    </message>
    <message>
        <source>Band from</source>
        <translation>Banda desde</translation>
    </message>
    <message>
        <source>Band to</source>
        <translation>Banda hasta</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::Plot</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 frente a %2</translation>
    </message>
    <message>
        <source>Reset View</source>
        <translation>Restablecer la vista</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Copy Image</source>
        <translation>Copiar la imagen</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>Guardar como PNG…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>Save Data as CSV…</source>
        <translation>Guardar los datos como CSV…</translation>
    </message>
    <message>
        <source>%1 was not saved. End its name with .png, .pdf or .csv.</source>
        <translation>No se guardó %1. Termine su nombre en .png, .pdf o .csv.</translation>
    </message>
    <message>
        <source>Save Plot</source>
        <translation>Guardar gráfico</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>Archivos %1 (*.%2)</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::QuPlanePlot</name>
    <message>
        <source>q–u plane</source>
        <translation>Plano q–u</translation>
    </message>
    <message>
        <source>Short λ</source>
        <translation>λ corta</translation>
    </message>
    <message>
        <source>Long λ</source>
        <translation>λ larga</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::RecoveryDialog</name>
    <message>
        <source>the demo survey</source>
        <translation>el sondeo de demostración</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>Recover Unnamed Work</source>
        <translation>Recuperar trabajo sin nombre</translation>
    </message>
    <message>
        <source>Work that you did not save as a project is kept until you delete it here.</source>
        <translation>El trabajo que no guardó como proyecto se conserva hasta que lo elimine aquí.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Unnamed work</source>
        <translation>Trabajo sin nombre</translation>
    </message>
    <message>
        <source>Last change</source>
        <translation>Último cambio</translation>
    </message>
    <message>
        <source>Sources worked on</source>
        <translation>Fuentes trabajadas</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Delete these labels and notes for good?</source>
        <translation>¿Eliminar para siempre estas etiquetas y notas?</translation>
    </message>
    <message>
        <source>There is none.</source>
        <translation>No hay ninguno.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::RelinkDialog</name>
    <message>
        <source>Relink Inputs</source>
        <translation>Revincular entradas</translation>
    </message>
    <message>
        <source>Show where an input is now. Others that moved with it are found too. A label only ever returns to the data that it was given to.</source>
        <translation>Indique dónde está ahora una entrada. Las que se movieron con ella también se encuentran. Una etiqueta solo vuelve a los datos a los que se dio.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Locate Folder…</source>
        <translation>Localizar carpeta…</translation>
    </message>
    <message>
        <source>Locate File…</source>
        <translation>Localizar archivo…</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Encontrada</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Cambiada</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>Open Anyway</source>
        <translation>Abrir de todos modos</translation>
    </message>
    <message>
        <source>The labels of missing sources stay in the project.</source>
        <translation>Las etiquetas de las fuentes que faltan siguen en el proyecto.</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>Localizar %1</translation>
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
        <translation>Amplitud (%)</translation>
    </message>
    <message>
        <source>Angle (°)</source>
        <translation>Ángulo (°)</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::RewardPlot</name>
    <message>
        <source>Reward</source>
        <translation>Recompensa</translation>
    </message>
    <message>
        <source>Held-out observations, by the search&apos;s reward</source>
        <translation>Observaciones de prueba, según la recompensa de la búsqueda</translation>
    </message>
    <message>
        <source>−AIC</source>
        <translation>−AIC</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::RmsfPlot</name>
    <message>
        <source>Depth offset (rad m⁻²)</source>
        <translation>Profundidad relativa (rad m⁻²)</translation>
    </message>
    <message>
        <source>RMSF</source>
        <translation>RMSF</translation>
    </message>
    <message>
        <source>This source has no RMSF.</source>
        <translation>Esta fuente no tiene RMSF.</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>Módulo</translation>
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
        <translation>&lt;br&gt;&lt;b&gt;Y&lt;/b&gt; </translation>
    </message>
    <message>
        <source>&lt;b&gt;IF&lt;/b&gt; %1&lt;br&gt;&lt;b&gt;THEN&lt;/b&gt; %2</source>
        <translation>&lt;b&gt;SI&lt;/b&gt; %1&lt;br&gt;&lt;b&gt;ENTONCES&lt;/b&gt; %2</translation>
    </message>
    <message>
        <source>governs %1</source>
        <translation>rige %1</translation>
    </message>
    <message>
        <source>fires %1</source>
        <translation>activa %1</translation>
    </message>
    <message>
        <source>Fuzzy rules</source>
        <translation>Reglas difusas</translation>
    </message>
    <message>
        <source>Copy Rules</source>
        <translation>Copiar las reglas</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regla %1</translation>
    </message>
    <message>
        <source>%1 is very low (%2)</source>
        <translation>%1: valor muy bajo (%2)</translation>
    </message>
    <message>
        <source>%1 is low (%2)</source>
        <translation>%1: valor bajo (%2)</translation>
    </message>
    <message>
        <source>%1 is middling (%2)</source>
        <translation>%1: valor medio (%2)</translation>
    </message>
    <message>
        <source>%1 is high (%2)</source>
        <translation>%1: valor alto (%2)</translation>
    </message>
    <message>
        <source>%1 is very high (%2)</source>
        <translation>%1: valor muy alto (%2)</translation>
    </message>
    <message>
        <source>%1 averages %2</source>
        <translation>%1 promedia %2</translation>
    </message>
    <message>
        <source>%1 averages %2, and rises with %3</source>
        <translation>%1 promedia %2, y sube con %3</translation>
    </message>
    <message>
        <source>%1 averages %2, and falls with %3</source>
        <translation>%1 promedia %2, y baja con %3</translation>
    </message>
    <message>
        <source>%1 averages %2; it rises with %3, and falls with %4</source>
        <translation>%1 promedia %2; sube con %3 y baja con %4</translation>
    </message>
    <message>
        <source>At its centre this rule gives a log-odds of %1. Below are each input&apos;s membership, to 1σ, and what a typical rise in it adds.</source>
        <translation>En su centro esta regla da un log-odds de %1. Debajo figuran la pertenencia de cada entrada, a 1σ, y lo que suma un aumento típico.</translation>
    </message>
    <message>
        <source>%1: %2; adds %3</source>
        <translation>%1: %2; suma %3</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::RuleMap</name>
    <message>
        <source>Where each rule governs</source>
        <translation>Dónde rige cada regla</translation>
    </message>
    <message>
        <source>PC 1</source>
        <translation>CP 1</translation>
    </message>
    <message>
        <source>PC 2</source>
        <translation>CP 2</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::RulesView</name>
    <message>
        <source>Power share</source>
        <translation>Cuota de potencia</translation>
    </message>
    <message>
        <source>The outlier&apos;s expected power, through the beam and smearing, over that of the whole sky.</source>
        <translation>La potencia esperada de la intrusa, tras el haz y el emborronamiento, entre la de todo el cielo.</translation>
    </message>
    <message>
        <source>Lead over target</source>
        <translation>Ventaja al objetivo</translation>
    </message>
    <message>
        <source>The outlier&apos;s expected power over that of a typical target field.</source>
        <translation>La potencia esperada de la intrusa entre la de un campo objetivo típico.</translation>
    </message>
    <message>
        <source>Lead over rival</source>
        <translation>Ventaja a la rival</translation>
    </message>
    <message>
        <source>The outlier&apos;s expected power over that of the strongest other outlier.</source>
        <translation>La potencia esperada de la intrusa entre la de la más fuerte de las demás.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Elevación</translation>
    </message>
    <message>
        <source>The outlier&apos;s height above the horizon.</source>
        <translation>La altura de la intrusa sobre el horizonte.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>The outlier&apos;s angle from the target.</source>
        <translation>El ángulo entre la intrusa y el objetivo.</translation>
    </message>
    <message>
        <source>Apparent flux</source>
        <translation>Flujo aparente</translation>
    </message>
    <message>
        <source>The rms visibility that the outlier is expected to have.</source>
        <translation>La visibilidad rms que se espera de la intrusa.</translation>
    </message>
    <message>
        <source>%1 elevation</source>
        <translation>Elevación de %1</translation>
    </message>
    <message>
        <source>%1 azimuth</source>
        <translation>Acimut de %1</translation>
    </message>
    <message>
        <source>%1 separation</source>
        <translation>Separación de %1</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>Estaciones</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>p(demix)</source>
        <translation>p(sustraer)</translation>
    </message>
    <message>
        <source>Rules for %1</source>
        <translation>Reglas para %1</translation>
    </message>
    <message>
        <source>%1 is below the horizon</source>
        <translation>%1 está bajo el horizonte</translation>
    </message>
    <message>
        <source>The target is below the horizon</source>
        <translation>El objetivo está bajo el horizonte</translation>
    </message>
    <message>
        <source>%1 is the target</source>
        <translation>%1 es el objetivo</translation>
    </message>
    <message>
        <source>%1 is too near to leave in</source>
        <translation>%1 está demasiado cerca para dejarla</translation>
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
        <translation>Palear la FDF</translation>
    </message>
    <message>
        <source>Memberships</source>
        <translation>Pertenencias</translation>
    </message>
    <message>
        <source>Simulating sources in this band…</source>
        <translation>Simulando fuentes en esta banda…</translation>
    </message>
    <message>
        <source>p(complex)</source>
        <translation>p(compleja)</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ScoreCard</name>
    <message>
        <source>Why this verdict</source>
        <translation>Por qué este veredicto</translation>
    </message>
    <message>
        <source>Probability of complexity</source>
        <translation>Probabilidad de complejidad</translation>
    </message>
    <message>
        <source>Paper&apos;s model</source>
        <translation>Modelo del artículo</translation>
    </message>
    <message>
        <source>Evidence model</source>
        <translation>Modelo de evidencia</translation>
    </message>
    <message>
        <source>training for this band…</source>
        <translation>entrenando para esta banda…</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ScoreTable</name>
    <message>
        <source>Held-out scores</source>
        <translation>Métricas de prueba</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Acierto</translation>
    </message>
    <message>
        <source>Accuracy: the share of sources on the right side of p = 0.5.</source>
        <translation>Acierto: la proporción de fuentes en el lado correcto de p = 0,5.</translation>
    </message>
    <message>
        <source>FPR</source>
        <translation>FPR</translation>
    </message>
    <message>
        <source>False positive rate: the share of simple sources with p above 0.5.</source>
        <translation>Tasa de falsos positivos: la proporción de fuentes simples con p mayor que 0,5.</translation>
    </message>
    <message>
        <source>FNR</source>
        <translation>FNR</translation>
    </message>
    <message>
        <source>False negative rate: the share of complex sources with p up to 0.5, or undetected.</source>
        <translation>Tasa de falsos negativos: la proporción de fuentes complejas con p hasta 0,5, o no detectadas.</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>The area under the ROC curve.</source>
        <translation>El área bajo la curva ROC.</translation>
    </message>
    <message>
        <source>ECE</source>
        <translation>ECE</translation>
    </message>
    <message>
        <source>Expected calibration error: the mean gap between p and the share that is complex.</source>
        <translation>Error de calibración esperado: la diferencia media entre p y la fracción compleja.</translation>
    </message>
    <message>
        <source>Trained on %1 sources simulated in %2 channels from %3 to %4 MHz.</source>
        <translation>Entrenado con %1 fuentes simuladas en %2 canales de %3 a %4 MHz.</translation>
    </message>
    <message>
        <source>Trained on %1 sources simulated in many bands.</source>
        <translation>Entrenado con %1 fuentes simuladas en muchas bandas.</translation>
    </message>
    <message>
        <source>Scored on %1 others, of which half are complex. Real data can do worse.</source>
        <translation>Evaluado con otras %1, la mitad complejas. Con datos reales puede ir peor.</translation>
    </message>
    <message>
        <source>Adapted to %1 labels (%2). The scores are against the simulation&apos;s truth, so structure that those labels pass over counts as missed.</source>
        <translation>Adaptado a %1 etiquetas (%2). Los resultados se miden contra la verdad de la simulación, así que la estructura que esas etiquetas pasan por alto cuenta como perdida.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ScreenControls</name>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Add a Screen</source>
        <translation>Añadir una pantalla</translation>
    </message>
    <message>
        <source>Remove This Screen</source>
        <translation>Quitar esta pantalla</translation>
    </message>
    <message>
        <source>Screen %1</source>
        <translation>Pantalla %1</translation>
    </message>
    <message>
        <source>%1 rad m⁻²</source>
        <translation>%1 rad m⁻²</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>The Faraday depth φ: the angle turns by φ λ².</source>
        <translation>La profundidad de Faraday φ: el ángulo gira φ λ².</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitud</translation>
    </message>
    <message>
        <source>The share of the source&apos;s light that this screen polarises.</source>
        <translation>La fracción de la luz de la fuente que polariza esta pantalla.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>The polarisation angle before any rotation. The screen&apos;s needle shows it.</source>
        <translation>El ángulo de polarización antes de todo giro. Lo muestra la aguja de la pantalla.</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>The range of depths in a slab that both emits and rotates.</source>
        <translation>El rango de profundidades de una capa que a la vez emite y gira.</translation>
    </message>
    <message>
        <source>Turbulence</source>
        <translation>Turbulencia</translation>
    </message>
    <message>
        <source>The scatter in depth across the telescope&apos;s beam.</source>
        <translation>La dispersión en profundidad dentro del haz del telescopio.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ScreenEditor</name>
    <message>
        <source>True FDF: drag the screens</source>
        <translation>FDF real: arrastre las pantallas</translation>
    </message>
    <message>
        <source>φ (rad m⁻²)</source>
        <translation>φ (rad m⁻²)</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitud</translation>
    </message>
    <message>
        <source>Arrows move the chosen screen, 1 to 3 choose, Insert adds and Delete removes.</source>
        <translation>Las flechas mueven la pantalla elegida, de 1 a 3 eligen, Insert añade y Supr quita.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::SheetBook</name>
    <message>
        <source>%1 · probability of complexity %2</source>
        <translation>%1 · probabilidad de complejidad %2</translation>
    </message>
    <message>
        <source>Flags: %1</source>
        <translation>Avisos: %1</translation>
    </message>
    <message>
        <source>Label: %1</source>
        <translation>Etiqueta: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Nota: %1</translation>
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
        <translation>Polarizada</translation>
    </message>
    <message>
        <source>Departure</source>
        <translation>Desviación</translation>
    </message>
    <message>
        <source>RMSF width</source>
        <translation>Ancho RMSF</translation>
    </message>
    <message>
        <source>RA (deg)</source>
        <translation>AR (grados)</translation>
    </message>
    <message>
        <source>Channels used</source>
        <translation>Canales usados</translation>
    </message>
    <message>
        <source>Dec (deg)</source>
        <translation>Dec (grados)</translation>
    </message>
    <message>
        <source>%1 · Verdet %2, model %3, classifier %4 · page %5</source>
        <translation>%1 · Verdet %2, modelo %3, clasificador %4 · página %5</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulada</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::SkyImage</name>
    <message>
        <source>Right ascension</source>
        <translation>Ascensión recta</translation>
    </message>
    <message>
        <source>Declination</source>
        <translation>Declinación</translation>
    </message>
    <message>
        <source>Right ascension, at the cube&apos;s equinox</source>
        <translation>Ascensión recta, en el equinoccio del cubo</translation>
    </message>
    <message>
        <source>Galactic longitude</source>
        <translation>Longitud galáctica</translation>
    </message>
    <message>
        <source>Galactic latitude</source>
        <translation>Latitud galáctica</translation>
    </message>
    <message>
        <source>Ecliptic longitude</source>
        <translation>Longitud eclíptica</translation>
    </message>
    <message>
        <source>Ecliptic latitude</source>
        <translation>Latitud eclíptica</translation>
    </message>
    <message>
        <source>Outside the image</source>
        <translation>Fuera de la imagen</translation>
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
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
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
        <translation>Desviación</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>The magnitude of the Faraday dispersion function around its peak.</source>
        <translation>El módulo de la función de dispersión de Faraday en torno a su pico.</translation>
    </message>
    <message>
        <source>p(complex)</source>
        <translation>p(compleja)</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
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
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>More plots</source>
        <translation>Más gráficas</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::SourceScatter</name>
    <message>
        <source>Selected</source>
        <translation>Seleccionadas</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::SourceTable</name>
    <message>
        <source>Sources</source>
        <translation>Fuentes</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::SpectrumPlot</name>
    <message>
        <source>Thin model</source>
        <translation>Modelo delgado</translation>
    </message>
    <message>
        <source>Polarisation</source>
        <translation>Polarización</translation>
    </message>
    <message>
        <source>This source has no usable channels.</source>
        <translation>Esta fuente no tiene canales utilizables.</translation>
    </message>
    <message>
        <source>λ² (m²)</source>
        <translation>λ² (m²)</translation>
    </message>
    <message>
        <source>Angle χ (deg)</source>
        <translation>Ángulo χ (grados)</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuos</translation>
    </message>
    <message>
        <source>Flux density (Jy)</source>
        <translation>Densidad de flujo (Jy)</translation>
    </message>
    <message>
        <source>Polarisation, in bins of %1</source>
        <translation>Polarización, en grupos de %1</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Enmascarados</translation>
    </message>
    <message>
        <source>Polarisation p</source>
        <translation>Polarización p</translation>
    </message>
    <message>
        <source>Outliers</source>
        <comment>channels</comment>
        <translation>Atípicos</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>95% band</source>
        <translation>Banda del 95%</translation>
    </message>
    <message>
        <source>Resid. (σ)</source>
        <translation>Resid. (σ)</translation>
    </message>
    <message>
        <source>Fraction of I</source>
        <translation>Fracción de I</translation>
    </message>
    <message>
        <source>Sky alone, in bins of %1</source>
        <translation>Solo el cielo, en grupos de %1</translation>
    </message>
    <message>
        <source>Sky alone</source>
        <translation>Solo el cielo</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::StokesPlot</name>
    <message>
        <source>Frequency (GHz)</source>
        <translation>Frecuencia (GHz)</translation>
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
        <translation>Esta fuente no tiene Stokes I.</translation>
    </message>
    <message>
        <source>This source has no Stokes V.</source>
        <translation>Esta fuente no tiene Stokes V.</translation>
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
        <translation>Enmascarados</translation>
    </message>
    <message>
        <source>Fit, α = %1</source>
        <translation>Ajuste, α = %1</translation>
    </message>
    <message>
        <source>Outliers</source>
        <comment>channels</comment>
        <translation>Atípicos</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::SubsetDialog</name>
    <message>
        <source>Keep as Subset</source>
        <translation>Guardar como subconjunto</translation>
    </message>
    <message>
        <source>The subset will hold the sources that you picked (%1).</source>
        <translation>El subconjunto contendrá las fuentes que eligió (%1).</translation>
    </message>
    <message>
        <source>The subset will hold whichever sources pass this filter:
%1</source>
        <translation>El subconjunto contendrá las fuentes que cumplan este filtro:
%1</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>A built-in view has this name.</source>
        <translation>Una vista integrada tiene este nombre.</translation>
    </message>
    <message>
        <source>The sources will be added to the subset of this name.</source>
        <translation>Las fuentes se añadirán al subconjunto de este nombre.</translation>
    </message>
    <message>
        <source>This will replace the subset of this name.</source>
        <translation>Esto reemplazará el subconjunto de este nombre.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::SubsetPlot</name>
    <message>
        <source>AIC of every subset</source>
        <translation>AIC de cada subconjunto</translation>
    </message>
    <message>
        <source>AIC, averaged over simulations of this moment (lower is better)</source>
        <translation>AIC, promediado en simulaciones de este momento (menor es mejor)</translation>
    </message>
    <message>
        <source>best</source>
        <translation>mejor</translation>
    </message>
    <message>
        <source>Advised</source>
        <translation>Aconsejado</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::TelescopeControls</name>
    <message>
        <source>Telescope</source>
        <translation>Telescopio</translation>
    </message>
    <message>
        <source>New Noise</source>
        <translation>Otro ruido</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>A medida</translation>
    </message>
    <message>
        <source>The band of a real telescope</source>
        <translation>La banda de un telescopio real</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translation>%1 MHz</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>The lowest frequency observed.</source>
        <translation>La frecuencia más baja observada.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>The highest frequency observed.</source>
        <translation>La frecuencia más alta observada.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>The noise in each 2 MHz channel, as a share of the source&apos;s light.</source>
        <translation>El ruido en cada canal de 2 MHz, como fracción de la luz de la fuente.</translation>
    </message>
    <message>
        <source>New noise: observe the same source again</source>
        <translation>Ruido nuevo: observar otra vez la misma fuente</translation>
    </message>
    <message>
        <source>Leakage</source>
        <translation>Fuga</translation>
    </message>
    <message>
        <source>The share of the source&apos;s light that the telescope lets into q and u.</source>
        <translation>La parte de la luz de la fuente que el telescopio deja pasar a q y u.</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>Rizado</translation>
    </message>
    <message>
        <source>Leakage that rises and falls with frequency, from a standing wave.</source>
        <translation>Fuga que sube y baja con la frecuencia, por una onda estacionaria.</translation>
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
        <translation>Elevación</translation>
    </message>
    <message>
        <source>Worth demixing (solid if advised)</source>
        <translation>Conviene sustraer (continua si se aconseja)</translation>
    </message>
    <message>
        <source>Hours since the start</source>
        <translation>Horas desde el inicio</translation>
    </message>
    <message>
        <source>Minutes since the start</source>
        <translation>Minutos desde el inicio</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilidad</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::TrainingForm</name>
    <message>
        <source>Search for hyperparameters</source>
        <translation>Buscar hiperparámetros</translation>
    </message>
    <message>
        <source>The open data&apos;s</source>
        <translation>La de los datos abiertos</translation>
    </message>
    <message>
        <source>Many bands</source>
        <translation>Muchas bandas</translation>
    </message>
    <message>
        <source>ASKAP, as in the paper</source>
        <translation>ASKAP, como en el artículo</translation>
    </message>
    <message>
        <source>ATCA, as in the paper</source>
        <translation>ATCA, como en el artículo</translation>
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
        <translation>Evidencia</translation>
    </message>
    <message>
        <source>The paper&apos;s five</source>
        <translation>Los cinco del artículo</translation>
    </message>
    <message>
        <source>Choose by the scores</source>
        <translation>Elegir por las métricas</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Banda</translation>
    </message>
    <message>
        <source>The channels that training spectra are simulated in.</source>
        <translation>Los canales en que se simulan los espectros de entrenamiento.</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Clasificador</translation>
    </message>
    <message>
        <source>All four are trained. This one gives the verdicts, until you choose another.</source>
        <translation>Se entrenan los cuatro. Este da los veredictos hasta que elija otro.</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Fuentes</translation>
    </message>
    <message>
        <source>How many to simulate. Half train the model, and half score it.</source>
        <translation>Cuántas simular. La mitad entrena el modelo y la otra mitad lo evalúa.</translation>
    </message>
    <message>
        <source>Fuzzy rules</source>
        <translation>Reglas difusas</translation>
    </message>
    <message>
        <source>More rules can fit better, and take longer to read.</source>
        <translation>Más reglas pueden ajustar mejor, pero se tarda más en leerlas.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same choices and seed give the same model.</source>
        <translation>Las mismas opciones y semilla dan el mismo modelo.</translation>
    </message>
    <message>
        <source>A 5-fold grid search for logistic regression, and a random search for XGBoost.</source>
        <translation>Una búsqueda en malla con 5 particiones para la regresión logística, y una aleatoria para XGBoost.</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Indicios</translation>
    </message>
    <message>
        <source>Clues allow for noise and for the telescope&apos;s errors, and the evidence features for noise alone. The paper&apos;s need one band, and call faint sources complex.</source>
        <translation>Los indicios tienen en cuenta el ruido y los errores del telescopio, y los atributos de evidencia solo el ruido. Los del artículo requieren una sola banda y llaman complejas a las fuentes débiles.</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::TrueSpectrumPlot</name>
    <message>
        <source>True spectrum</source>
        <translation>Espectro real</translation>
    </message>
    <message>
        <source>λ² (m²)</source>
        <translation>λ² (m²)</translation>
    </message>
    <message>
        <source>Fraction of I</source>
        <translation>Fracción de I</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>observado</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::TurnsPlot</name>
    <message>
        <source>Turning</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>λ² (m²)</source>
        <translation>λ² (m²)</translation>
    </message>
    <message>
        <source>Half turns</source>
        <translation>Medias vueltas</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>Todos los canales</translation>
    </message>
    <message>
        <source>The two ends</source>
        <translation>Los dos extremos</translation>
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
        <translation>Polarizada</translation>
    </message>
    <message>
        <source>Departure</source>
        <translation>Desviación</translation>
    </message>
    <message>
        <source>No flags</source>
        <translation>Sin avisos</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>Blind mode is on, so that the model&apos;s opinion cannot sway yours.</source>
        <translation>El modo ciego está activo, para que la opinión del modelo no influya en la suya.</translation>
    </message>
    <message>
        <source>Probability %1</source>
        <translation>Probabilidad %1</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::WaterfallPlot</name>
    <message>
        <source>What each feature adds</source>
        <translation>Lo que aporta cada atributo</translation>
    </message>
    <message>
        <source>Log-odds of complexity</source>
        <translation>Log-odds de complejidad</translation>
    </message>
    <message>
        <source>Only a detected source has a probability to explain.</source>
        <translation>Solo una fuente detectada tiene una probabilidad que explicar.</translation>
    </message>
    <message>
        <source>Click to see “%1” drawn</source>
        <translation>Haga clic para ver «%1» dibujado</translation>
    </message>
    <message>
        <source>Toward complex</source>
        <translation>Hacia compleja</translation>
    </message>
    <message>
        <source>Toward simple</source>
        <translation>Hacia simple</translation>
    </message>
    <message>
        <source>Average source</source>
        <translation>Fuente media</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This source</source>
        <translation>Esta fuente</translation>
    </message>
    <message>
        <source>No clue</source>
        <translation>Sin indicios</translation>
    </message>
</context>
<context>
    <name>verdet::widgets::WhatIfPanel</name>
    <message>
        <source>What if</source>
        <translation>¿Y si…?</translation>
    </message>
    <message>
        <source>New Noise</source>
        <translation>Otro ruido</translation>
    </message>
    <message>
        <source>Back to the Real Observation</source>
        <translation>Volver a la observación real</translation>
    </message>
    <message>
        <source>S/N</source>
        <translation>S/N</translation>
    </message>
    <message>
        <source>Adds noise, as if the source were fainter or the observation shorter.</source>
        <translation>Añade ruido, como si la fuente fuera más débil o la observación más corta.</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Enmascarados</translation>
    </message>
    <message>
        <source>Leaves out a share of the channels, as if interference had spoiled them.</source>
        <translation>Omite parte de los canales, como si los hubieran estropeado interferencias.</translation>
    </message>
    <message>
        <source>at the lowest frequencies</source>
        <translation>en las frecuencias bajas</translation>
    </message>
    <message>
        <source>at the highest frequencies</source>
        <translation>en las frecuencias altas</translation>
    </message>
    <message>
        <source>in the middle of the band</source>
        <translation>en el centro de la banda</translation>
    </message>
    <message>
        <source>at random</source>
        <translation>al azar</translation>
    </message>
    <message>
        <source>Which channels are masked</source>
        <translation>Qué canales se enmascaran</translation>
    </message>
    <message>
        <source>Draw the added noise and the random channels again</source>
        <translation>Volver a sortear el ruido añadido y los canales al azar</translation>
    </message>
</context>
</TS>
