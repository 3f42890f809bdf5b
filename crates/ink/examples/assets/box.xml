<dialogue>
  <speaker id="odile" name="Odile" portrait="odile-calm.png" color="#9fd8cb"/>
</dialogue>
