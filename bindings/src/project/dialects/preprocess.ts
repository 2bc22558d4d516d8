// Carries out a text's directives: conditions, includes, macros and values. Imports are left to the linker.
import type { Configuration, Defines } from '../configuration/types.js';
import type { Expansion } from '../expansion.js';
import { endOf, HOLE, type Inclusion, type MappedText, type Range } from '../mapped-text.js';
import type { FileRange } from '../pieces.js';
import type { Sources } from '../sources.js';
import { type Answer, and, type Condition, isTrue, not } from './conditions.js';
import type { Directive } from './directives.js';
import {
  type Expression,
  evaluate,
  type LookUp,
  parseExpression,
  toCondition,
  toValue,
} from './expressions.js';
import { type ActiveImport, activate } from './leads.js';
import type { Budget } from './limits.js';
import { findReplacements, type Macro, type Macros } from './macros.js';
import { seemsToDeclare } from './mentions.js';
import type { Source } from './source.js';
import { tokenize } from './tokens.js';

/** What all the files of one expansion share. */
export interface Context {
  sources: Sources;
  configuration: Configuration;
  defines: Defines;
  /** Answers for the host. Without it, a name that is not defined is off. */
  answer: Answer | undefined;
  budget: Budget;
  /** Takes the problems, links and branches. */
  expansion: Expansion;
}

/** An `#if` and its further branches. */
interface Group {
  /** Of the text around the group. */
  guard: Condition;
  isActive: boolean;
  /** The guard of a further branch, before its own condition. */
  remaining: Condition;
  hasTaken: boolean;
}

/** Where the walk over one source stands. */
interface Walk {
  source: Source;
  via: Inclusion | undefined;
  guard: Condition;
  isActive: boolean;
  groups: Group[];
  /** For each open branch, what records it once its end is known. */
  closers: ((end: number) => void)[];
}

export class Preprocessor {
  readonly imports: ActiveImport[] = [];
  readonly macros: Map<string, Macro>;
  readonly #undefined = new Set<string>();
  readonly #included = new Set<string>();
  readonly #includedOnce = new Set<string>();
  readonly #including: string[] = [];

  /** `inherited` are the macros of the shader that imports this text. */
  constructor(
    private readonly context: Context,
    private readonly output: MappedText,
    inherited?: Macros,
  ) {
    this.macros = new Map(inherited);
    if (inherited) return;
    for (const [name, value] of Object.entries(context.defines)) {
      if (typeof value !== 'boolean') this.macros.set(name, { parameters: undefined, body: `${value}` });
    }
  }

  run(source: Source, via?: Inclusion, guard: Condition = true): void {
    const { mapped, directives, fault } = source;
    if (fault) {
      this.context.expansion.giveUp(
        fault.code ?? 'invalid-directive',
        fault.message,
        mapped.toFile(fault),
        via,
      );
      this.output.copy(mapped, 0, 0, via);
      return;
    }
    this.#included.add(source.file);
    this.#including.push(source.file);
    const walk: Walk = { source, via, guard, isActive: true, groups: [], closers: [] };
    let position = 0;
    for (let index = 0; index < directives.length; index++) {
      const directive = directives[index] as Directive;
      if (walk.isActive) this.#copy(walk, position, directive.offset);
      this.#assumeUndefined(directive, directives[index + 1]);
      if (!this.#branch(walk, directive) && walk.isActive) this.#obey(walk, directive);
      position = endOf(directive);
    }
    this.#copy(walk, position, mapped.text.length);
    this.#including.pop();
  }

  /** `#ifndef A`, `#define A` is a guard or a default, and no question to the host. */
  #assumeUndefined(directive: Directive, next: Directive | undefined): void {
    if (directive.kind !== 'if' || next?.kind !== 'define' || directive.condition.kind !== 'binary') return;
    const { left } = directive.condition;
    const isDefault = left.kind === 'defined' && left.name === next.name;
    if (isDefault && !Object.hasOwn(this.context.defines, next.name)) this.#undefined.add(next.name);
  }

  /** False if the directive has nothing to do with conditions. */
  #branch(walk: Walk, directive: Directive): boolean {
    const { kind } = directive;
    if (kind === 'if') {
      walk.groups.push({
        guard: walk.guard,
        isActive: walk.isActive,
        remaining: walk.guard,
        hasTaken: false,
      });
    } else if (kind === 'elif' || kind === 'else' || kind === 'endif') {
      walk.closers.pop()?.(directive.offset);
    } else {
      return false;
    }
    const group = walk.groups.at(-1) as Group;
    if (kind === 'endif') {
      walk.groups.pop();
      walk.guard = group.guard;
      walk.isActive = group.isActive;
      return true;
    }

    const condition = 'condition' in directive ? this.#evaluate(walk, directive) : true;
    const isOpen = group.isActive && !group.hasTaken;
    const isTaken = isOpen && isTrue(condition, (question) => this.#ask(walk, directive, question));
    const guard = and(group.remaining, condition);
    walk.guard = guard;
    walk.isActive = isTaken;
    group.remaining = and(group.remaining, not(condition));
    group.hasTaken ||= isTaken;
    const start = endOf(directive);
    walk.closers.push((end) =>
      this.#record(walk.source, { offset: start, length: end - start }, guard, isTaken),
    );
    return true;
  }

