<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="34x24" count="9" pivot="17,12">
 <animation name="fly" frames="0-2" fps="20" />
 <animation name="climb" frames="3-5" fps="20" />
 <animation name="dive" frames="6-8" fps="20" />
</sheet>
