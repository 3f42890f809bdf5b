<presets>
  <laser wave="square" duty="0.3" pitch="1500" slide="-30" hold="0.02" decay="0.16" volume="0.22" lowpass="7000"/>
  <shot wave="noise" pitch="700" slide="-36" hold="0.02" decay="0.2" volume="0.45" lowpass="5000"/>
  <explosion wave="noise" pitch="190" slide="-30" hold="0.08" decay="0.8" volume="0.6" lowpass="2400"/>
  <hit wave="noise" pitch="450" slide="-24" hold="0.015" decay="0.09" volume="0.4" lowpass="6000"/>
  <hurt wave="saw" pitch="380" slide="-20" vibrato="2" vibrato-rate="32" hold="0.07" decay="0.2" volume="0.4"/>
  <pickup wave="square" pitch="880" notes="0 7" step="0.06" hold="0.08" decay="0.24" volume="0.2"/>
  <powerup wave="square" duty="0.25" pitch="392" notes="0 4 7 12 16 19 24" step="0.045" hold="0.3" decay="0.25"
           volume="0.22"/>
  <jump wave="square" duty="0.4" pitch="260" slide="16" hold="0.04" decay="0.15" volume="0.2" lowpass="4500"/>
  <land wave="triangle" pitch="170" slide="-20" hold="0.02" decay="0.09" volume="0.55"/>
  <whoosh wave="noise" pitch="300" slide="24" attack="0.06" hold="0.02" decay="0.2" volume="0.3" lowpass="3000"/>
  <blip wave="square" pitch="660" hold="0.025" decay="0.03" volume="0.16" lowpass="5000"/>
  <select wave="square" duty="0.25" pitch="523" notes="0 7 12" step="0.045" hold="0.1" decay="0.14" volume="0.2"/>
  <alarm wave="saw" pitch="620" vibrato="4" vibrato-rate="4" hold="0.9" decay="0.1" volume="0.25" lowpass="3500"/>
  <win wave="square" duty="0.25" pitch="523" notes="0 4 7 12 12 7 12" step="0.1" vibrato="0.15" hold="0.8"
       decay="0.5" volume="0.22"/>
  <lose wave="triangle" pitch="392" notes="0 -2 -4 -9" step="0.22" vibrato="0.3" hold="0.8" decay="0.7" volume="0.45"/>
  <engine wave="noise" pitch="70" attack="0" hold="1" decay="0" volume="0.3" lowpass="700"/>
</presets>
