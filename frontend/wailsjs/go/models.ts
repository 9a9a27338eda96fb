export namespace analysis {
	
	export class CastlingChoice {
	    color: term.Side;
	    side: 'kingside' | 'queenside';
	    rook: string;
	
	    static createFrom(source: any = {}) {
	        return new CastlingChoice(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.color = source["color"];
	        this.side = source["side"];
	        this.rook = source["rook"];
	    }
	}
	export class DetailProblem {
	    field: string;
	    message: text.Message;
	
	    static createFrom(source: any = {}) {
	        return new DetailProblem(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.field = source["field"];
	        this.message = this.convertValues(source["message"], text.Message);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Details {
	    white: string;
	    whiteRating: string;
	    black: string;
	    blackRating: string;
	    event: string;
	    site: string;
	    round: string;
	    date: string;
	    result: '1-0' | '0-1' | '1/2-1/2' | '*';
	
	    static createFrom(source: any = {}) {
	        return new Details(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.white = source["white"];
	        this.whiteRating = source["whiteRating"];
	        this.black = source["black"];
	        this.blackRating = source["blackRating"];
	        this.event = source["event"];
	        this.site = source["site"];
	        this.round = source["round"];
	        this.date = source["date"];
	        this.result = source["result"];
	    }
	}
	export class Diagram {
	    node: number;
	    board: view.Board;
	    arrows: view.Arrow[];
	
	    static createFrom(source: any = {}) {
	        return new Diagram(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.node = source["node"];
	        this.board = this.convertValues(source["board"], view.Board);
	        this.arrows = this.convertValues(source["arrows"], view.Arrow);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class EngineLine {
	    evaluation: view.Evaluation;
	    first: view.Move;
	    text: string;
	
	    static createFrom(source: any = {}) {
	        return new EngineLine(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.evaluation = this.convertValues(source["evaluation"], view.Evaluation);
	        this.first = this.convertValues(source["first"], view.Move);
	        this.text = source["text"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class EngineLines {
	    node: number;
	    depth: number;
	    exact: boolean;
	    lines: EngineLine[];
	    error?: text.Message;
	    illegal?: boolean;
	
	    static createFrom(source: any = {}) {
	        return new EngineLines(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.node = source["node"];
	        this.depth = source["depth"];
	        this.exact = source["exact"];
	        this.lines = this.convertValues(source["lines"], EngineLine);
	        this.error = this.convertValues(source["error"], text.Message);
	        this.illegal = source["illegal"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class EngineOptions {
	    on: boolean;
	    lines: number;
	
	    static createFrom(source: any = {}) {
	        return new EngineOptions(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.on = source["on"];
	        this.lines = source["lines"];
	    }
	}
	export class Game {
	    id: number;
	    line: string;
	    plies: number;
	    white?: text.Message;
	    black?: text.Message;
	    result?: term.Result;
	    reason?: term.Ending;
	    bottom: term.Side;
	    canUndo: boolean;
	    canRedo: boolean;
	    details: Details;
	    live: boolean;
	    played: boolean;
	
	    static createFrom(source: any = {}) {
	        return new Game(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.id = source["id"];
	        this.line = source["line"];
	        this.plies = source["plies"];
	        this.white = this.convertValues(source["white"], text.Message);
	        this.black = this.convertValues(source["black"], text.Message);
	        this.result = source["result"];
	        this.reason = source["reason"];
	        this.bottom = source["bottom"];
	        this.canUndo = source["canUndo"];
	        this.canRedo = source["canRedo"];
	        this.details = this.convertValues(source["details"], Details);
	        this.live = source["live"];
	        this.played = source["played"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class ListedMove {
	    node: number;
	    ply: number;
	    number: number;
	    color: term.Side;
	    san: string;
	    depth: number;
	    opens?: boolean;
	    signs?: string;
	    preface?: string;
	    comment?: string;
	    clockMillis?: number;
	
	    static createFrom(source: any = {}) {
	        return new ListedMove(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.node = source["node"];
	        this.ply = source["ply"];
	        this.number = source["number"];
	        this.color = source["color"];
	        this.san = source["san"];
	        this.depth = source["depth"];
	        this.opens = source["opens"];
	        this.signs = source["signs"];
	        this.preface = source["preface"];
	        this.comment = source["comment"];
	        this.clockMillis = source["clockMillis"];
	    }
	}
	export class MoveList {
	    comment: string;
	    moves: ListedMove[];
	
	    static createFrom(source: any = {}) {
	        return new MoveList(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.comment = source["comment"];
	        this.moves = this.convertValues(source["moves"], ListedMove);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Node {
	    id: number;
	    ply: number;
	    mainLine: boolean;
	    board: view.Board;
	    result?: term.Result;
	    ending?: term.Ending;
	    opening: string;
	    comment: string;
	    signs: string[];
	    arrows: view.Arrow[];
	    canForward: boolean;
	
	    static createFrom(source: any = {}) {
	        return new Node(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.id = source["id"];
	        this.ply = source["ply"];
	        this.mainLine = source["mainLine"];
	        this.board = this.convertValues(source["board"], view.Board);
	        this.result = source["result"];
	        this.ending = source["ending"];
	        this.opening = source["opening"];
	        this.comment = source["comment"];
	        this.signs = source["signs"];
	        this.arrows = this.convertValues(source["arrows"], view.Arrow);
	        this.canForward = source["canForward"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Printout {
	    list: MoveList;
	    diagrams: Diagram[];
	    whiteAccuracy: string;
	    blackAccuracy: string;
	    opening: string;
	
	    static createFrom(source: any = {}) {
	        return new Printout(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.list = this.convertValues(source["list"], MoveList);
	        this.diagrams = this.convertValues(source["diagrams"], Diagram);
	        this.whiteAccuracy = source["whiteAccuracy"];
	        this.blackAccuracy = source["blackAccuracy"];
	        this.opening = source["opening"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Reply {
	    game: Game;
	    node: Node;
	    list?: MoveList;
	    refusal?: view.Refusal;
	    problems?: DetailProblem[];
	    notices: text.Message[];
	    copied: boolean;
	    engine: EngineOptions;
	    lines?: EngineLines;
	
	    static createFrom(source: any = {}) {
	        return new Reply(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.game = this.convertValues(source["game"], Game);
	        this.node = this.convertValues(source["node"], Node);
	        this.list = this.convertValues(source["list"], MoveList);
	        this.refusal = this.convertValues(source["refusal"], view.Refusal);
	        this.problems = this.convertValues(source["problems"], DetailProblem);
	        this.notices = this.convertValues(source["notices"], text.Message);
	        this.copied = source["copied"];
	        this.engine = this.convertValues(source["engine"], EngineOptions);
	        this.lines = this.convertValues(source["lines"], EngineLines);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Setup {
	    pieces: view.Piece[];
	    turn: term.Side;
	    castling: string[];
	    enPassant: string;
	    chess960: boolean;
	    halfMoves: number;
	    moveNumber: number;
	
	    static createFrom(source: any = {}) {
	        return new Setup(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.pieces = this.convertValues(source["pieces"], view.Piece);
	        this.turn = source["turn"];
	        this.castling = source["castling"];
	        this.enPassant = source["enPassant"];
	        this.chess960 = source["chess960"];
	        this.halfMoves = source["halfMoves"];
	        this.moveNumber = source["moveNumber"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class SetupCheck {
	    setup: Setup;
	    fen: string;
	    castling: CastlingChoice[];
	    enPassant: string[];
	    problem?: text.Message;
	
	    static createFrom(source: any = {}) {
	        return new SetupCheck(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.setup = this.convertValues(source["setup"], Setup);
	        this.fen = source["fen"];
	        this.castling = this.convertValues(source["castling"], CastlingChoice);
	        this.enPassant = source["enPassant"];
	        this.problem = this.convertValues(source["problem"], text.Message);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Source {
	    gameId?: number;
	    fen?: string;
	    moves?: string;
	    pgn?: string;
	    live?: boolean;
	    ply?: number;
	    at?: string;
	    keep?: boolean;
	
	    static createFrom(source: any = {}) {
	        return new Source(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.gameId = source["gameId"];
	        this.fen = source["fen"];
	        this.moves = source["moves"];
	        this.pgn = source["pgn"];
	        this.live = source["live"];
	        this.ply = source["ply"];
	        this.at = source["at"];
	        this.keep = source["keep"];
	    }
	}

}

export namespace app {
	
	export class Household {
	    current: number;
	    people: people.Person[];
	
	    static createFrom(source: any = {}) {
	        return new Household(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.current = source["current"];
	        this.people = this.convertValues(source["people"], people.Person);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Warnings {
	    revision: number;
	    list: view.Warning[];
	
	    static createFrom(source: any = {}) {
	        return new Warnings(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.revision = source["revision"];
	        this.list = this.convertValues(source["list"], view.Warning);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}

}

export namespace backup {
	
	export class Copies {
	    count: number;
	    latest: number;
	    most: number;
	    mostMegabytes: number;
	
	    static createFrom(source: any = {}) {
	        return new Copies(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.count = source["count"];
	        this.latest = source["latest"];
	        this.most = source["most"];
	        this.mostMegabytes = source["mostMegabytes"];
	    }
	}
	export class Status {
	    revision: number;
	    restoring: boolean;
	    state: '' | 'running' | 'done' | 'cancelled' | 'failed';
	    progress: number;
	    message: text.Message;
	
	    static createFrom(source: any = {}) {
	        return new Status(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.revision = source["revision"];
	        this.restoring = source["restoring"];
	        this.state = source["state"];
	        this.progress = source["progress"];
	        this.message = this.convertValues(source["message"], text.Message);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}

}

export namespace explorer {
	
	export class Choices {
	    mine: '' | 'white' | 'black';
	    collection: number;
	    rating: number;
	
	    static createFrom(source: any = {}) {
	        return new Choices(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.mine = source["mine"];
	        this.collection = source["collection"];
	        this.rating = source["rating"];
	    }
	}
	export class Row {
	    move: view.Move;
	    scores: view.Scores;
	    likelihood: number;
	    opening: string;
	    eco: string;
	    via: string[];
	
	    static createFrom(source: any = {}) {
	        return new Row(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.move = this.convertValues(source["move"], view.Move);
	        this.scores = this.convertValues(source["scores"], view.Scores);
	        this.likelihood = source["likelihood"];
	        this.opening = source["opening"];
	        this.eco = source["eco"];
	        this.via = source["via"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Findings {
	    fen: string;
	    moves: Row[];
	    total: view.Scores;
	    latest: number[];
	    indexed: number;
	
	    static createFrom(source: any = {}) {
	        return new Findings(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.fen = source["fen"];
	        this.moves = this.convertValues(source["moves"], Row);
	        this.total = this.convertValues(source["total"], view.Scores);
	        this.latest = source["latest"];
	        this.indexed = source["indexed"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}

}

export namespace insights {
	
	export class Kind {
	    motif: string;
	    count: number;
	    games: number;
	    patterns: text.Message[];
	    gameId: number;
	    ply: number;
	
	    static createFrom(source: any = {}) {
	        return new Kind(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.motif = source["motif"];
	        this.count = source["count"];
	        this.games = source["games"];
	        this.patterns = this.convertValues(source["patterns"], text.Message);
	        this.gameId = source["gameId"];
	        this.ply = source["ply"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Table {
	    by: 'opening' | 'colour' | 'phase' | 'speed' | 'timeLeft' | 'opponent';
	    rows: Row[];
	
	    static createFrom(source: any = {}) {
	        return new Table(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.by = source["by"];
	        this.rows = this.convertValues(source["rows"], Row);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Row {
	    key: string;
	    title: text.Message;
	    games: number;
	    tally: view.Tally;
	    score: number;
	    reviewed: number;
	    accuracy?: number;
	    tooFew: '' | 'games' | 'reviews';
	
	    static createFrom(source: any = {}) {
	        return new Row(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.key = source["key"];
	        this.title = this.convertValues(source["title"], text.Message);
	        this.games = source["games"];
	        this.tally = this.convertValues(source["tally"], view.Tally);
	        this.score = source["score"];
	        this.reviewed = source["reviewed"];
	        this.accuracy = source["accuracy"];
	        this.tooFew = source["tooFew"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Report {
	    all: Row;
	    tables: Table[];
	    kinds: Kind[];
	    fewForKinds: boolean;
	    uncounted: number;
	    undated: number;
	    unread: number;
	    reviewing: number;
	    reviewable: number;
	    needsNames: boolean;
	
	    static createFrom(source: any = {}) {
	        return new Report(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.all = this.convertValues(source["all"], Row);
	        this.tables = this.convertValues(source["tables"], Table);
	        this.kinds = this.convertValues(source["kinds"], Kind);
	        this.fewForKinds = source["fewForKinds"];
	        this.uncounted = source["uncounted"];
	        this.undated = source["undated"];
	        this.unread = source["unread"];
	        this.reviewing = source["reviewing"];
	        this.reviewable = source["reviewable"];
	        this.needsNames = source["needsNames"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	

}

export namespace learn {
	
	export class Entry {
	    id: string;
	    title: text.Message;
	    chapter: text.Message;
	    steps: number;
	    passed: number;
	
	    static createFrom(source: any = {}) {
	        return new Entry(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.id = source["id"];
	        this.title = this.convertValues(source["title"], text.Message);
	        this.chapter = this.convertValues(source["chapter"], text.Message);
	        this.steps = source["steps"];
	        this.passed = source["passed"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Course {
	    lessons: Entry[];
	    endings: Entry[];
	    nextLesson?: Entry;
	    nextEnding?: Entry;
	    beginner: boolean;
	
	    static createFrom(source: any = {}) {
	        return new Course(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.lessons = this.convertValues(source["lessons"], Entry);
	        this.endings = this.convertValues(source["endings"], Entry);
	        this.nextLesson = this.convertValues(source["nextLesson"], Entry);
	        this.nextEnding = this.convertValues(source["nextEnding"], Entry);
	        this.beginner = source["beginner"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	
	export class Finish {
	    summary: text.Message;
	    theme: string;
	    next: string;
	
	    static createFrom(source: any = {}) {
	        return new Finish(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.summary = this.convertValues(source["summary"], text.Message);
	        this.theme = source["theme"];
	        this.next = source["next"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Task {
	    node: number;
	    title: text.Message;
	    words: text.Message;
	    step: number;
	    steps: number;
	    side: term.Side;
	    board: view.Board;
	    ring: string;
	    hint: string;
	    hintMove?: view.Move;
	    status: 'open' | 'solved';
	    finish?: Finish;
	
	    static createFrom(source: any = {}) {
	        return new Task(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.node = source["node"];
	        this.title = this.convertValues(source["title"], text.Message);
	        this.words = this.convertValues(source["words"], text.Message);
	        this.step = source["step"];
	        this.steps = source["steps"];
	        this.side = source["side"];
	        this.board = this.convertValues(source["board"], view.Board);
	        this.ring = source["ring"];
	        this.hint = source["hint"];
	        this.hintMove = this.convertValues(source["hintMove"], view.Move);
	        this.status = source["status"];
	        this.finish = this.convertValues(source["finish"], Finish);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Reply {
	    exercise?: Task;
	    refusal?: view.Refusal;
	    line: view.Frame[];
	    verdict?: 'right' | 'wrong';
	    reason?: text.Message;
	
	    static createFrom(source: any = {}) {
	        return new Reply(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.exercise = this.convertValues(source["exercise"], Task);
	        this.refusal = this.convertValues(source["refusal"], view.Refusal);
	        this.line = this.convertValues(source["line"], view.Frame);
	        this.verdict = source["verdict"];
	        this.reason = this.convertValues(source["reason"], text.Message);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}

}

export namespace library {
	
	export class BinnedCollection {
	    id: number;
	    name: string;
	    daysLeft: number;
	
	    static createFrom(source: any = {}) {
	        return new BinnedCollection(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.id = source["id"];
	        this.name = source["name"];
	        this.daysLeft = source["daysLeft"];
	    }
	}
	export class GamePlayer {
	    name: string;
	    rating: number;
	    accuracy?: number;
	
	    static createFrom(source: any = {}) {
	        return new GamePlayer(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.name = source["name"];
	        this.rating = source["rating"];
	        this.accuracy = source["accuracy"];
	    }
	}
	export class GameRow {
	    id: number;
	    white: GamePlayer;
	    black: GamePlayer;
	    result: '1-0' | '0-1' | '1/2-1/2' | '*';
	    day: number;
	    event: string;
	    eco: string;
	    opening: string;
	    setup: '' | 'position' | 'chess960';
	    plies: number;
	    source: 'played' | 'imported' | 'analysis' | 'entered';
	    outcome: '' | 'win' | 'loss' | 'draw' | 'abandoned';
	
	    static createFrom(source: any = {}) {
	        return new GameRow(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.id = source["id"];
	        this.white = this.convertValues(source["white"], GamePlayer);
	        this.black = this.convertValues(source["black"], GamePlayer);
	        this.result = source["result"];
	        this.day = source["day"];
	        this.event = source["event"];
	        this.eco = source["eco"];
	        this.opening = source["opening"];
	        this.setup = source["setup"];
	        this.plies = source["plies"];
	        this.source = source["source"];
	        this.outcome = source["outcome"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class BinnedGame {
	    row: GameRow;
	    daysLeft: number;
	
	    static createFrom(source: any = {}) {
	        return new BinnedGame(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.row = this.convertValues(source["row"], GameRow);
	        this.daysLeft = source["daysLeft"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class BinContents {
	    count: number;
	    games: BinnedGame[];
	    collections: BinnedCollection[];
	
	    static createFrom(source: any = {}) {
	        return new BinContents(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.count = source["count"];
	        this.games = this.convertValues(source["games"], BinnedGame);
	        this.collections = this.convertValues(source["collections"], BinnedCollection);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	
	
	export class Collection {
	    id: number;
	    name: string;
	    games: number;
	
	    static createFrom(source: any = {}) {
	        return new Collection(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.id = source["id"];
	        this.name = source["name"];
	        this.games = source["games"];
	    }
	}
	export class EncodingAnswer {
	    number: number;
	    encoding: string;
	    forAll: boolean;
	
	    static createFrom(source: any = {}) {
	        return new EncodingAnswer(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.number = source["number"];
	        this.encoding = source["encoding"];
	        this.forAll = source["forAll"];
	    }
	}
	export class EncodingQuestion {
	    number: number;
	    readings: view.Reading[];
	    moreFiles: boolean;
	
	    static createFrom(source: any = {}) {
	        return new EncodingQuestion(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.number = source["number"];
	        this.readings = this.convertValues(source["readings"], view.Reading);
	        this.moreFiles = source["moreFiles"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Exported {
	    path: string;
	    games: number;
	    lost: number;
	
	    static createFrom(source: any = {}) {
	        return new Exported(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.path = source["path"];
	        this.games = source["games"];
	        this.lost = source["lost"];
	    }
	}
	export class GameMatches {
	    ids: number[];
	    total: number;
	    binned: number;
	    fen: string;
	    needsNames: boolean;
	    badField: '' | 'from' | 'to' | 'result' | 'colour' | 'position';
	
	    static createFrom(source: any = {}) {
	        return new GameMatches(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.ids = source["ids"];
	        this.total = source["total"];
	        this.binned = source["binned"];
	        this.fen = source["fen"];
	        this.needsNames = source["needsNames"];
	        this.badField = source["badField"];
	    }
	}
	
	export class IDRange {
	    first: number;
	    last: number;
	
	    static createFrom(source: any = {}) {
	        return new IDRange(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.first = source["first"];
	        this.last = source["last"];
	    }
	}
	export class GameQuery {
	    player: string;
	    result: '' | '1-0' | '0-1' | '1/2-1/2' | '*' | 'won' | 'lost';
	    from: string;
	    to: string;
	    opening: string;
	    event: string;
	    colour: '' | 'white' | 'black';
	    collection: number;
	    position: string;
	    mine: boolean;
	    added: IDRange;
	    only?: number[];
	    order: 'newest' | 'oldest' | 'added';
	
	    static createFrom(source: any = {}) {
	        return new GameQuery(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.player = source["player"];
	        this.result = source["result"];
	        this.from = source["from"];
	        this.to = source["to"];
	        this.opening = source["opening"];
	        this.event = source["event"];
	        this.colour = source["colour"];
	        this.collection = source["collection"];
	        this.position = source["position"];
	        this.mine = source["mine"];
	        this.added = this.convertValues(source["added"], IDRange);
	        this.only = source["only"];
	        this.order = source["order"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	
	
	export class ImportNews {
	    games: number;
	    won: number;
	    lost: number;
	    drawn: number;
	    waiting: number;
	    next: number;
	    likelyName: string;
	
	    static createFrom(source: any = {}) {
	        return new ImportNews(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.games = source["games"];
	        this.won = source["won"];
	        this.lost = source["lost"];
	        this.drawn = source["drawn"];
	        this.waiting = source["waiting"];
	        this.next = source["next"];
	        this.likelyName = source["likelyName"];
	    }
	}
	export class ImportProblem {
	    file: string;
	    game: number;
	    white: string;
	    black: string;
	    message: text.Message;
	
	    static createFrom(source: any = {}) {
	        return new ImportProblem(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.file = source["file"];
	        this.game = source["game"];
	        this.white = source["white"];
	        this.black = source["black"];
	        this.message = this.convertValues(source["message"], text.Message);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class ImportStatus {
	    revision: number;
	    serial: number;
	    state: '' | 'running' | 'done' | 'cancelled' | 'failed';
	    file: string;
	    progress: number;
	    added: number;
	    duplicates: number;
	    merged: number;
	    reread: number;
	    refused: number;
	    warned: number;
	    refusals: ImportProblem[];
	    warnings: ImportProblem[];
	    lastGame: number;
	    newGames: IDRange;
	    collections: Collection[];
	    failure?: text.Message;
	    question?: EncodingQuestion;
	
	    static createFrom(source: any = {}) {
	        return new ImportStatus(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.revision = source["revision"];
	        this.serial = source["serial"];
	        this.state = source["state"];
	        this.file = source["file"];
	        this.progress = source["progress"];
	        this.added = source["added"];
	        this.duplicates = source["duplicates"];
	        this.merged = source["merged"];
	        this.reread = source["reread"];
	        this.refused = source["refused"];
	        this.warned = source["warned"];
	        this.refusals = this.convertValues(source["refusals"], ImportProblem);
	        this.warnings = this.convertValues(source["warnings"], ImportProblem);
	        this.lastGame = source["lastGame"];
	        this.newGames = this.convertValues(source["newGames"], IDRange);
	        this.collections = this.convertValues(source["collections"], Collection);
	        this.failure = this.convertValues(source["failure"], text.Message);
	        this.question = this.convertValues(source["question"], EncodingQuestion);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Moved {
	    joined: number[];
	    left: number[];
	
	    static createFrom(source: any = {}) {
	        return new Moved(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.joined = source["joined"];
	        this.left = source["left"];
	    }
	}

}

export namespace main {
	
	export class Launch {
	    snapshot: play.Snapshot;
	    settings: settings.Settings;
	    warnings: app.Warnings;
	    household: app.Household;
	    version: string;
	    folder: string;
	
	    static createFrom(source: any = {}) {
	        return new Launch(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.snapshot = this.convertValues(source["snapshot"], play.Snapshot);
	        this.settings = this.convertValues(source["settings"], settings.Settings);
	        this.warnings = this.convertValues(source["warnings"], app.Warnings);
	        this.household = this.convertValues(source["household"], app.Household);
	        this.version = source["version"];
	        this.folder = source["folder"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}

}

export namespace people {
	
	export class Person {
	    id: number;
	    name: string;
	
	    static createFrom(source: any = {}) {
	        return new Person(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.id = source["id"];
	        this.name = source["name"];
	    }
	}

}

export namespace play {
	
	export class Advice {
	    pending: boolean;
	    text: text.Message;
	    detail?: text.Message;
	    square: string;
	    arrows: view.Arrow[];
	
	    static createFrom(source: any = {}) {
	        return new Advice(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.pending = source["pending"];
	        this.text = this.convertValues(source["text"], text.Message);
	        this.detail = this.convertValues(source["detail"], text.Message);
	        this.square = source["square"];
	        this.arrows = this.convertValues(source["arrows"], view.Arrow);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Clock {
	    whiteMillis: number;
	    blackMillis: number;
	    running?: term.Side;
	    paused: boolean;
	
	    static createFrom(source: any = {}) {
	        return new Clock(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.whiteMillis = source["whiteMillis"];
	        this.blackMillis = source["blackMillis"];
	        this.running = source["running"];
	        this.paused = source["paused"];
	    }
	}
	export class Estimate {
	    rating: number;
	    games: number;
	    provisional: boolean;
	    match: number;
	
	    static createFrom(source: any = {}) {
	        return new Estimate(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.rating = source["rating"];
	        this.games = source["games"];
	        this.provisional = source["provisional"];
	        this.match = source["match"];
	    }
	}
	export class Outcome {
	    result: term.Result;
	    winner?: term.Side;
	    reason: term.Ending;
	    by?: term.Side;
	    notCounted?: text.Message;
	    gameId: number;
	    suggestion?: view.Opponent;
	
	    static createFrom(source: any = {}) {
	        return new Outcome(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.result = source["result"];
	        this.winner = source["winner"];
	        this.reason = source["reason"];
	        this.by = source["by"];
	        this.notCounted = this.convertValues(source["notCounted"], text.Message);
	        this.gameId = source["gameId"];
	        this.suggestion = this.convertValues(source["suggestion"], view.Opponent);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Objection {
	    mark: 'mistake' | 'blunder';
	    text: text.Message;
	    arrows: view.Arrow[];
	    frames: view.Frame[];
	
	    static createFrom(source: any = {}) {
	        return new Objection(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.mark = source["mark"];
	        this.text = this.convertValues(source["text"], text.Message);
	        this.arrows = this.convertValues(source["arrows"], view.Arrow);
	        this.frames = this.convertValues(source["frames"], view.Frame);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Player {
	    name: text.Message;
	    computer: boolean;
	    captured: term.Kind[];
	    lead: number;
	
	    static createFrom(source: any = {}) {
	        return new Player(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.name = this.convertValues(source["name"], text.Message);
	        this.computer = source["computer"];
	        this.captured = source["captured"];
	        this.lead = source["lead"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Opening {
	    fen: string;
	    moves: string;
	
	    static createFrom(source: any = {}) {
	        return new Opening(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.fen = source["fen"];
	        this.moves = source["moves"];
	    }
	}
	export class Odds {
	    ownPiece: '' | term.Kind;
	    otherPiece: '' | term.Kind;
	    otherClockSeconds: number;
	    otherIncrementSeconds: number;
	
	    static createFrom(source: any = {}) {
	        return new Odds(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.ownPiece = source["ownPiece"];
	        this.otherPiece = source["otherPiece"];
	        this.otherClockSeconds = source["otherClockSeconds"];
	        this.otherIncrementSeconds = source["otherIncrementSeconds"];
	    }
	}
	export class Options {
	    mode: 'computer' | 'together';
	    humanLike: boolean;
	    match: boolean;
	    level: number;
	    rating: number;
	    side: term.Side | 'random';
	    clockSeconds: number;
	    incrementSeconds: number;
	    chess960: boolean;
	    white: number;
	    black: number;
	    odds: Odds;
	    opening: Opening;
	
	    static createFrom(source: any = {}) {
	        return new Options(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.mode = source["mode"];
	        this.humanLike = source["humanLike"];
	        this.match = source["match"];
	        this.level = source["level"];
	        this.rating = source["rating"];
	        this.side = source["side"];
	        this.clockSeconds = source["clockSeconds"];
	        this.incrementSeconds = source["incrementSeconds"];
	        this.chess960 = source["chess960"];
	        this.white = source["white"];
	        this.black = source["black"];
	        this.odds = this.convertValues(source["odds"], Odds);
	        this.opening = this.convertValues(source["opening"], Opening);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Game {
	    serial: number;
	    node: number;
	    options: Options;
	    you?: term.Side;
	    setUp: boolean;
	    board: view.Board;
	    moves: view.Move[];
	    givenMoves: number;
	    white: Player;
	    black: Player;
	    opening: string;
	    eco: string;
	    inProgress: boolean;
	    canMove: boolean;
	    thinking: boolean;
	    canUndo: boolean;
	    canAgreeDraw: boolean;
	    premoves: view.Target[];
	    premove?: view.Target;
	    advice?: Advice;
	    objection?: Objection;
	    clock?: Clock;
	    outcome?: Outcome;
	    series?: view.Tally;
	
	    static createFrom(source: any = {}) {
	        return new Game(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.serial = source["serial"];
	        this.node = source["node"];
	        this.options = this.convertValues(source["options"], Options);
	        this.you = source["you"];
	        this.setUp = source["setUp"];
	        this.board = this.convertValues(source["board"], view.Board);
	        this.moves = this.convertValues(source["moves"], view.Move);
	        this.givenMoves = source["givenMoves"];
	        this.white = this.convertValues(source["white"], Player);
	        this.black = this.convertValues(source["black"], Player);
	        this.opening = source["opening"];
	        this.eco = source["eco"];
	        this.inProgress = source["inProgress"];
	        this.canMove = source["canMove"];
	        this.thinking = source["thinking"];
	        this.canUndo = source["canUndo"];
	        this.canAgreeDraw = source["canAgreeDraw"];
	        this.premoves = this.convertValues(source["premoves"], view.Target);
	        this.premove = this.convertValues(source["premove"], view.Target);
	        this.advice = this.convertValues(source["advice"], Advice);
	        this.objection = this.convertValues(source["objection"], Objection);
	        this.clock = this.convertValues(source["clock"], Clock);
	        this.outcome = this.convertValues(source["outcome"], Outcome);
	        this.series = this.convertValues(source["series"], view.Tally);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Moment {
	    ply: number;
	    board: view.Board;
	    white: Player;
	    black: Player;
	
	    static createFrom(source: any = {}) {
	        return new Moment(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.ply = source["ply"];
	        this.board = this.convertValues(source["board"], view.Board);
	        this.white = this.convertValues(source["white"], Player);
	        this.black = this.convertValues(source["black"], Player);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	
	
	
	
	
	
	export class Standing {
	    level: number;
	    rating: number;
	    tally: view.Tally;
	
	    static createFrom(source: any = {}) {
	        return new Standing(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.level = source["level"];
	        this.rating = source["rating"];
	        this.tally = this.convertValues(source["tally"], view.Tally);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Record {
	    levels: Standing[];
	    ratings: Standing[];
	    estimate: Estimate;
	
	    static createFrom(source: any = {}) {
	        return new Record(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.levels = this.convertValues(source["levels"], Standing);
	        this.ratings = this.convertValues(source["ratings"], Standing);
	        this.estimate = this.convertValues(source["estimate"], Estimate);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Summary {
	    options: Options;
	    you?: term.Side;
	    board: view.Board;
	    opening: string;
	
	    static createFrom(source: any = {}) {
	        return new Summary(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.options = this.convertValues(source["options"], Options);
	        this.you = source["you"];
	        this.board = this.convertValues(source["board"], view.Board);
	        this.opening = source["opening"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Snapshot {
	    revision: number;
	    game: Game;
	    waiting?: Summary;
	    computerOptions: Options;
	    togetherOptions: Options;
	    record: Record;
	
	    static createFrom(source: any = {}) {
	        return new Snapshot(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.revision = source["revision"];
	        this.game = this.convertValues(source["game"], Game);
	        this.waiting = this.convertValues(source["waiting"], Summary);
	        this.computerOptions = this.convertValues(source["computerOptions"], Options);
	        this.togetherOptions = this.convertValues(source["togetherOptions"], Options);
	        this.record = this.convertValues(source["record"], Record);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Reply {
	    snapshot: Snapshot;
	    refusal?: view.Refusal;
	    notices: text.Message[];
	
	    static createFrom(source: any = {}) {
	        return new Reply(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.snapshot = this.convertValues(source["snapshot"], Snapshot);
	        this.refusal = this.convertValues(source["refusal"], view.Refusal);
	        this.notices = this.convertValues(source["notices"], text.Message);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	
	

}

export namespace practice {
	
	export class Account {
	    text: text.Message;
	    frames: view.Frame[];
	
	    static createFrom(source: any = {}) {
	        return new Account(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.text = this.convertValues(source["text"], text.Message);
	        this.frames = this.convertValues(source["frames"], view.Frame);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Drill {
	    id: number;
	    gameId: number;
	    ply: number;
	    opponent: text.Message;
	    day: number;
	    played?: view.Move;
	    reason?: Account;
	    dueInDays: number;
	
	    static createFrom(source: any = {}) {
	        return new Drill(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.id = source["id"];
	        this.gameId = source["gameId"];
	        this.ply = source["ply"];
	        this.opponent = this.convertValues(source["opponent"], text.Message);
	        this.day = source["day"];
	        this.played = this.convertValues(source["played"], view.Move);
	        this.reason = this.convertValues(source["reason"], Account);
	        this.dueInDays = source["dueInDays"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Prepared {
	    way: view.Way;
	    opening: string;
	    moves: view.NotedMove[];
	    dueInDays: number;
	
	    static createFrom(source: any = {}) {
	        return new Prepared(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.way = this.convertValues(source["way"], view.Way);
	        this.opening = source["opening"];
	        this.moves = this.convertValues(source["moves"], view.NotedMove);
	        this.dueInDays = source["dueInDays"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Own {
	    id: number;
	    fen: string;
	    title: string;
	    task: string;
	    dueInDays: number;
	
	    static createFrom(source: any = {}) {
	        return new Own(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.id = source["id"];
	        this.fen = source["fen"];
	        this.title = source["title"];
	        this.task = source["task"];
	        this.dueInDays = source["dueInDays"];
	    }
	}
	export class Puzzle {
	    rating: number;
	    themes: string[];
	    outside: boolean;
	    player: number;
	    change: number;
	
	    static createFrom(source: any = {}) {
	        return new Puzzle(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.rating = source["rating"];
	        this.themes = source["themes"];
	        this.outside = source["outside"];
	        this.player = source["player"];
	        this.change = source["change"];
	    }
	}
	export class Exercise {
	    node: number;
	    number: number;
	    total: number;
	    side: term.Side;
	    board: view.Board;
	    status: 'open' | 'solved' | 'shown';
	    clean: boolean;
	    hint: string;
	    drill?: Drill;
	    puzzle?: Puzzle;
	    own?: Own;
	    prepared?: Prepared;
	    idea?: Account;
	
	    static createFrom(source: any = {}) {
	        return new Exercise(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.node = source["node"];
	        this.number = source["number"];
	        this.total = source["total"];
	        this.side = source["side"];
	        this.board = this.convertValues(source["board"], view.Board);
	        this.status = source["status"];
	        this.clean = source["clean"];
	        this.hint = source["hint"];
	        this.drill = this.convertValues(source["drill"], Drill);
	        this.puzzle = this.convertValues(source["puzzle"], Puzzle);
	        this.own = this.convertValues(source["own"], Own);
	        this.prepared = this.convertValues(source["prepared"], Prepared);
	        this.idea = this.convertValues(source["idea"], Account);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Filter {
	    theme: string;
	    minRating: number;
	    maxRating: number;
	
	    static createFrom(source: any = {}) {
	        return new Filter(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.theme = source["theme"];
	        this.minRating = source["minRating"];
	        this.maxRating = source["maxRating"];
	    }
	}
	export class Limits {
	    months: number;
	    without: ('bullet' | 'blitz' | 'rapid' | 'slow' | 'untimed')[];
	
	    static createFrom(source: any = {}) {
	        return new Limits(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.months = source["months"];
	        this.without = source["without"];
	    }
	}
	export class Row {
	    id: number;
	    motif: string;
	    opponent?: text.Message;
	    title: string;
	    day: number;
	    state: 'due' | 'later' | 'waiting' | 'retired' | 'outside';
	    dueInDays: number;
	
	    static createFrom(source: any = {}) {
	        return new Row(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.id = source["id"];
	        this.motif = source["motif"];
	        this.opponent = this.convertValues(source["opponent"], text.Message);
	        this.title = source["title"];
	        this.day = source["day"];
	        this.state = source["state"];
	        this.dueInDays = source["dueInDays"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class List {
	    rows: Row[];
	    total: number;
	    limits: Limits;
	    outside: number;
	
	    static createFrom(source: any = {}) {
	        return new List(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.rows = this.convertValues(source["rows"], Row);
	        this.total = source["total"];
	        this.limits = this.convertValues(source["limits"], Limits);
	        this.outside = source["outside"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class PuzzleImport {
	    state: 'running' | 'done' | 'capped' | 'cancelled' | 'failed';
	    file: string;
	    progress: number;
	    added: number;
	    duplicates: number;
	    refused: number;
	    reasons: text.Message[];
	    error?: text.Message;
	
	    static createFrom(source: any = {}) {
	        return new PuzzleImport(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.state = source["state"];
	        this.file = source["file"];
	        this.progress = source["progress"];
	        this.added = source["added"];
	        this.duplicates = source["duplicates"];
	        this.refused = source["refused"];
	        this.reasons = this.convertValues(source["reasons"], text.Message);
	        this.error = this.convertValues(source["error"], text.Message);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class RatingPoint {
	    day: number;
	    rating: number;
	
	    static createFrom(source: any = {}) {
	        return new RatingPoint(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.day = source["day"];
	        this.rating = source["rating"];
	    }
	}
	export class Rating {
	    value: number;
	    provisional: boolean;
	    puzzles: number;
	    points: RatingPoint[];
	
	    static createFrom(source: any = {}) {
	        return new Rating(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.value = source["value"];
	        this.provisional = source["provisional"];
	        this.puzzles = source["puzzles"];
	        this.points = this.convertValues(source["points"], RatingPoint);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Shelf {
	    count: number;
	    solved: number;
	    themes: string[];
	
	    static createFrom(source: any = {}) {
	        return new Shelf(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.count = source["count"];
	        this.solved = source["solved"];
	        this.themes = source["themes"];
	    }
	}
	export class Rehearsal {
	    positions: number;
	    due: number;
	    waiting: number;
	
	    static createFrom(source: any = {}) {
	        return new Rehearsal(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.positions = source["positions"];
	        this.due = source["due"];
	        this.waiting = source["waiting"];
	    }
	}
	export class Today {
	    prepared: number;
	    drills: number;
	    puzzles: number;
	    theme: string;
	
	    static createFrom(source: any = {}) {
	        return new Today(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.prepared = source["prepared"];
	        this.drills = source["drills"];
	        this.puzzles = source["puzzles"];
	        this.theme = source["theme"];
	    }
	}
	export class Overview {
	    today: Today;
	    drills: number;
	    due: number;
	    waiting: number;
	    setAside: number;
	    own: number;
	    nextInDays: number;
	    unreviewed: number;
	    reviewing: boolean;
	    players: string[];
	    hasImportedGames: boolean;
	    hasReviews: boolean;
	    repertoire: Rehearsal;
	    puzzles: Shelf;
	    rating: Rating;
	    import?: PuzzleImport;
	
	    static createFrom(source: any = {}) {
	        return new Overview(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.today = this.convertValues(source["today"], Today);
	        this.drills = source["drills"];
	        this.due = source["due"];
	        this.waiting = source["waiting"];
	        this.setAside = source["setAside"];
	        this.own = source["own"];
	        this.nextInDays = source["nextInDays"];
	        this.unreviewed = source["unreviewed"];
	        this.reviewing = source["reviewing"];
	        this.players = source["players"];
	        this.hasImportedGames = source["hasImportedGames"];
	        this.hasReviews = source["hasReviews"];
	        this.repertoire = this.convertValues(source["repertoire"], Rehearsal);
	        this.puzzles = this.convertValues(source["puzzles"], Shelf);
	        this.rating = this.convertValues(source["rating"], Rating);
	        this.import = this.convertValues(source["import"], PuzzleImport);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	
	
	export class Problem {
	    board: view.Board;
	    title: string;
	    task: string;
	    solution: view.Move[];
	    alsoRight: string[];
	    played?: view.Move;
	    rating: number;
	
	    static createFrom(source: any = {}) {
	        return new Problem(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.board = this.convertValues(source["board"], view.Board);
	        this.title = source["title"];
	        this.task = source["task"];
	        this.solution = this.convertValues(source["solution"], view.Move);
	        this.alsoRight = source["alsoRight"];
	        this.played = this.convertValues(source["played"], view.Move);
	        this.rating = source["rating"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	
	
	
	
	
	export class Reply {
	    exercise?: Exercise;
	    refusal?: view.Refusal;
	    verdict?: 'right' | 'wrong' | 'solution';
	    reason?: text.Message;
	    motif: string;
	    line: view.Frame[];
	
	    static createFrom(source: any = {}) {
	        return new Reply(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.exercise = this.convertValues(source["exercise"], Exercise);
	        this.refusal = this.convertValues(source["refusal"], view.Refusal);
	        this.verdict = source["verdict"];
	        this.reason = this.convertValues(source["reason"], text.Message);
	        this.motif = source["motif"];
	        this.line = this.convertValues(source["line"], view.Frame);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	
	

}

export namespace programs {
	
	export class Program {
	    path: string;
	    name: string;
	
	    static createFrom(source: any = {}) {
	        return new Program(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.path = source["path"];
	        this.name = source["name"];
	    }
	}
	export class List {
	    added: Program[];
	    offered: Program[];
	    chosen: string;
	    problem?: text.Message;
	
	    static createFrom(source: any = {}) {
	        return new List(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.added = this.convertValues(source["added"], Program);
	        this.offered = this.convertValues(source["offered"], Program);
	        this.chosen = source["chosen"];
	        this.problem = this.convertValues(source["problem"], text.Message);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Option {
	    name: string;
	    kind: 'check' | 'spin' | 'combo' | 'string' | 'button';
	    default: string;
	    value: string;
	    min: number;
	    max: number;
	    choices?: string[];
	
	    static createFrom(source: any = {}) {
	        return new Option(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.name = source["name"];
	        this.kind = source["kind"];
	        this.default = source["default"];
	        this.value = source["value"];
	        this.min = source["min"];
	        this.max = source["max"];
	        this.choices = source["choices"];
	    }
	}

}

export namespace repertoire {
	
	export class Change {
	    id: number;
	    kind: 'addition' | 'import' | 'removal' | 'restore';
	    moves: number;
	
	    static createFrom(source: any = {}) {
	        return new Change(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.id = source["id"];
	        this.kind = source["kind"];
	        this.moves = source["moves"];
	    }
	}
	export class Chapter {
	    id: number;
	    title: string;
	    opening: string;
	    moves: number;
	
	    static createFrom(source: any = {}) {
	        return new Chapter(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.id = source["id"];
	        this.title = source["title"];
	        this.opening = source["opening"];
	        this.moves = source["moves"];
	    }
	}
	export class Contents {
	    positions: number;
	    chapters: Chapter[];
	    last?: Change;
	
	    static createFrom(source: any = {}) {
	        return new Contents(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.positions = source["positions"];
	        this.chapters = this.convertValues(source["chapters"], Chapter);
	        this.last = this.convertValues(source["last"], Change);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Departure {
	    side: term.Side;
	    cause: '' | 'me' | 'opponent' | 'end' | 'never';
	    ply: number;
	    move?: view.Move;
	    expected: view.Move[];
	    due: boolean;
	
	    static createFrom(source: any = {}) {
	        return new Departure(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.side = source["side"];
	        this.cause = source["cause"];
	        this.ply = source["ply"];
	        this.move = this.convertValues(source["move"], view.Move);
	        this.expected = this.convertValues(source["expected"], view.Move);
	        this.due = source["due"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Gap {
	    way: view.Way;
	    reply: view.Move;
	    opening: string;
	    chance: number;
	
	    static createFrom(source: any = {}) {
	        return new Gap(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.way = this.convertValues(source["way"], view.Way);
	        this.reply = this.convertValues(source["reply"], view.Move);
	        this.opening = source["opening"];
	        this.chance = source["chance"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Gaps {
	    rating: number;
	    list: Gap[];
	
	    static createFrom(source: any = {}) {
	        return new Gaps(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.rating = source["rating"];
	        this.list = this.convertValues(source["list"], Gap);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Here {
	    mine: boolean;
	    moves: view.NotedMove[];
	    comment: string;
	    canAdd: boolean;
	    obstacle?: text.Message;
	
	    static createFrom(source: any = {}) {
	        return new Here(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.mine = source["mine"];
	        this.moves = this.convertValues(source["moves"], view.NotedMove);
	        this.comment = source["comment"];
	        this.canAdd = source["canAdd"];
	        this.obstacle = this.convertValues(source["obstacle"], text.Message);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Imported {
	    file: string;
	    readings?: view.Reading[];
	    change: Change;
	    chapters: number;
	    refused: number;
	    problems: text.Message[];
	    seemsOther: boolean;
	
	    static createFrom(source: any = {}) {
	        return new Imported(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.file = source["file"];
	        this.readings = this.convertValues(source["readings"], view.Reading);
	        this.change = this.convertValues(source["change"], Change);
	        this.chapters = source["chapters"];
	        this.refused = source["refused"];
	        this.problems = this.convertValues(source["problems"], text.Message);
	        this.seemsOther = source["seemsOther"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}

}

export namespace reviews {
	
	export class Demonstration {
	    instead: boolean;
	    text?: text.Message;
	    frames: view.Frame[];
	
	    static createFrom(source: any = {}) {
	        return new Demonstration(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.instead = source["instead"];
	        this.text = this.convertValues(source["text"], text.Message);
	        this.frames = this.convertValues(source["frames"], view.Frame);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Move {
	    color: term.Side;
	    after: view.Evaluation;
	    mark?: 'inaccuracy' | 'mistake' | 'blunder';
	    best?: boolean;
	    onlyGood?: boolean;
	    better?: string;
	    purpose?: text.Message;
	    text?: text.Message;
	    motif?: string;
	    arrows?: view.Arrow[];
	
	    static createFrom(source: any = {}) {
	        return new Move(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.color = source["color"];
	        this.after = this.convertValues(source["after"], view.Evaluation);
	        this.mark = source["mark"];
	        this.best = source["best"];
	        this.onlyGood = source["onlyGood"];
	        this.better = source["better"];
	        this.purpose = this.convertValues(source["purpose"], text.Message);
	        this.text = this.convertValues(source["text"], text.Message);
	        this.motif = source["motif"];
	        this.arrows = this.convertValues(source["arrows"], view.Arrow);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Explanation {
	    verdict: Move;
	    sound: boolean;
	    shown: Demonstration;
	    better?: Demonstration;
	
	    static createFrom(source: any = {}) {
	        return new Explanation(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.verdict = this.convertValues(source["verdict"], Move);
	        this.sound = source["sound"];
	        this.shown = this.convertValues(source["shown"], Demonstration);
	        this.better = this.convertValues(source["better"], Demonstration);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	
	export class Retry {
	    refusal?: view.Refusal;
	    board: view.Board;
	    after: view.Evaluation;
	    right: boolean;
	    same: boolean;
	    text?: text.Message;
	    arrows: view.Arrow[];
	
	    static createFrom(source: any = {}) {
	        return new Retry(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.refusal = this.convertValues(source["refusal"], view.Refusal);
	        this.board = this.convertValues(source["board"], view.Board);
	        this.after = this.convertValues(source["after"], view.Evaluation);
	        this.right = source["right"];
	        this.same = source["same"];
	        this.text = this.convertValues(source["text"], text.Message);
	        this.arrows = this.convertValues(source["arrows"], view.Arrow);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Review {
	    revision: number;
	    line: string;
	    state: 'none' | 'running' | 'done' | 'failed';
	    error?: text.Message;
	    start: view.Evaluation;
	    moves: Move[];
	    story?: text.Message;
	    whiteAccuracy?: number;
	    blackAccuracy?: number;
	
	    static createFrom(source: any = {}) {
	        return new Review(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.revision = source["revision"];
	        this.line = source["line"];
	        this.state = source["state"];
	        this.error = this.convertValues(source["error"], text.Message);
	        this.start = this.convertValues(source["start"], view.Evaluation);
	        this.moves = this.convertValues(source["moves"], Move);
	        this.story = this.convertValues(source["story"], text.Message);
	        this.whiteAccuracy = source["whiteAccuracy"];
	        this.blackAccuracy = source["blackAccuracy"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}

}

export namespace settings {
	
	export class Settings {
	    theme: 'system' | 'light' | 'dark';
	    boardColors: string;
	    coordinates: boolean;
	    dotsComputer: boolean;
	    dotsTogether: boolean;
	    sounds: boolean;
	    whiteName: string;
	    blackName: string;
	    faceToFace: 'auto' | 'on' | 'off';
	    premoves: boolean;
	    drawOffers: boolean;
	    backgroundReview: boolean;
	    coach: boolean;
	    language: string;
	    figurines: boolean;
	
	    static createFrom(source: any = {}) {
	        return new Settings(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.theme = source["theme"];
	        this.boardColors = source["boardColors"];
	        this.coordinates = source["coordinates"];
	        this.dotsComputer = source["dotsComputer"];
	        this.dotsTogether = source["dotsTogether"];
	        this.sounds = source["sounds"];
	        this.whiteName = source["whiteName"];
	        this.blackName = source["blackName"];
	        this.faceToFace = source["faceToFace"];
	        this.premoves = source["premoves"];
	        this.drawOffers = source["drawOffers"];
	        this.backgroundReview = source["backgroundReview"];
	        this.coach = source["coach"];
	        this.language = source["language"];
	        this.figurines = source["figurines"];
	    }
	}

}

export namespace term {
	
	export enum Ending {
	    "agreed" = "agreed",
	    "checkmate" = "checkmate",
	    "fifty" = "fifty",
	    "insufficient" = "insufficient",
	    "resigned" = "resigned",
	    "stalemate" = "stalemate",
	    "threefold" = "threefold",
	    "time" = "time",
	}
	export enum Kind {
	    "bishop" = "bishop",
	    "king" = "king",
	    "knight" = "knight",
	    "pawn" = "pawn",
	    "queen" = "queen",
	    "rook" = "rook",
	}
	export enum Result {
	    "0-1" = "0-1",
	    "1-0" = "1-0",
	    "1/2-1/2" = "1/2-1/2",
	}
	export enum Side {
	    "black" = "black",
	    "white" = "white",
	}

}

export namespace text {
	
	export class Language {
	    code: string;
	    name: string;
	
	    static createFrom(source: any = {}) {
	        return new Language(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.code = source["code"];
	        this.name = source["name"];
	    }
	}
	export class Message {
	    id: string;
	    args?: Record<string, unknown>;
	
	    static createFrom(source: any = {}) {
	        return new Message(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.id = source["id"];
	        this.args = source["args"];
	    }
	}
	export class Words {
	    language: string;
	    patterns: Record<string, string>;
	
	    static createFrom(source: any = {}) {
	        return new Words(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.language = source["language"];
	        this.patterns = source["patterns"];
	    }
	}

}

export namespace view {
	
	export class Arrow {
	    from: string;
	    to: string;
	    kind: 'best' | 'threat' | 'drawn' | 'yellow';
	    dotted?: boolean;
	
	    static createFrom(source: any = {}) {
	        return new Arrow(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.from = source["from"];
	        this.to = source["to"];
	        this.kind = source["kind"];
	        this.dotted = source["dotted"];
	    }
	}
	export class Move {
	    san: string;
	    uci: string;
	    number: number;
	    color: term.Side;
	    piece: term.Kind;
	    from: string;
	    to: string;
	    captured?: term.Kind;
	    promotion?: term.Kind;
	    enPassant: boolean;
	    castle?: 'kingside' | 'queenside';
	    check: boolean;
	    mate: boolean;
	
	    static createFrom(source: any = {}) {
	        return new Move(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.san = source["san"];
	        this.uci = source["uci"];
	        this.number = source["number"];
	        this.color = source["color"];
	        this.piece = source["piece"];
	        this.from = source["from"];
	        this.to = source["to"];
	        this.captured = source["captured"];
	        this.promotion = source["promotion"];
	        this.enPassant = source["enPassant"];
	        this.castle = source["castle"];
	        this.check = source["check"];
	        this.mate = source["mate"];
	    }
	}
	export class Target {
	    from: string;
	    to: string;
	    capture: boolean;
	    promotion: boolean;
	
	    static createFrom(source: any = {}) {
	        return new Target(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.from = source["from"];
	        this.to = source["to"];
	        this.capture = source["capture"];
	        this.promotion = source["promotion"];
	    }
	}
	export class Piece {
	    square: string;
	    color: term.Side;
	    kind: term.Kind;
	
	    static createFrom(source: any = {}) {
	        return new Piece(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.square = source["square"];
	        this.color = source["color"];
	        this.kind = source["kind"];
	    }
	}
	export class Board {
	    fen: string;
	    turn: term.Side;
	    pieces: Piece[];
	    moves: Target[];
	    last?: Move;
	    check: string;
	    moveNumber: number;
	
	    static createFrom(source: any = {}) {
	        return new Board(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.fen = source["fen"];
	        this.turn = source["turn"];
	        this.pieces = this.convertValues(source["pieces"], Piece);
	        this.moves = this.convertValues(source["moves"], Target);
	        this.last = this.convertValues(source["last"], Move);
	        this.check = source["check"];
	        this.moveNumber = source["moveNumber"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Evaluation {
	    winPercent: number;
	    centipawns: number;
	    mate?: number;
	    result?: term.Result;
	
	    static createFrom(source: any = {}) {
	        return new Evaluation(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.winPercent = source["winPercent"];
	        this.centipawns = source["centipawns"];
	        this.mate = source["mate"];
	        this.result = source["result"];
	    }
	}
	export class Frame {
	    board: Board;
	    arrows: Arrow[];
	
	    static createFrom(source: any = {}) {
	        return new Frame(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.board = this.convertValues(source["board"], Board);
	        this.arrows = this.convertValues(source["arrows"], Arrow);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	
	export class MoveInput {
	    from?: string;
	    to?: string;
	    promotion?: term.Kind;
	    text?: string;
	
	    static createFrom(source: any = {}) {
	        return new MoveInput(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.from = source["from"];
	        this.to = source["to"];
	        this.promotion = source["promotion"];
	        this.text = source["text"];
	    }
	}
	export class NamedCount {
	    name: string;
	    count: number;
	
	    static createFrom(source: any = {}) {
	        return new NamedCount(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.name = source["name"];
	        this.count = source["count"];
	    }
	}
	export class Way {
	    fen: string;
	    moves: string;
	    text: string;
	
	    static createFrom(source: any = {}) {
	        return new Way(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.fen = source["fen"];
	        this.moves = source["moves"];
	        this.text = source["text"];
	    }
	}
	export class NamedWay {
	    name: string;
	    way: Way;
	
	    static createFrom(source: any = {}) {
	        return new NamedWay(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.name = source["name"];
	        this.way = this.convertValues(source["way"], Way);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class NotedMove {
	    move: Move;
	    comment: string;
	
	    static createFrom(source: any = {}) {
	        return new NotedMove(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.move = this.convertValues(source["move"], Move);
	        this.comment = source["comment"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Opponent {
	    level: number;
	    rating: number;
	    name?: string;
	
	    static createFrom(source: any = {}) {
	        return new Opponent(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.level = source["level"];
	        this.rating = source["rating"];
	        this.name = source["name"];
	    }
	}
	
	export class Reading {
	    encoding: string;
	    sample: string;
	
	    static createFrom(source: any = {}) {
	        return new Reading(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.encoding = source["encoding"];
	        this.sample = source["sample"];
	    }
	}
	export class Refusal {
	    code: string;
	    text: text.Message;
	    detail?: text.Message;
	    from: string;
	    to: string;
	    arrows?: Arrow[];
	
	    static createFrom(source: any = {}) {
	        return new Refusal(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.code = source["code"];
	        this.text = this.convertValues(source["text"], text.Message);
	        this.detail = this.convertValues(source["detail"], text.Message);
	        this.from = source["from"];
	        this.to = source["to"];
	        this.arrows = this.convertValues(source["arrows"], Arrow);
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}
	export class Scores {
	    games: number;
	    white: number;
	    draws: number;
	    black: number;
	
	    static createFrom(source: any = {}) {
	        return new Scores(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.games = source["games"];
	        this.white = source["white"];
	        this.draws = source["draws"];
	        this.black = source["black"];
	    }
	}
	export class Tally {
	    wins: number;
	    losses: number;
	    draws: number;
	
	    static createFrom(source: any = {}) {
	        return new Tally(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.wins = source["wins"];
	        this.losses = source["losses"];
	        this.draws = source["draws"];
	    }
	}
	
	export class Warning {
	    code: string;
	    title: text.Message;
	    body: text.Message;
	    dismissible: boolean;
	
	    static createFrom(source: any = {}) {
	        return new Warning(source);
	    }
	
	    constructor(source: any = {}) {
	        if ('string' === typeof source) source = JSON.parse(source);
	        this.code = source["code"];
	        this.title = this.convertValues(source["title"], text.Message);
	        this.body = this.convertValues(source["body"], text.Message);
	        this.dismissible = source["dismissible"];
	    }
	
		convertValues(a: any, classs: any, asMap: boolean = false): any {
		    if (!a) {
		        return a;
		    }
		    if (a.slice && a.map) {
		        return (a as any[]).map(elem => this.convertValues(elem, classs));
		    } else if ("object" === typeof a) {
		        if (asMap) {
		            for (const key of Object.keys(a)) {
		                a[key] = new classs(a[key]);
		            }
		            return a;
		        }
		        return new classs(a);
		    }
		    return a;
		}
	}

}

