import type { Language } from "./language.ts";

export const spanish: Language = {
  cue: /\b(?:pruebas?|pasan?|pasaron|pasando|los tests|compilaci[óo]n|compila|hecho|hice|realizados?|subid[oa]s?|creado|fallan?|commiteados?|pusheados?)\b/i,
  spaced: true,
  phrases: [
    ["if", "si|cuando|una vez|hasta que|para que|antes de"],
    ["will", "deber[íi]an?|deben?|voy a|vamos a|podr[íi]an?|puedes?|quieres|quizás?|ejecuta|verifica|asegúrate"],
    ["ok", "sin (?:errores|avisos|advertencias)"],
    ["not", "no|ningún|ninguna"],
    ["committed and pushed", "(?:he hecho|hice) (?:el )?commit y (?:el )?push|commit y push (?:hechos?|realizados?)"],
    ["committed", "(?:he hecho|hice|he creado) (?:el |un )?commit|commit (?:hecho|realizado|creado)|commitead[oa]s?"],
    ["pushed", "(?:he hecho|hice) (?:el )?push|push (?:hecho|realizado)|pushead[oa]s?|cambios subidos|rama subida"],
    ["created", "creado|abierto"],
    ["pass", "pasan?|pasaron|pasó|pasando|han pasado|en verde"],
    ["succeeded", "exitos[oa]|correctamente|con éxito|limpio"],
    ["compiles", "compila"],
    ["project", "proyecto"],
    ["build", "compilación"],
    ["tests", "pruebas"],
    ["failing", "fallan?|fallaron"],
    ["run", "ejecutado|ejecuté"],
    ["all", "tod[oa]s?"],
    ["and", "y"],
    ["but", "pero"],
    ["of", "de(?= [0-9])"],
    ["", "l[oa]s|el|la|están?|ahora|ya|siguen|fue"],
  ],
};
