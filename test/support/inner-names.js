// The names of members that nothing outside the code can see: no user, no stored form, no text of
// the source, and not the platform. Only these may be in vite.short-names.json.
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

/** What these get may be stored, or has its keys read as text. */
const OUTWARD_CALLS = /\b(stringify|write\w*|keys|entries|parserOf|fromEntries)$/;

function eachNode(node, visit) {
  visit(node);
  ts.forEachChild(node, (child) => eachNode(child, visit));
}

const isOurs = (node) => !node.getSourceFile().fileName.includes('node_modules');
const isInternal = (symbol) => symbol.getJsDocTags().some(({ name }) => name === 'internal');

function keyIn(node) {
  if (ts.isPropertyAccessExpression(node)) return node.name;
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent))
    return node.propertyName ?? node.name;
  const isMember = ts.isClassElement(node) || ts.isTypeElement(node);
  return isMember || ts.isObjectLiteralElementLike(node) ? node.name : undefined;
}

/** The members, with this name, of the types that the node's owner is or must fit. */
function membersFor(checker, node, name) {
  let owners = [];
  if (ts.isPropertyAccessExpression(node)) owners = [checker.getTypeAtLocation(node.expression)];
  else if (ts.isBindingElement(node)) owners = [checker.getTypeAtLocation(node.parent)];
  else if (ts.isObjectLiteralExpression(node.parent))
    owners = [checker.getContextualType(node.parent) ?? checker.getTypeAtLocation(node.parent)];
  else if (ts.isClassLike(node.parent) || ts.isInterfaceDeclaration(node.parent))
    owners = (node.parent.heritageClauses ?? [])
      .flatMap(({ types }) => types)
      .map((type) => checker.getTypeAtLocation(type));
  return owners
    .flatMap((type) => (type.isUnion() ? type.types : type))
    .flatMap((type) => checker.getPropertyOfType(checker.getApparentType(type), name) ?? []);
}

/** The source declares these itself, since TypeScript does not know them yet. */
const PLATFORM_NAMES = ['weekInfo', 'getWeekInfo', 'firstDay', 'destroy', 'handleEvent'];

export function innerNames() {
  const { config } = ts.readConfigFile('tsconfig.build.json', ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const declared = new Set();
  const seen = new Set([
    ...PLATFORM_NAMES,
    ...readFileSync('vite.config.ts', 'utf8').match(/\w+/g),
  ]);
  const walked = new Set();
  // An object may reach the platform by a way that its type does not show.
  for (const file of program.getSourceFiles().filter((each) => /lib\.dom\.d/.test(each.fileName))) {
    eachNode(file, (node) => ts.isPropertySignature(node) && seen.add(node.name.text));
  }

  /** Notes every name that a value of this type shows. A call shows its own only to a user. */
  function noteType(type, { withCalls }) {
    const key = `${type.id} ${withCalls}`;
    if (walked.has(key)) return;
    walked.add(key);
    const isPlainData = !type.symbol || !(type.symbol.flags & ts.SymbolFlags.Class);
    const parts = [
      ...(type.types ?? []),
      ...(type.typeArguments ?? type.aliasTypeArguments ?? []),
      ...checker.getIndexInfosOfType(type).map((info) => info.type),
    ];
    const members = checker.getPropertiesOfType(type).filter((each) => !isInternal(each));
    for (const member of withCalls || isPlainData ? members : []) {
      if (member.declarations?.some((each) => !isOurs(each)) || member.name[0] === '#') continue;
      seen.add(member.name);
      parts.push(checker.getTypeOfSymbol(member));
    }
    for (const call of withCalls ? type.getCallSignatures() : []) {
      if (call.declaration && !isOurs(call.declaration)) continue;
      parts.push(call.getReturnType(), ...call.parameters.map(checker.getTypeOfSymbol));
    }
    for (const part of parts) noteType(part, { withCalls });
  }
  const noteData = (node) => noteType(checker.getTypeAtLocation(node), { withCalls: false });

  for (const file of program.getSourceFiles().filter(isOurs)) {
    if (/^src\/(\w+\/)?index\.ts$/.test(file.fileName.replace(/.*\/src\//, 'src/'))) {
      for (const exported of checker.getExportsOfModule(checker.getSymbolAtLocation(file))) {
        const isAlias = exported.flags & ts.SymbolFlags.Alias;
        const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
        noteType(checker.getDeclaredTypeOfSymbol(symbol), { withCalls: true });
        noteType(checker.getTypeOfSymbol(symbol), { withCalls: true });
      }
    }
    eachNode(file, (node) => {
      if (ts.isStringLiteralLike(node) && !ts.isLiteralTypeNode(node.parent)) {
        for (const [, whole, filled] of node.text.matchAll(/^(\w+)$|\{(\w+)\}/g))
          seen.add(whole ?? filled);
      }
      if (ts.isCallExpression(node) && OUTWARD_CALLS.test(node.expression.getText()))
        [...node.arguments, ...(node.typeArguments ?? [])].forEach(noteData);
      // A cast or a guard says what was found outside.
      if ((ts.isAsExpression(node) || ts.isTypePredicateNode(node)) && node.type)
        noteData(node.type);
      if (ts.isElementAccessExpression(node)) {
        for (const { name } of checker.getTypeAtLocation(node.expression).getProperties())
          seen.add(name);
      }
      const key = keyIn(node);
      if (!key || !ts.isIdentifier(key)) return;
      const members = membersFor(checker, node, key.text);
      const isForeign = members.some(({ declarations }) => !declarations?.every(isOurs));
      if (file.isDeclarationFile) seen.add(key.text);
      else if (ts.isClassElement(node) || ts.isTypeElement(node)) declared.add(key.text);
      else if (members.length === 0) seen.add(key.text);
      // A module's exports keep their names.
      const isExport = members.some(({ flags }) => !(flags & ts.SymbolFlags.ClassMember));
      if (isForeign || isExport || /english\.ts$/.test(file.fileName)) seen.add(key.text);
    });
  }
  for (const path of readdirSync('test/fixtures', { recursive: true })) {
    if (!path.endsWith('.json')) continue;
    const stored = readFileSync(`test/fixtures/${path}`, 'utf8');
    for (const [, name] of stored.matchAll(/"(\w+)\\*":/g)) seen.add(name);
  }
  return [...declared].filter((name) => !seen.has(name));
}
