<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="48x48" count="6" pivot="24,48">
 <animation name="idle" frames="0-5" fps="7.5" />
</sheet>
