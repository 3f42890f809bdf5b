<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="48x12" count="4" pivot="0,0">
 <animation name="idle" frames="0-3" fps="6" />
</sheet>
