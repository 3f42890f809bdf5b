<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="28x24" count="2" pivot="14,16">
 <animation name="idle" frames="0-1" fps="2" />
</sheet>
