"""One good file of each kind that a GM can bring."""

STAT_BLOCKS = """\
Odila, barquera
Físico 6 Destreza 7 Inteligencia 4 Percepción 5
Armas cuerpo a cuerpo 3 Esquivar 2 Reflejos 1
Espada corta 1d6+2   Absorción 1   Estorbo 0

Name: Osric
Fighting 4 (Axes 2B)
Athletics 3 Run 1
Endurance 4
Health: 12

Lobo de turbera
Clase de armadura: 6
Dados de golpe: 2+2
Movimiento: 15 metros
Ataque: 1 mordisco
Daño: 1d6
Salvación: G1
"""
UNIT_LIST = """\
Casa Robledo
Poder: 30

Picas del Puente: veterana infantería + arqueros
2x Green Peasant Levies
"""
UNIT_TABLE = """\
name,training,types,count
Bridge Pikes,veteran,infantry + archers,1
Reapers,green,peasant levies,2
"""
MAP = """\
#########
#A.^#.$.#
#B..+.o.#
####?####
###...###
#########

A: Odila, hero, dex 14, facing east, polearm
B: Osric, hero, move 5
o: Orco, enemy, facing west, intelligent
"""
BLAZON = "Per pale gules and azure, on a fess wavy or three mullets sable, a bordure ermine"
SVG = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">
  <style>.pale { fill: #fff }</style>
  <defs><circle id="eye" cx="4" cy="4" r="1.5"/></defs>
  <g transform="translate(1 2) rotate(5)" fill-rule="evenodd">
    <path d="M0 0H16l-2 9q-4 6-8 1A3 3 0 0 1 0 8Z"/>
    <use href="#eye" class="pale" x="2"/>
    <rect x="3" y="14" width="6" height="2" rx="1"/>
    <polyline points="1,17 5,18 9,17" fill="none" stroke="black" stroke-width="1"/>
  </g>
</svg>
"""
ICON_SET = """\
{
  "prefix": "beasts",
  "info": {"name": "Beasts", "author": {"name": "Begoña"}, "license": {"title": "CC0"}},
  "width": 24,
  "icons": {
    "wedge": {"body": "<path d='M0 0H8L0 4Z'/>"},
    "moon": {"body": "<circle cx='9' cy='9' r='6'/>", "height": 20}
  },
  "aliases": {"wedge-up": {"parent": "wedge", "rotate": 1, "hFlip": true}}
}
"""
