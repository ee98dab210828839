// Turns a method's jumps into JavaScript's loops and labelled blocks, which its JIT compiles well.
//
// The method is that of Norman Ramsey's "Beyond Relooper": a block is written inside the one that
// dominates it. A jump back is a `continue`, a jump to where several ways meet is a `break`, and any
// other has its target written in its place. Java has no `goto`, so no loop has two ways in.

export interface Block {
  targets: number[];
  /** Its code, given the code that goes to a target. */
  write(go: (target: number) => string): string;
  /** What starts each turn, if it heads a loop. */
  turn: string;
}

interface Node {
  block: Block;
  /** Its place in reverse postorder, where only a loop's jumps go back. */
  rank: number;
  dominator: Node | null;
  waysIn: number;
  isLoop: boolean;
  /** The nodes that it dominates and that have several ways in, by rank. */
  joins: Node[];
}

function commonDominator(a: Node, b: Node): Node {
  while (a !== b) {
    if (a.rank > b.rank) a = a.dominator as Node;
    else b = b.dominator as Node;
  }
  return a;
}

/** The method starts with the block at 0. */
export function structure(blockAt: (place: number) => Block): string {
  const [nodes, order] = [new Map<number, Node>(), [] as Node[]];
  function visit(place: number): Node {
    const known = nodes.get(place);
    if (known) return known;
    const node = { block: blockAt(place), rank: 0, dominator: null, waysIn: 0, isLoop: false, joins: [] };
    nodes.set(place, node);
    for (const target of node.block.targets) visit(target);
    order.push(node);
    return node;
  }
  visit(0);
  order.reverse().forEach((node, rank) => (node.rank = rank));

  for (const node of order) {
    if (node.waysIn > 1) node.dominator?.joins.push(node);
    for (const target of node.block.targets.map(visit)) {
      if (target.rank <= node.rank) target.isLoop = true;
      else target.dominator = target.waysIn++ > 0 ? commonDominator(target.dominator as Node, node) : node;
    }
  }

  function write(node: Node): string {
    let code = node.block.write((place) => {
      const target = visit(place);
      if (target.rank <= node.rank) return `continue loop${target.rank};`;
      return target.waysIn > 1 ? `break to${target.rank};` : write(target);
    });
    for (const join of node.joins) code = `to${join.rank}:{${code}}${write(join)}`;
    return node.isLoop ? `loop${node.rank}:for(;;){${node.block.turn}${code}}` : code;
  }
  return write(order[0]);
}
