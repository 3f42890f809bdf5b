<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="28x28" count="2" pivot="14,14">
 <animation name="idle" frames="0-1" fps="3" />
</sheet>
