<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>verdet::gui::Project</name>
    <message numerus="yes">
        <source>The data of %n labelled source(s) have changed, so those labels are held back.</source>
        <translation>
            <numerusform>The data of %n labelled source have changed, so its label is held back.</numerusform>
            <numerusform>The data of %n labelled sources have changed, so those labels are held back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n labelled source(s) cannot be found; the project keeps those labels.</source>
        <translation>
            <numerusform>%n labelled source cannot be found; the project keeps its label.</numerusform>
            <numerusform>%n labelled sources cannot be found; the project keeps those labels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>verdet::widgets::ColumnsDialog</name>
    <message numerus="yes">
        <source>Do the same for %n other file(s) with as many columns</source>
        <translation>
            <numerusform>Do the same for %n other file with as many columns</numerusform>
            <numerusform>Do the same for %n other files with as many columns</numerusform>
        </translation>
    </message>
</context>
</TS>
