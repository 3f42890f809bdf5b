<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="28x24" count="1" pivot="14,12">
 <animation name="idle" frames="0" />
</sheet>