  #record(source: Source, range: Range, guard: Condition, isTaken: boolean): void {
    const declares = (name: string) => seemsToDeclare(source, range, name);
    this.context.expansion.branches.push({ at: source.mapped.toFile(range), guard, isTaken, declares });
  }

  #evaluate({ source }: Walk, directive: Directive & { condition: Expression }): Condition {
    const { defines, answer, budget } = this.context;
    const lookUp = (name: string, active: string[] = []): ReturnType<LookUp> => {
      const body = active.includes(name) ? undefined : this.macros.get(name)?.body;
      if (body === undefined) {
        if (this.#undefined.has(name)) return false;
        if (Object.hasOwn(defines, name)) return defines[name] === true && 1;
        return answer ? undefined : false;
      }
      budget.spend(body.length, active.length, () => source.mapped.toFile(directive));
      const expression = parseExpression(tokenize(body));
      if (!expression || (expression.kind === 'name' && !this.macros.has(body)))
        return toValue(body || 'true');
      return evaluate(expression, (inner) => lookUp(inner, [...active, name]));
    };
    return toCondition(directive.condition, lookUp);
  }

  #ask({ source }: Walk, directive: Directive, question: string): boolean {
    const { questions } = this.context.expansion;
    const answer = this.context.answer?.(question) ?? false;
    if (!questions.has(question))
      questions.set(question, { name: question, answer, at: source.mapped.toFile(directive) });
    return answer;
  }

  #obey(walk: Walk, directive: Directive): void {
    const { source, via } = walk;
    switch (directive.kind) {
      case 'include':
        this.#include(walk, directive);
        break;
      case 'import':
        for (const each of activate(directive.imports, source)) this.imports.push(each);
        break;
      case 'unknown import':
        this.#addLostHole(source.mapped.toFile(directive), via, 'the host chooses what is imported');
        break;
      case 'define':
        this.macros.set(directive.name, directive.macro);
        break;
      case 'undef':
        this.macros.delete(directive.name);
        this.#undefined.add(directive.name);
        break;
      case 'once':
        this.#includedOnce.add(source.file);
        break;
      case 'value':
        this.#insertValue(walk, directive.name, directive);
        break;
      case 'error':
        // Where the host sets the conditions, an `#error` only marks those that it must not set.
        if (walk.guard !== true) break;
        this.context.expansion.complain(
          'error-directive',
          directive.message,
          source.mapped.toFile(directive),
          via,
        );
    }
  }

  #insertValue({ source, via }: Walk, name: string, range: Range): void {
    const { defines } = this.context;
    const macro = this.macros.get(name);
    const value = macro ? macro.body || true : Object.hasOwn(defines, name) ? defines[name] : undefined;
    const from = source.mapped.toFile(range);
    const written = source.mapped.text.slice(range.offset, endOf(range));
    if (value === undefined) this.output.add('hole', written, from, via, `the host supplies '${name}'`);
    else this.#addComputed(`${value}`, from, via);
  }

  #include({ source: { mapped }, via, guard }: Walk, directive: Directive & { kind: 'include' }): void {
    const { path, pathAt, isOnce } = directive;
    const at = mapped.toFile(pathAt);
    const { sources, configuration, budget, expansion } = this.context;
    const found = sources.resolver.findInclude(at.file, path);
    if (!('file' in found)) {
      if (found.code) expansion.complain(found.code, found.reason, at, via);
      this.output.add('hole', mapped.text.slice(directive.offset, endOf(directive)), at, via, found.reason);
      return;
    }
    const { file } = found;
    expansion.addLink(() => ({ at, target: file }));
    if (this.#includedOnce.has(file)) return;
    if ((isOnce || configuration.includeOnce) && this.#included.has(file)) return;
    const source = sources.of(file);
    // A guarded file may come round once more, since its guard then stops it.
    const rounds = this.#including.filter((each) => each === file).length;
    if (rounds > (source.directives[0]?.kind === 'if' ? 1 : 0)) {
      const cycle = [...this.#including.slice(this.#including.lastIndexOf(file)), file];
      const names = cycle.map((each) => sources.nameOf(each)).join(' → ');
      expansion.giveUp('include-cycle', `this include makes a cycle: ${names}`, at, via);
      return;
    }

    const inclusion: Inclusion = { at, verb: 'included', outer: via };
    budget.spend(source.code.length, this.#including.length, () => outermost(inclusion).at);
    if (guard !== true) this.#record(source, { offset: 0, length: source.code.length }, guard, true);
    this.run(source, inclusion, guard);
    this.output.endLine();
  }

  #copy({ source, via }: Walk, start: number, end: number): void {
    const { mapped, code, dialect } = source;
    let position = start;
    if (dialect === 'preprocessor' && this.macros.size > 0) {
      const charge = (size: number, depth: number, use: Range) =>
        this.context.budget.spend(size, depth, () => mapped.toFile({ ...use, offset: start + use.offset }));
      for (const { offset, length, text } of findReplacements(code.slice(start, end), this.macros, charge)) {
        const from = mapped.toFile({ offset: start + offset, length });
        this.output.copy(mapped, position, start + offset, via);
        this.#addComputed(text, from, via);
        position = start + offset + length;
      }
    }
    this.output.copy(mapped, position, end, via);
  }

  /** The body of a macro may hold a hole. */
  #addComputed(text: string, from: FileRange, via: Inclusion | undefined): void {
    if (text.includes(HOLE)) this.#addLostHole(from, via, 'the host supplies a part of this macro');
    else this.output.add('computed', text, from, via);
  }

  #addLostHole(at: FileRange, via: Inclusion | undefined, reason: string): void {
    this.output.add('hole', HOLE, at, via, reason);
    this.context.expansion.lostHoles.push({ at, reason });
  }
}

function outermost(inclusion: Inclusion): Inclusion {
  return inclusion.outer ? outermost(inclusion.outer) : inclusion;
}
