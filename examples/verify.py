#!/usr/bin/env python3
"""A second verifier of a game's export, which follows docs/formats.md.

    python3 examples/verify.py FILE [--key KEY]... [--tasks FILE]
                               [--receipts FILE]... [--player-key ID=KEY]...

It checks the digest of the lines, the hash chain, the openings, the commitments, each shuffled deal
against its seed and entropy, the clock of a real-time mission, which entries came from a bot, the
crew's consent to take-backs and call-offs, changes of host, the players' signatures, your receipts,
and the service's signature. The export's FILE may be - for standard input.

Unlike `crew verify`, it does not check that a move was legal, or that its events follow from it,
except that a signed card is the one played. It does not check outcomes or the logbook, does not use
receipts to vouch for a deal, and does not follow a continued game back. For one game of a contest it
checks the deals against the contest's seed, once that is open. It does not read a whole contest.

For a game of Mission Deep Sea it also reads docs/deep-sea-tasks.json. If you copy this script to
another folder, name that file with --tasks.

It trusts the same keys as `crew verify`: those given with --key, or otherwise those that
`crew export` has remembered (docs/audit.md).

It exits with 0 if the file is valid, 1 if it is altered or truncated, 2 if it is not an export or
cannot be read, and 3 if a key is not trusted. It needs only Python 3.8 and its standard library.
"""

import argparse
import base64
import collections
import datetime
import functools
import hashlib
import hmac
import http.client
import io
import itertools
import json
import os
import re
import sys
import urllib.parse
import urllib.request


class Altered(Exception):
    """The file is an export, but fails a check."""


class NoExport(Exception):
    """The file is not an export."""


class NoKeys(Exception):
    """The keys to trust cannot be read."""


class NoTasks(Exception):
    """The task file of Mission Deep Sea cannot be read."""


class NoReceipts(Exception):
    """The receipts cannot be read, are not genuine, or are all for other exports."""


class TooNew(Exception):
    """An entry may be valid, but uses an edition or rules that this script does not know."""


def require(condition, cause):
    if not condition:
        raise Altered(cause)


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


def canonical(value):
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def base64url(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def from_base64url(text, size):
    """Returns None unless the text is the one spelling of `size` bytes."""
    if not isinstance(text, str) or not re.fullmatch(r"[\w-]*", text, re.ASCII):
        return None
    if len(text) != len(base64url(bytes(size))):
        return None
    data = base64.urlsafe_b64decode(text + "==")
    return data if base64url(data) == text else None


def is_hex(text, size):
    return isinstance(text, str) and bool(re.fullmatch("[0-9a-f]{%d}" % (2 * size), text))


# Ed25519 (RFC 8032), on the curve -x² + y² = 1 + D x² y² over the integers mod P.
# A point is (X, Y, Z, T), where x = X/Z, y = Y/Z and xy = T/Z, so that adding needs no division.

P = 2**255 - 19
D = -121665 * pow(121666, -1, P) % P
ORDER = 2**252 + 27742317777372353535851937790883648493
ZERO = (0, 1, 1, 0)
BASE = (4 * pow(5, -1, P) % P).to_bytes(32, "little")


def add(one, other):
    (x1, y1, z1, t1), (x2, y2, z2, t2) = one, other
    a, b = (y1 - x1) * (y2 - x2) % P, (y1 + x1) * (y2 + x2) % P
    c, d = 2 * D * t1 * t2 % P, 2 * z1 * z2 % P
    e, f, g, h = b - a, d - c, d + c, b + a
    return e * f % P, g * h % P, f * g % P, e * h % P


def negated(point):
    x, y, z, t = point
    return -x, y, z, -t


def encode(point):
    """A point is written as its y, with the lowest bit of its x in the top bit."""
    x, y, z, _ = point
    inverse = pow(z, -1, P)
    return (y * inverse % P + x * inverse % P % 2 * 2**255).to_bytes(32, "little")


def decode(encoded):
    """Returns None if the bytes are not those of a point."""
    odd, y = divmod(int.from_bytes(encoded, "little"), 2**255)
    square = (y * y - 1) * pow(D * y * y + 1, -1, P) % P
    x = pow(square, (P + 3) // 8, P)
    if x * x % P != square:
        x = x * pow(2, (P - 1) // 4, P) % P
    if y >= P or x * x % P != square or (odd and not x):
        return None
    x = x if x % 2 == odd else P - x
    return x, y, 1, x * y % P


@functools.lru_cache(maxsize=32)
def is_key(encoded):
    """Anyone can sign for a point whose order divides 8, so it is no key."""
    point = decode(encoded)
    if point is None:
        return False
    for _ in range(3):
        point = add(point, point)
    return encode(point) != encode(ZERO)


@functools.lru_cache(maxsize=32)
def multiples_of(encoded):
    """Item j of row i is j * 16**i times the point. A game has few keys, so each gets a table."""
    rows, point = [], decode(encoded)
    for _ in range(64):
        *row, point = itertools.accumulate([point] * 16, add, initial=ZERO)
        rows.append(row)
    return rows


def times(n, encoded):
    terms = (row[n >> 4 * i & 15] for i, row in enumerate(multiples_of(encoded)))
    return functools.reduce(add, terms)


def is_signed(key, signature, statement):
    """Whether the 64 bytes are the key's signature of the statement's canonical JSON."""
    r, s = signature[:32], int.from_bytes(signature[32:], "little")
    if s >= ORDER or not is_key(key):
        return False
    digest = hashlib.sha512(r + key + canonical(statement).encode()).digest()
    k = int.from_bytes(digest, "little") % ORDER
    return encode(add(times(s, BASE), negated(times(k, key)))) == r


def is_signed_by_service(statement, signature):
    key = statement["publicKey"]
    if not is_hex(key, 32) or not is_hex(signature, 64):
        return False
    return is_signed(bytes.fromhex(key), bytes.fromhex(signature), statement)


# The fair deal.

DECK = [f"{suit}_{n}" for suit in ("PINK", "BLUE", "GREEN", "YELLOW") for n in range(1, 10)]
DECK += [f"ROCKET_{n}" for n in range(1, 5)]
CHALLENGE_DECK = [card for card in DECK if not card.startswith("GREEN") and card != "ROCKET_1"]


def key_of(seed, entropy):
    digests = sorted(hashlib.sha256(text.encode()).digest() for text in entropy)
    return hmac.digest(seed, b"key:" + b"".join(digests), "sha256")


def stream(key, label):
    for i in itertools.count():
        block = hmac.digest(key, f"{label}:{i}".encode(), "sha256")
        for at in range(0, 32, 4):
            yield int.from_bytes(block[at : at + 4], "big")


def below(words, n):
    return next(word for word in words if word < 2**32 - 2**32 % n) % n


def shuffled(words, cards):
    cards = list(cards)
    for i in range(len(cards) - 1, 0, -1):
        j = below(words, i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    return cards


def hands_of(words, deck, players):
    if players == 2:
        cards = shuffled(words, [card for card in deck if card != "ROCKET_4"])
        count = 14 if deck == DECK else 10
        jarvis, cards = [cards[:count]], ["ROCKET_4"] + cards[count:]
    else:
        jarvis, cards = [], shuffled(words, deck)
    first = below(words, players)
    hands = [cards[(seat - first) % players :: players] for seat in range(players)]
    return [sorted(hand, key=deck.index) for hand in hands] + jarvis


def colours_of(deck):
    return [card for card in deck if not card.startswith("ROCKET")]


def tasks_of(key, deck):
    return shuffled(stream(key, "tasks"), colours_of(deck))


def lots_of(key, seats):
    words = stream(key, "draw")
    return [below(words, 360360) for _ in range(seats)]


# The deal of Mission Deep Sea.

TASK_FILE = os.path.join(os.path.dirname(__file__), os.pardir, "docs", "deep-sea-tasks.json")
TASK_FIELDS = ("difficulty", "captainTask", "clashTogether", "clashApart", "redeal")
CAPTAIN = 0  # the captain's place
MAX_SHUFFLES = 1000  # Only a forged mission needs more, and it might never be satisfied.


def read_tasks(path):
    """Returns the rules version of a task file, and its tasks by key, in the file's order."""
    try:
        with open(path, "rb") as file:
            data = json.load(file)
        tasks = {task["key"]: {name: task[name] for name in TASK_FIELDS} for task in data["tasks"]}
        return data["rulesVersion"], tasks
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise NoTasks(f"name deep-sea-tasks.json with --tasks ({error!r})") from error


def rooms_of(assignment, count, seats):
    """The most tasks that each place can hold."""

    def drafting(places):
        return [max(1, len(range(place, count, places))) for place in range(places)]

    return {
        "DRAFT": drafting(seats),
        "DRAFT_HARDEST_FIRST": drafting(seats),
        "DRAFT_WITHOUT_COMMANDER": [0] + drafting(seats - 1),
        "FREE": [count] * seats,
        "TWO_VOLUNTEERS": [0, count - 1, count - 1],
    }.get(assignment, [0, count])


# A place's room that is left, and the groups of tasks that it could still take.
Place = collections.namedtuple("Place", "room open")


def place_of(room, groups):
    return Place(room, frozenset(group for group in groups if len(group) <= room))


def after_placing(group, at, places, rivals):
    filled = place_of(places[at].room - len(group), places[at].open - rivals[group])
    return places[:at] + [filled] + places[at + 1 :]


def components(links):
    """Splits the keys of `links` into the sets that are connected."""
    found = set()
    for item, others in links.items():
        joined = {each for each in found if each & others}
        found = (found - joined) | {frozenset({item}).union(*joined)}
    return found


def can_place(groups, places, rivals):
    """A plain backtracking search can take minutes for twenty tasks, so this one prunes."""
    tried = set()

    def search(left, places):
        if not left:
            return True
        places = [Place(place.room, place.open & left) for place in places]
        state = left, frozenset(collections.Counter(places).items())
        takers = {g: {at for at, place in enumerate(places) if g in place.open} for g in left}
        if state in tried or lacks_room(takers, places):
            return False
        tried.add(state)

        group = min(left, key=lambda g: (len(takers[g]), -len(rivals[g] & left), -len(g), min(g)))
        return any(
            search(left - {group}, after_placing(group, at, places, rivals)) for at in takers[group]
        )

    # Rivals that do not fit even without the other groups are the quickest to find.
    for part in [*components({group: rivals[group] & groups for group in groups}), groups]:
        tried.clear()
        if not search(frozenset(part), places):
            return False
    return True


def lacks_room(takers, places):
    """True if some places have too little room for the groups that fit nowhere else."""
    return any(
        sum(len(group) for group, ats in takers.items() if ats.issubset(some))
        > sum(places[at].room for at in some)
        for size in range(len(places) + 1)
        for some in itertools.combinations(range(len(places)), size)
    )


class DeepSea:
    """Draws tasks and deals hands for one table."""

    def __init__(self, tasks, players):
        self.tasks, self.players, self.seats = tasks, players, max(players, 3)

    def difficulty(self, task):
        return self.tasks[task]["difficulty"][self.seats - 3]

    def draw(self, key, mission):
        if "fixedTasks" in mission:
            return mission["fixedTasks"]
        words = stream(key, "tasks")
        for _ in range(MAX_SHUFFLES):
            drawn = self.draw_from(shuffled(words, self.tasks), mission)
            if drawn is not None:
                return drawn
        raise Altered("no draw of tasks fits the mission")

    def draw_from(self, deck, mission):
        """Returns None if the deck runs out."""
        unseen, drawn = iter(deck), []
        while (lacking := mission["difficulty"] - sum(map(self.difficulty, drawn))) > 0:
            drawn.append(next((t for t in unseen if self.difficulty(t) <= lacking), None))
            if drawn[-1] is None:
                return None
        while drawn and not self.is_playable(drawn, mission["assignment"]):
            old = max(self.awkward(drawn), key=deck.index, default=None)
            if old is None:
                return None
            new = next((t for t in unseen if self.difficulty(t) == self.difficulty(old)), None)
            if new is None:
                return None
            drawn[drawn.index(old)] = new
        return drawn

    def awkward(self, drawn):
        def is_awkward(task):
            clashes = task["clashTogether"] + task["clashApart"]
            return task["captainTask"] or any(other in drawn for other in clashes)

        return [task for task in drawn if is_awkward(self.tasks[task])]

    def is_playable(self, drawn, assignment):
        def linked(field):
            return {task: set(self.tasks[task][field]).intersection(drawn) for task in drawn}

        # The tasks of a group must be in one place, and no rival group can be there too.
        groups, together = components(linked("clashApart")), linked("clashTogether")
        rivals = {a: {b for b in groups if any(together[task] & b for task in a)} for a in groups}
        if any(group in rivals[group] for group in groups):
            return False

        ordinary = [task for task in drawn if not self.tasks[task]["captainTask"]]
        for_captain = {group for group in groups if group.issubset(ordinary)}
        rooms = rooms_of(assignment, len(drawn), self.seats)
        places = [place_of(rooms[0], for_captain)] + [place_of(room, groups) for room in rooms[1:]]
        if assignment != "DRAFT_HARDEST_FIRST":
            return can_place(groups, places, rivals)

        highest = max(map(self.difficulty, ordinary), default=None)
        return any(
            can_place(groups - {first}, after_placing(first, CAPTAIN, places, rivals), rivals)
            for first in places[CAPTAIN].open
            if highest in map(self.difficulty, first)
        )

    def hands(self, key, drawn):
        words = stream(key, "deal")
        sets = [set(cards) for task in drawn for cards in self.tasks[task]["redeal"]]
        for _ in range(MAX_SHUFFLES):
            hands = hands_of(words, DECK, self.players)
            if not any(cards.issubset(hand) for cards in sets for hand in hands):
                return hands
        raise Altered("no deal fits the tasks")


def terrain_of(key):
    card = colours_of(DECK)[below(stream(key, "terrain"), 36)]
    communication = ("NORMAL", "CURRENTS", "RAPTURE")[(int(card[-1]) - 1) // 3]
    return {"type": "TerrainDrawn", "card": card, "communication": communication}


class LostTasks:
    """Remembers the tasks that a later attempt may keep."""

    def __init__(self):
        self.started = None  # the AttemptStarted of the latest attempt
        self.drawn = []  # its tasks, unless it was won or called off
        self.by_mission = {}  # those of each mission's latest attempt for the logbook

    def to_keep(self, started):
        mission = started["mission"]
        if "fixedTasks" in mission:
            return mission["fixedTasks"]
        if not started["practice"]:
            return self.by_mission.get(mission["number"], [])
        before = self.started["mission"] if self.started else {}
        names = ("number", "difficulty", "assignment")
        return self.drawn if all(before.get(name) == mission[name] for name in names) else []

    def follow(self, events):
        for event in events:
            if event["type"] == "AttemptStarted":
                self.started, self.drawn = event, []
            elif event["type"] == "TasksDrawn":
                self.drawn = event["taskKeys"]
            elif event["type"] == "AttemptEnded" and event["outcome"]["reason"] == "CALLED_OFF":
                self.drawn = []
            elif event["type"] == "AttemptEnded":
                self.drawn = [] if event["outcome"]["won"] else self.drawn
                if not self.started["practice"]:
                    self.by_mission[self.started["mission"]["number"]] = self.drawn


# The clock of a real-time mission.


def time_of(body):
    readable = re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z", body["at"], re.ASCII)
    require(readable, "the entry's time cannot be read")
    return datetime.datetime.fromisoformat(body["at"][:-1])


class Clock:
    def __init__(self):
        self.seconds = None  # that the latest attempt's mission allows
        self.end = None  # while the clock runs

    def follow(self, body):
        command, events = body["command"]["type"], body["events"]
        is_up = self.end is not None and time_of(body) >= self.end
        require(not (command == "MakeMove" and is_up), "a move is made after the clock ran out")
        require(command != "RunOutOfTime" or is_up, "the time runs out before the clock's end")
        reasons = reasons_in(events)
        require((command == "RunOutOfTime") == ("TIME_UP" in reasons), "TIME_UP is out of place")

        for event in events:
            if event["type"] == "AttemptStarted":
                self.seconds = event["mission"].get("seconds")
            elif event["type"] == "AttemptEnded":
                self.end = None
            elif event["type"] == "PhaseStarted" and event["phase"] == "TRICKS" and self.seconds:
                self.end = self.end or time_of(body) + datetime.timedelta(seconds=self.seconds)


# The people at the table, and their take-backs.


class Crew:
    """Follows who is seated, who is the host, and whether the table allows take-backs."""

    def __init__(self):
        self.people = {}  # by seat, without the bots
        self.host = None  # a seat
        self.allows_take_backs = True

    def follow(self, command, events):
        if command["type"] in ("CreateGame", "SetPace"):
            self.set_pace(command, events)
        if command["type"] == "HandOverHosting":
            self.hand_over(command, events)
            return
        for event in events:
            if event["type"] == "PlayerJoined" and command["type"] != "AddBot":
                self.people[event["seat"]] = event["playerId"]
                self.host = event["seat"] if self.host is None else self.host
            elif event["type"] == "PlayerLeft":
                self.people.pop(event["seat"], None)
                self.host = None if self.host == event["seat"] else self.host
            elif event["type"] == "HostChanged":
                is_heir = self.host is None and event["seat"] in self.people
                require(is_heir, "the host changes, though no person inherits the hosting")
                self.host = event["seat"]

    def set_pace(self, command, events):
        pace = command.get("pace", {})
        due = [{"type": "PaceChanged", "pace": pace}] if pace else []
        require(of_type(events, "PaceChanged") == due, "the pace is not the one that was asked for")
        as_stored = pace.get("allowsTakeBacks", False) is False
        require(as_stored and pace.get("allowsFreeTalk", True) is True, "the pace cannot be")
        self.allows_take_backs = "allowsTakeBacks" not in pace

    def hand_over(self, command, events):
        seat, heir = command["seat"], command["toSeat"]
        require(seat is not None and seat == self.host, "the hand-over is not by the host")
        require(heir != seat and heir in self.people, "the hosting goes to no other person")
        due = [{"type": "HostChanged", "seat": heir}]
        require(events == due, "the new host is not the one that was named")
        self.host = heir


REQUEST_EVENTS = ("TakeBackAsked", "CallOffAsked", "TakeBackAnswered", "TakeBackWithdrawn")
GRANTS = ("TakenBack", "CalledOff")
POINTS_OF_NO_RETURN = ("JarvisTurnedUp", "TasksTurnedUp", "CardsPassed", "CardsDrawn")
MAX_REQUESTS = 10

# A move that can be taken back, and who made it.
Step = collections.namedtuple("Step", "slip player")

# `slip` is None for a call-off. `agreed` lists players' ids, the asker's first.
Request = collections.namedtuple("Request", "seat slip agreed")


class TakeBacks:
    """Judges the requests and answers of one attempt. Call it after `crew` has seen the entry."""

    def __init__(self, crew, clock):
        self.crew, self.clock = crew, clock
        self.steps, self.request, self.askers = [], None, []
        self.trick, self.is_led = None, False

    def follow(self, body):
        command, events = body["command"], body["events"]
        if command["type"] in ("AskTakeBack", "AnswerTakeBack"):
            is_seated = self.crew.people.get(command["seat"]) == body["actor"] is not None
            require(is_seated, "no seated person asks or answers")
            due = self.ask(command) if command["type"] == "AskTakeBack" else self.answer(command)
        else:
            due = self.after_departure(events)
        found = [event for event in events if event["type"] in REQUEST_EVENTS + GRANTS]
        require(found == due, "the take-back is not what the crew asked for and agreed to")

        if command["type"] == "MakeMove":
            self.note_move(body)
        for event in events:
            self.note_event(event)
        if self.request and not self.is_possible(self.request):
            self.request = None

    def ask(self, command):
        seat, kind = command["seat"], command["kind"]
        require(kind in ("TAKE_BACK", "CALL_OFF"), "the request's kind is unknown")
        obstacle = self.obstacle(kind == "CALL_OFF")
        require(not obstacle, obstacle)
        slip = self.last_slip(seat) if kind == "TAKE_BACK" else None
        require(slip or kind == "CALL_OFF", "there is nothing to take back")
        require(not self.request, "a request is open already")
        require(self.askers.count(seat) < MAX_REQUESTS, "the seat has asked too often")

        self.askers.append(seat)
        self.request = Request(seat, slip, [self.crew.people[seat]])
        if slip:
            return [{"type": "TakeBackAsked", "seat": seat, "slip": slip}] + self.grant()
        return [{"type": "CallOffAsked", "seat": seat}] + self.grant()

    def answer(self, command):
        seat, agree, request = command["seat"], command["agree"], self.request
        require(isinstance(agree, bool), "the answer is neither yes nor no")
        require(request, "no request is open")
        answered = {"type": "TakeBackAnswered", "seat": seat, "agree": agree}
        if not agree:
            self.request = None
            withdrawn = {"type": "TakeBackWithdrawn", "seat": seat}
            return [withdrawn if seat == request.seat else answered]

        require(self.crew.people[seat] not in request.agreed, "a player agrees twice")
        request.agreed.append(self.crew.people[seat])
        return [answered] + self.grant()

    def after_departure(self, events):
        if not self.request or not of_type(events, "PlayerLeft") or "CONCEDED" in reasons_in(events):
            return []
        return self.grant() if self.is_possible(self.request) else []

    def grant(self):
        """The event that grants the open request, if every seated person has agreed."""
        seat, slip, agreed = self.request
        if not set(agreed).issuperset(self.crew.people.values()):
            return []
        self.request = None
        if slip:
            return [{"type": "TakenBack", "seat": seat, "slip": slip}]
        return [{"type": "CalledOff", "seat": seat}]

    def obstacle(self, is_call_off):
        if not self.crew.allows_take_backs:
            return "the table forbids take-backs"
        if self.clock.end:
            return "a request comes while the clock runs"
        return "a call-off comes after the first lead" if is_call_off and self.is_led else None

    def is_possible(self, request):
        seat, slip, agreed = request
        if self.crew.people.get(seat) != agreed[0] or self.obstacle(slip is None):
            return False
        return slip is None or slip == self.last_slip(seat)

    def last_slip(self, seat):
        own = [step.slip for step in self.steps if step.player == self.crew.people[seat]]
        return own[-1] if own else None

    def note_move(self, body):
        seat, move = body["command"]["seat"], body["command"]["move"]
        if self.request and self.request.seat == seat:
            self.request = None
        given = of_type(body["events"], "TasksGiven")
        gives_tasks = given and move["type"] in ("CHOOSE_SEAT", "ANSWER")
        if gives_tasks or move["type"] in ("PLAY_CARD", "TAKE_TASK", "GIVE_TASK"):
            slip = {"fromVersion": body["version"], "trick": self.trick}
            slip.update(card=move.get("card"), taskKey=move.get("taskKey"))
            self.steps.append(Step(slip, self.crew.people.get(seat)))

    def note_event(self, event):
        if event["type"] in POINTS_OF_NO_RETURN:
            self.steps = []
        elif event["type"] == "PhaseStarted" and event["phase"] == "TRICKS":
            self.trick = 1
        elif event["type"] == "CardPlayed":
            self.is_led = True
        elif event["type"] == "TrickWon":
            self.trick = event["trick"] + 1
        elif event["type"] == "TakenBack":
            at = [step.slip for step in self.steps].index(event["slip"])
            self.trick = event["slip"]["trick"]
            del self.steps[at:]


# The cards on the table, which an order's signature depends on.

SUITS = ("PINK", "BLUE", "GREEN", "YELLOW", "ROCKET")
JARVIS = 2  # its seat, in a game of two


def suit_of(card):
    return card.partition("_")[0]


class Cards:
    """Follows the hands and tricks of attempts whose secrets are open."""

    def __init__(self, players, rules):
        self.has_jarvis, self.rockets_any_time = players == 2, rules["rocketsAnyTime"]
        self.standing = []  # the attempt's events that are not undone, each with its version

    def follow(self, version, events):
        for event in events:
            if event["type"] == "AttemptStarted":
                self.standing = []
            elif event["type"] == "TakenBack":
                undone = event["slip"]["fromVersion"]
                self.standing = [(at, each) for at, each in self.standing if at < undone]
            else:
                self.standing.append((version, event))

    def trick(self):
        """Returns the open trick's number, and the suit that was led, or None."""
        number, led = 1, None
        for _, event in self.standing:
            if event["type"] == "CardPlayed":
                led = led or suit_of(event["card"])
            elif event["type"] == "TrickWon":
                number, led = number + 1, None
        return number, led

    def has_voted(self, seat):
        votes = of_type([event for _, event in self.standing], "DistressVoted")
        return any(vote["seat"] == seat for vote in votes)

    def hands(self):
        """The cards by seat. For JARVIS, only those that lie face up."""
        hands = []
        for _, event in self.standing:
            if event["type"] == "CardsDealt":
                hands = [set(hand) for hand in event["hands"]]
                if self.has_jarvis:
                    hands[JARVIS] = set()
            elif event["type"] == "JarvisTurnedUp":
                hands[JARVIS].update(event["cards"])
            elif event["type"] == "CardPlayed":
                hands[event["seat"]].discard(event["card"])
            elif event["type"] in ("CardsPassed", "CardsDrawn"):
                self.exchange(hands, event)
        return hands

    def exchange(self, hands, event):
        is_draw = event["type"] == "CardsDrawn"
        step = 1 if is_draw or event["direction"] == "LEFT" else -1
        for giver, card in enumerate(event["cards"]):
            taker = (giver + step) % len(hands)
            hands[giver].discard(card)
            lies_face_down = is_draw and self.has_jarvis and taker == JARVIS
            if not lies_face_down:
                hands[taker].add(card)

    def is_forced(self, card):
        """Whether it is the only card that its holder can play now."""
        hand = next((hand for hand in self.hands() if card in hand), set())
        _, led = self.trick()
        playable = {each for each in hand if suit_of(each) == led} or hand
        if self.rockets_any_time:
            playable |= {each for each in hand if suit_of(each) == "ROCKET"}
        return playable == {card}


# The players' signatures.

MAX_LAG = 200  # entries from the one that a player had seen to their move
NEW_DECISIONS = ("PhaseStarted", "TrickWon", "TaskTaken", "TaskDrafted", "TaskHandedOut")
NEW_DECISIONS += ("DraftSkipped", "TaskOffered", "TakenBack", "AttemptEnded")
ORDER_KINDS = {"PLAY_CARD": "CARD", "COMMUNICATE": "COMMUNICATION", "VOTE_DISTRESS": "VOTE"}

MALFORMED = "the player's signature is malformed"
MISPLACED = "the player's signature was made for another point in the game"
WRONG = "the player's signature does not fit its move"


def commit(text):
    return base64url(hashlib.sha256(text.encode()).digest()[:16])


def leaf_of(salt, value):
    return commit(canonical({"salt": salt, "value": value}))


def root_from(leaf, index, count, path):
    """The root of a tree of `count` leaves, from the leaf at `index` and the path to it."""
    require(bool(path) == (count > 1), WRONG)
    if count == 1:
        return leaf
    half = (count + 1) // 2
    if index < half:
        return commit(root_from(leaf, index, half, path[1:]) + path[0])
    return commit(path[0] + root_from(leaf, index - half, count - half, path[1:]))


def is_path(path):
    return path and isinstance(path, list) and all(from_base64url(root, 16) for root in path)


def check_form(signed, is_order):
    forms = {
        "key": lambda key: from_base64url(key, 32) and is_key(from_base64url(key, 32)),
        "seen": lambda seen: type(seen) is int,
        "sig": lambda sig: from_base64url(sig, 64),
    }
    if is_order:
        forms["salt"] = lambda salt: is_hex(salt, 16)
        forms["path"] = is_path
        forms["outlasts"] = lambda outlasts: outlasts is True
    require(isinstance(signed, dict) and {"seen", "sig"} <= set(signed) <= set(forms), MALFORMED)
    require(all(forms[name](value) for name, value in signed.items()), MALFORMED)


class Moves:
    """The versions of the moves that one player or bot made in one seat."""

    def __init__(self):
        self.by_key = collections.defaultdict(lambda: {"PLAYER": [], "STANDING_ORDER": []})
        self.others = collections.defaultdict(list)  # by what the report calls them


class Signatures:
    """Checks each move's signature, and sorts the moves by who vouches for them."""

    def __init__(self, cards):
        self.cards = cards
        self.step = 0
        self.recent = collections.deque(maxlen=MAX_LAG)  # the latest entries, as a statement's `seen`
        self.present_keys = {}  # by seat
        self.moves = collections.defaultdict(Moves)  # by seat and player

        # The versions of the latest events that a signature must have seen.
        self.latest = collections.Counter()  # by the event's type
        self.joined = collections.Counter()  # by seat, like the next two
        self.communicated = collections.Counter()
        self.signed_by_hand = collections.Counter()

    def check(self, body, opened, holders, is_sealed):
        """Judges an entry by those before it, so call it before `follow`."""
        command, origin, version = opened["command"], body["origin"], body["version"]
        is_move = command["type"] == "MakeMove"
        may_be_signed = is_move and origin in ("PLAYER", "STANDING_ORDER")
        require(may_be_signed or "signed" not in command, "a signature is on no player's move")
        if not is_move:
            return

        moves = self.moves[command["seat"], holders.get(command["seat"])]
        has_lapsed = origin == "STANDING_ORDER" and not is_sealed and command.get("signed") is None
        if "signed" not in command or has_lapsed:
            name = {"BOT": "by a bot", "DEADLINE": "at a deadline"}.get(origin, "unsigned")
            moves.others[name].append(version)
        elif origin == "STANDING_ORDER" and is_sealed:
            moves.others["signed orders still sealed"].append(version)
        else:
            moves.by_key[self.signer_of(body, opened)][origin].append(version)

    def signer_of(self, body, opened):
        """Returns the key, if the signature holds."""
        is_order = body["origin"] == "STANDING_ORDER"
        command = opened["command"] if is_order else body["command"]
        seat, move, signed = command["seat"], command["move"], command["signed"]
        check_form(signed, is_order)
        key = signed.get("key", self.present_keys.get(seat))
        require(key, "the player's signature has no key, and its seat has none")
        require(self.joined[seat] <= signed["seen"] < body["version"], MISPLACED)

        terms = self.order_terms if is_order else self.move_terms
        statement = {"gameId": body["gameId"], "seat": seat, **terms(command, body["version"])}
        fits = is_signed(from_base64url(key, 32), from_base64url(signed["sig"], 64), statement)
        require(fits, WRONG)
        if move["type"] == "PLAY_CARD":
            played = [event["card"] for event in of_type(opened["events"], "CardPlayed")]
            require(played == [move["card"]], "another card is played than the one that was signed")

        if not is_order:
            self.present_keys[seat], self.signed_by_hand[seat] = key, body["version"]
        return key

    def move_terms(self, command, version):
        seen = self.seen(command["signed"], version, [self.signed_by_hand[command["seat"]]])
        require(seen["step"] == self.step, MISPLACED)
        return {"type": "move", "seen": seen, "move": command["move"]}

    def order_terms(self, command, version):
        seat, move, signed = command["seat"], command["move"], command["signed"]
        require(move["type"] in ORDER_KINDS, "no signed order can make this move")
        kind, outlasts = ORDER_KINDS[move["type"]], "outlasts" in signed
        seen = {"version": signed["seen"], "hash": None, "step": None}  # if it lasts the game
        terms = {"type": "order", "kind": kind, "seen": seen, "trick": None, "outlasts": outlasts}

        if "salt" not in signed:
            require(kind == "CARD" and "path" not in signed, WRONG)
            require(self.cards.is_forced(move["card"]), "the order's card was not forced")
            return {**terms, "kind": "FORCED_CARDS", "branches": None}

        index, count, since = 0, 1, [self.latest["TakenBack"]]
        if kind == "CARD":
            terms["trick"], led = self.cards.trick()
            index, count = (None, *SUITS).index(led), 1 + len(SUITS)
            if not outlasts:
                since += [at for other, at in self.communicated.items() if other != seat]
        elif kind == "COMMUNICATION":
            since.append(self.communicated[seat])
        if kind == "VOTE":
            require(not self.cards.has_voted(seat), MISPLACED)
        else:
            terms["seen"] = self.seen(signed, version, since)
        root = root_from(leaf_of(signed["salt"], move), index, count, signed.get("path", []))
        return {**terms, "branches": root}

    def seen(self, signed, version, since):
        """The statement's `seen`, which must not be before any of the versions in `since`."""
        oldest = max(version - MAX_LAG, self.latest["AttemptStarted"], *since)
        require(signed["seen"] >= oldest, MISPLACED)
        return self.recent[signed["seen"] - version]

    def follow(self, version, entry_hash, origin, events):
        is_queued = origin == "STANDING_ORDER" and of_type(events, "CardCommunicated")
        if is_queued or any(event["type"] in NEW_DECISIONS for event in events):
            self.step += 1
        self.recent.append({"version": version, "hash": entry_hash, "step": self.step})
        for event in events:
            self.latest[event["type"]] = version
            if event["type"] == "PlayerJoined":
                self.joined[event["seat"]] = version
                self.present_keys.pop(event["seat"], None)
            elif event["type"] == "CardCommunicated":
                self.communicated[event["seat"]] = version


# Receipts.

# `signer` is the client's note of its own key and seat, or None.
Receipt = collections.namedtuple("Receipt", "game_id version hash key signer")


def parse_receipt(text):
    line = json.loads(text)
    statement = {"type": "receipt", "body": line["body"], "publicKey": line["publicKey"]}
    if not is_signed_by_service(statement, line["signature"]):
        raise ValueError("its signature is not valid")
    body, signer = json.loads(line["body"]), line.get("signer")
    if signer and not (from_base64url(signer["publicKey"], 32) and type(signer["seat"]) is int):
        raise ValueError("its signer is malformed")
    return Receipt(body["gameId"], body["version"], sha256(line["body"]), line["publicKey"], signer)


def read_receipts(path):
    with open_file(path) as file:
        for number, text in lines_of(file):
            try:
                yield parse_receipt(text)
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
                raise NoReceipts(f"line {number} of {path} is no receipt ({error})") from error


class Receipts:
    """Holds one game's receipts against its entries, and learns whose keys they name."""

    def __init__(self, receipts, game_id, trusted):
        self.by_version = collections.defaultdict(list)  # those that have yet to meet their entry
        self.untrusted_keys = set()  # Their receipts prove nothing, since anyone can make a key.
        for receipt in receipts:
            if receipt.game_id == game_id and receipt.key in trusted:
                self.by_version[receipt.version].append(receipt)
            elif receipt.game_id == game_id:
                self.untrusted_keys.add(receipt.key)
        self.matched = 0
        self.own_keys = collections.defaultdict(set)  # by player

    def follow(self, version, entry_hash, people):
        for receipt in self.by_version.pop(version, []):
            require(receipt.hash == entry_hash, "a receipt shows that the log was rewritten")
            self.matched += 1
            if receipt.signer and receipt.signer["seat"] in people:
                self.own_keys[people[receipt.signer["seat"]]].add(receipt.signer["publicKey"])


# The log.


def unseal(value, openings, seals):
    """Returns `value` with each seal opened if it has an opening. Adds all seals to `seals`."""
    if isinstance(value, list):
        return [unseal(item, openings, seals) for item in value]
    if not isinstance(value, dict):
        return value
    if list(value) == ["sealed"]:
        seals.add(value["sealed"])
        return openings.get(value["sealed"], value)
    return {name: unseal(item, openings, seals) for name, item in value.items()}


def of_type(events, kind):
    return [event for event in events if event["type"] == kind]


def reasons_in(events):
    return [event["outcome"]["reason"] for event in of_type(events, "AttemptEnded")]


class Contest:
    """Holds a game's deals to its contest's seed, which the game opens when the contest closes."""

    def __init__(self, game_id, entered):
        self.terms, self.entry = entered["terms"], entered["entry"]
        due = "g_" + sha256(f"{self.terms['contestId']}:{self.entry}")[:24]
        require(game_id == due, "the game is no entry of the contest that it names")
        self.deals = []
        self.is_opened = False

    def key_of_deal(self, started, events):
        """Returns None while the deal's seed is sealed."""
        dealt = of_type(events, "ContestDealt")
        mission = started["mission"]["number"]
        number = 1 + sum(deal["mission"] == mission for deal in self.deals)
        is_next = [(deal["mission"], deal["number"]) for deal in dealt] == [(mission, number)]
        require(is_next and not started["chosenDeal"], "the deal is not the contest's next")
        self.deals += dealt
        seed = dealt[0]["dealSeed"]
        return key_of(bytes.fromhex(seed), []) if isinstance(seed, str) else None

    def open(self, text):
        seed = bytes.fromhex(text)
        fits = hashlib.sha256(seed).hexdigest() == self.terms["commitment"]
        require(fits, "the contest's seed does not match its commitment")
        for deal in self.deals:
            due = hmac.digest(seed, f"deal:{deal['mission']}:{deal['number']}".encode(), "sha256")
            require(deal["dealSeed"] == due.hex(), "a deal does not follow from the contest's seed")
        self.is_opened = True


class Log:
    """Checks entries in order, and keeps only the state that the current attempt needs."""

    def __init__(self, game_id, task_file, receipts):
        self.game_id, self.version, self.head = game_id, 0, None
        self.players = self.deck = None
        self.task_file = task_file
        self.deep_sea = self.rules_version = None  # set in a game of Mission Deep Sea
        self.lost_tasks, self.clock = LostTasks(), Clock()
        self.crew = Crew()
        self.cards = self.signatures = None  # from entry 1 on
        self.receipts = receipts
        self.take_backs = None  # of the latest attempt
        self.undoings = {"take-backs": 0, "take-backs still sealed": 0, "call-offs": 0}
        self.continues = None  # the entry of an earlier game whose logbook this one carries on
        self.contest = None
        self.bots = set()  # the seats that bots hold
        self.holders = {}  # the latest player in each seat
        self.handovers = []  # descriptions of seats that changed hands during an attempt
        self.attempts = 0
        self.commitment = None  # to the seed of the next shuffle
        self.seed = None  # its bytes, if it is opened
        self.entropy = {}  # for that seed, by player
        self.attempt = None  # while one runs: its kind of deal, and if any secret is open or sealed
        self.deals = {"with entropy": 0, "without entropy": 0, "chosen": 0, "still sealed": 0}

    def take(self, line):
        body = line["body"]
        require(body["format"] == 1, "the entry's format is unknown")
        require(body["gameId"] == self.game_id, "the entry is of another game")
        require(body["version"] == self.version + 1, f"found version {body['version']} instead")
        require(body["prev"] == self.head, "the entry does not chain to the one before")

        openings = {sha256(canonical(opening)): opening["value"] for opening in line["openings"]}
        seals = set()
        opened = unseal(body, openings, seals)
        events = opened["events"]
        require(len(openings) == len(line["openings"]), "an opening is repeated")
        require(seals.issuperset(openings), "an opening fits no seal")
        # A new seed belongs to a later attempt. Every other secret belongs to the current one.
        seals -= {event["seed"]["sealed"] for event in of_type(body["events"], "SeedCommitted")}

        created = of_type(events, "GameCreated")
        require(len(created) == (self.version == 0), "entry 1, and no other, creates the game")
        if created:
            self.create(opened["command"], created[0])
        self.follow_continuing(opened["command"], events)
        self.follow_contest(events)
        for event in of_type(events, "EntropyContributed"):
            require(event["commitment"] == self.commitment, "the entropy is for another seed")
            require(event["playerId"] not in self.entropy, "a player gave entropy twice")
            self.entropy[event["playerId"]] = event["value"]

        self.follow_bots(body, events)
        self.follow_seats(events)
        self.crew.follow(opened["command"], events)
        shuffles = self.start(opened["command"], events)
        self.clock.follow(opened)
        if self.deep_sea:
            self.lost_tasks.follow(events)
        commits = of_type(events, "SeedCommitted")
        require(len(commits) == bool(created or shuffles), "a commitment is missing or out of turn")
        if commits:
            require(events[-1] is commits[0], "the commitment does not end its entry")
            self.commit(commits[0])

        if seals:
            require(self.attempt, "there is a secret outside any attempt")
            self.attempt["open"] |= not seals.isdisjoint(openings)
            self.attempt["sealed"] |= not seals.issubset(openings)
        self.follow_take_backs(opened)
        entry_hash = sha256(canonical(body))
        self.follow_signatures(body, opened, entry_hash)
        self.receipts.follow(body["version"], entry_hash, self.crew.people)
        failed = [e for e in of_type(events, "ObjectiveDecided") if e["status"] == "FAILED"]
        closed = of_type(events, "GameClosed") or of_type(events, "ContestClosed")
        if self.attempt and (failed or closed or of_type(events, "TasksFailed")):
            require(of_type(events, "AttemptEnded"), "an attempt is over, and does not end")
        for _ in of_type(events, "AttemptEnded"):
            require(self.attempt, "an attempt ends that did not start")
            require(not self.attempt["sealed"], "an attempt ends here that lacks an opening")
            self.deals[self.attempt["kind"]] += 1
            self.attempt = None
        self.version, self.head = self.version + 1, entry_hash

    def create(self, command, event):
        edition = event.get("edition")
        require(command.get("edition") == edition, "the edition is not the one that was asked for")
        self.players = event["players"]
        require(self.players in range(2, 6), "a game has 2 to 5 players")
        self.deck = CHALLENGE_DECK if event["rules"]["challengeDeck"] else DECK
        if edition == "DEEP_SEA":
            self.rules_version, tasks = read_tasks(self.task_file)
            self.deep_sea = DeepSea(tasks, self.players)
        elif "edition" in event:
            require(isinstance(edition, str) and edition != "PLANET_NINE", "the edition cannot be")
            raise TooNew(f"its edition {edition!a} is unknown")
        self.cards = Cards(self.players, event["rules"])
        self.signatures = Signatures(self.cards)

    def follow_continuing(self, command, events):
        continued = of_type(events, "GameContinued")
        is_placed = self.version == 0 and continued == events[1:2]
        require(not continued or is_placed, "GameContinued is out of place")
        if self.version > 0 or not (continued or "continueFrom" in command):
            return

        named = command.get("continueFrom")
        is_asked = continued and continued[0]["from"] == named
        require(is_asked, "the game continues from another entry than was asked for")
        is_entry = (
            set(named) == {"gameId", "version", "hash"}
            and re.fullmatch("g_[0-9a-f]{24}", named["gameId"])
            and named["gameId"] != self.game_id
            and type(named["version"]) is int
            and named["version"] > 0
            and re.fullmatch("[0-9a-f]{64}", named["hash"])
        )
        require(is_entry, "the game continues from no entry of another game")
        self.continues = named

    def follow_contest(self, events):
        for event in of_type(events, "ContestEntered"):
            require(self.version == 0 and not self.contest, "ContestEntered is out of place")
            self.contest = Contest(self.game_id, event)
        is_contests = any(event["type"].startswith("Contest") for event in events)
        require(self.contest or not is_contests, "the game is in no contest")
        for event in of_type(events, "ContestSeedOpened"):
            self.contest.open(event["seed"])

    def follow_take_backs(self, body):
        events = body["events"]
        is_called_off = bool(of_type(events, "CalledOff"))
        require(is_called_off == ("CALLED_OFF" in reasons_in(events)), "CALLED_OFF is out of place")
        if of_type(events, "AttemptStarted"):
            self.take_backs = TakeBacks(self.crew, self.clock)

        if not self.attempt:
            asks = body["command"]["type"] in ("AskTakeBack", "AnswerTakeBack")
            holds = any(event["type"] in REQUEST_EVENTS + GRANTS for event in events)
            require(not asks and not holds, "no attempt is running, so nothing can be taken back")
        elif self.attempt["sealed"]:
            self.undoings["take-backs still sealed"] += len(of_type(events, "TakenBack"))
        else:
            self.take_backs.follow(body)
            self.undoings["take-backs"] += len(of_type(events, "TakenBack"))
            self.undoings["call-offs"] += is_called_off

    def follow_signatures(self, body, opened, entry_hash):
        is_sealed = bool(self.attempt) and self.attempt["sealed"]
        self.signatures.check(body, opened, self.holders, is_sealed)
        self.signatures.follow(body["version"], entry_hash, body["origin"], opened["events"])
        if self.attempt and not is_sealed:
            self.cards.follow(body["version"], opened["events"])

    def follow_bots(self, body, events):
        # JoinGame names the seat that a player is taking, which a bot may hold until then.
        by_bot = body["command"]["type"] != "JoinGame" and body["command"]["seat"] in self.bots
        require(by_bot == (body["origin"] == "BOT"), "the origin is at odds with who has the seat")
        self.bots -= {event["seat"] for event in of_type(events, "PlayerLeft")}
        if body["command"]["type"] == "AddBot":
            self.bots |= {event["seat"] for event in of_type(events, "PlayerJoined")}

    def follow_seats(self, events):
        running = bool(self.attempt)
        for event in events:
            if event["type"] == "AttemptStarted":
                running, self.attempts = True, self.attempts + 1
            elif event["type"] == "AttemptEnded":
                running = False
            elif event["type"] == "PlayerJoined":
                seat, new = event["seat"], event["playerId"]
                old, self.holders[seat] = self.holders.get(seat, new), new
                if running and old != new:
                    change = f"seat {seat!a} in attempt {self.attempts}, from {old!a} to {new!a}"
                    self.handovers.append(change)

    def commit(self, event):
        self.commitment, self.seed, self.entropy = event["commitment"], None, {}
        if isinstance(event["seed"], str):
            self.seed = bytes.fromhex(event["seed"])
            fits = len(self.seed) == 32 and hashlib.sha256(self.seed).hexdigest() == self.commitment
            require(fits, "the seed does not match its commitment")

    def start(self, command, events):
        """Starts the attempt that these events start, if any. Returns whether it uses the seed."""
        started = of_type(events, "AttemptStarted")
        require(len(started) == len(of_type(events, "CardsDealt")) <= 1, "an attempt has one deal")
        if not started:
            drawn = [e for e in events if e["type"] in ("TasksDrawn", "LotsCast", "TerrainDrawn")]
            require(not drawn, "tasks, lots or a terrain are drawn without a deal")
            return False
        require(not self.attempt, "an attempt starts before the last has ended")
        if self.deep_sea and started[0]["rulesVersion"] > self.rules_version:
            raise TooNew(f"it needs the task file of rules version {started[0]['rulesVersion']}")
        contest_key = self.contest and self.contest.key_of_deal(started[0], events)
        if started[0]["chosenDeal"]:
            self.attempt = {"kind": "chosen", "open": False, "sealed": False}
            return False
        kind = "with entropy" if self.entropy and not self.contest else "without entropy"
        self.attempt = {"kind": kind, "open": bool(self.seed), "sealed": not self.seed}
        if contest_key:
            self.check_deal(command, events, contest_key)
        elif self.seed and not self.contest:
            self.check_deal(command, events, key_of(self.seed, self.entropy.values()))
        return True

    def check_deal(self, command, events, key):
        if self.deep_sea:
            hands = self.deep_sea.hands(key, self.check_deep_sea_draws(command, events, key))
        else:
            hands = hands_of(stream(key, "deal"), self.deck, self.players)
        (dealt,) = of_type(events, "CardsDealt")
        require(dealt["hands"] == hands, "the hands do not follow from the seed")
        require("ROCKET_4" in hands[dealt["commander"]], "the commander does not hold rocket 4")
        if not self.deep_sea:
            self.check_planet_nine_draws(events, key, len(hands))

    def check_deep_sea_draws(self, command, events, key):
        """Returns the attempt's tasks."""
        (started,) = of_type(events, "AttemptStarted")
        mission = started["mission"]
        due = {"type": "TasksDrawn", "seatCount": self.deep_sea.seats}
        if command.get("keepTasks"):
            due.update(taskKeys=self.lost_tasks.to_keep(started), kept=True)
            require(due["taskKeys"], "there are no tasks to keep")
            cause = "the tasks are not the ones to keep"
        else:
            due.update(taskKeys=self.deep_sea.draw(key, mission))
            cause = "the tasks do not follow from the seed"
        require(of_type(events, "TasksDrawn") == ([due] if due["taskKeys"] else []), cause)

        terrain = [terrain_of(key)] if mission["communication"] == "UNFAMILIAR" else []
        cause = "the terrain does not follow from the seed"
        require(of_type(events, "TerrainDrawn") == terrain, cause)
        return due["taskKeys"]

    def check_planet_nine_draws(self, events, key, seats):
        for event in of_type(events, "TasksDrawn"):
            cards = [task["card"] for task in event["tasks"]]
            expected = tasks_of(key, self.deck)[: len(cards)]
            require(cards == expected, "the tasks do not follow from the seed")
        for event in of_type(events, "LotsCast"):
            expected = lots_of(key, seats)
            require(event["lots"] == expected, "the lots do not follow from the seed")

    def finish(self):
        require(not self.seed, "a seed is opened that is unused")
        if self.attempt:
            require(not self.attempt["open"], "a secret of a running attempt is opened")
            self.deals["still sealed"] += 1


# The export.


PADDING = " \t\n\v\f\xa0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff"
PADDING += "".join(map(chr, range(0x2000, 0x200B)))


def lines_of(file):
    """Yields the number and text of each line that is not empty."""
    encoding = json.detect_encoding(file.peek(4))
    # An invalid byte decodes to U+FFFD, so the digest catches it.
    for number, line in enumerate(io.TextIOWrapper(file, encoding, "replace"), 1):
        if text := line.strip(PADDING):
            yield number, text


def read_header(text):
    try:
        header = json.loads(text)
    except (ValueError, RecursionError):
        header = None
    if isinstance(header, dict) and header.get("type") == "crew-contest":
        raise NoExport("it is a whole contest, which only crew verify reads")
    if not isinstance(header, dict) or header.get("type") != "crew-export":
        raise NoExport("it does not start with the header of an export")
    if header.get("format") != 1:
        raise NoExport("its format is not 1")
    return header


def check_last_line(text, header, digest):
    line = json.loads(text)
    fields = {"type", "gameId", "version", "head", "digest", "publicKey", "signature"}
    require(set(line) == fields and canonical(line) == text, "the signature line is not canonical")
    require(line["gameId"] == header["gameId"], "the signature is for another game")
    require(line["digest"] == digest, "the lines are not those that were signed")
    signature = line.pop("signature")
    require(is_signed_by_service(line, signature), "the signature is not valid")
    return line["publicKey"]


def check_head(line, header, log):
    require(line["version"] == header["through"] == log.version > 0, "entries are missing or added")
    require(line["head"] == log.head, "the last entry is not the one that was signed")


def verify(file, task_file, receipts, trusted_for):
    """Returns the log that was read, the key that signed it, and the keys to trust for its game."""
    lines = lines_of(file)
    number, text = next(lines, (0, ""))
    header = read_header(text)
    game_id = header.get("gameId")
    trusted = trusted_for(game_id)
    log = Log(game_id, task_file, Receipts(receipts, game_id, trusted))
    digest, key = sha256(text), None
    # After such an entry only the digest is checked, to tell a newer export from an altered one.
    too_new = None
    try:
        for number, text in lines:
            require(not key, "a line follows the signature")
            line = json.loads(text)
            if line["type"] == "signature":
                if not too_new:
                    check_head(line, header, log)
                key = check_last_line(text, header, digest)
                continue
            require(line["type"] == "entry", "the line is no entry")
            digest = sha256(digest + text)
            try:
                if not too_new:
                    log.take(line)
            except TooNew as error:
                too_new = error
        require(key, "the file is cut short: it has no signature line")
        if too_new:
            raise too_new
        log.finish()
    except (NoTasks, TooNew):
        raise
    except Exception as error:  # A forged line can be of any shape.
        cause = error if isinstance(error, Altered) else f"the line is malformed ({error!r})"
        raise Altered(f"line {number}, after version {log.version}: {cause}") from error
    return log, key, trusted


# The keys to trust.

KEY_SET_PATH = "/.well-known/crew-keys.json"
HEX_KEY = "[0-9a-fA-F]{64}"
PIN_HELP = "the service's URL, its saved crew-keys.json, or a public key"


class NoRedirects(urllib.request.HTTPRedirectHandler):
    """A redirect would let a host that the user did not name choose the keys."""

    def redirect_request(self, *_):
        return None


def open_file(path):
    return sys.stdin.buffer if path == "-" else open(path, "rb")


def service_at(url):
    """Normalises a service's URL, which may be its base, its /graphql or its key set."""
    scheme, host, path, _, _ = urllib.parse.urlsplit(url)
    host = re.sub(":443$" if scheme == "https" else ":80$", "", host.lower())
    return f"{scheme}://{host}" + re.sub(f"(/graphql|{re.escape(KEY_SET_PATH)})?/*$", "", path)


def pinned_keys(pin):
    if re.fullmatch(HEX_KEY, pin.strip()):
        return {pin.strip().lower()}
    try:
        if re.match("https?://", pin.strip(), re.IGNORECASE):
            url = service_at(pin.strip()) + KEY_SET_PATH
            with urllib.request.build_opener(NoRedirects).open(url, timeout=30) as answer:
                text = answer.read(2**20)
        else:
            with open_file(pin) as file:
                text = "".join(line for _, line in lines_of(file))
        return {base64.urlsafe_b64decode(key["x"] + "=").hex() for key in json.loads(text)["keys"]}
    except (OSError, http.client.HTTPException, ValueError, LookupError, TypeError) as error:
        raise NoKeys(f"--key {pin} is no key, and leads to no key set ({error})") from error


def known_keys(game_id):
    """Returns the remembered keys of the game's service, and the revoked keys."""
    env = os.environ.get
    home = env("HOME") and os.path.join(env("HOME"), ".config")
    folder = env("XDG_CONFIG_HOME") or env("APPDATA") or home
    path = folder and os.path.join(folder, "crew", "known-keys")
    if not path or not os.path.exists(path):
        return set(), set()

    service = service_at(env("CREW_URL", "").strip() or "http://127.0.0.1:4000")
    keys, revoked = [], set()
    with open(path, "rb") as file:
        for number, text in lines_of(file):
            if line := re.fullmatch(rf"(?i)key\s+(https?:\S+)\s+({HEX_KEY})", text):
                keys.append((service_at(line[1]), line[2].lower()))
            elif line := re.fullmatch(r"(?i)game\s+(https?:\S+)\s+(\w+)", text):
                service = service_at(line[1]) if line[2] == game_id else service
            elif line := re.fullmatch(rf"(?i)revoked\s+({HEX_KEY})", text):
                revoked.add(line[1].lower())
            elif not text.startswith("#"):
                raise NoKeys(f"line {number} of {path} is no key, game or revoked key")
    return {key for url, key in keys if url == service}, revoked


def trusted_keys(pinned, game_id):
    """`pinned` is None if the user has given no --key."""
    known, revoked = known_keys(game_id)
    return (known if pinned is None else pinned) - revoked


# The report.


def is_confirmed(key, player, log, player_keys):
    return (player, key) in player_keys or key in log.receipts.own_keys[player]


def doubts_about(log, key, trusted, player_keys):
    """Yields a sentence for each key that has signed, and that the user does not trust."""
    advice = f"Anyone can make a key. To pin one, add --key with {PIN_HELP}."
    if key not in trusted:
        yield f"it is signed by {key}, which is no key that you trust.\n{advice}"
    for other in sorted(log.receipts.untrusted_keys):
        yield f"a receipt is signed by {other}, which is no key that you trust.\n{advice}"

    for (seat, player), moves in log.signatures.moves.items():
        for other, signed in moves.by_key.items():
            if log.receipts.own_keys[player] and not is_confirmed(other, player, log, player_keys):
                versions = listed(sorted(signed["PLAYER"] + signed["STANDING_ORDER"]))
                yield (
                    f"{other} has signed for {player!a} in seat {seat!a}, but their receipts do "
                    f"not name that key. Its moves: {versions}.\n"
                    "If it is their other device, add its receipts, or use --player-key ID=KEY."
                )


def listed(versions):
    return f"{len(versions)} (at {', '.join(map(str, versions))})"


def print_moves(log, player_keys):
    for (seat, player), moves in sorted(log.signatures.moves.items(), key=lambda m: str(m[0][0])):
        print(f"moves of seat {seat!a}, held by {player!a}:")
        for key, signed in moves.by_key.items():
            state = "confirmed" if is_confirmed(key, player, log, player_keys) else "unconfirmed"
            counts = f"{len(signed['PLAYER'])} by hand, {len(signed['STANDING_ORDER'])} by order"
            print(f"  signed by {key}, {state}: {counts}")
        for name, versions in moves.others.items():
            is_odd = name == "unsigned" and log.receipts.own_keys[player]
            print(f"  {name}{', THOUGH THEIR CLIENT SIGNS' if is_odd else ''}: {listed(versions)}")


def print_report(log, key, player_keys):
    print("Sound: the chain, openings, deals and signatures. Moves and scores were not judged.")
    print(f"edition: {'Mission Deep Sea' if log.deep_sea else 'Planet Nine'}")
    print(f"entries: {log.version}")
    print(f"head: {log.head}")
    print(f"key: {key}")
    for kind, count in log.deals.items():
        print(f"deals {kind}: {count}")
    for kind, count in log.undoings.items():
        print(f"{kind}: {count}")
    if log.continues:
        earlier = f"entry {log.continues['version']} of {log.continues['gameId']}"
        print(f"continues: {earlier}, whose logbook was not checked")
    if log.contest:
        seed = "gives these deals" if log.contest.is_opened else "is still sealed"
        contest_id = log.contest.terms["contestId"]
        print(f"contest: entry {log.contest.entry!a} of {contest_id!a}, whose seed {seed}")
    for change in log.handovers:
        print(f"changed hands: {change}")
    if log.receipts.matched:
        later = sum(map(len, log.receipts.by_version.values()))
        print(f"receipts that match: {log.receipts.matched}")
        print(f"receipts for later entries, which this export lacks: {later}")
    print_moves(log, player_keys)


def player_key(text):
    player, _, key = text.partition("=")
    if not from_base64url(key, 32):
        raise argparse.ArgumentTypeError("write the player's id, an equals sign and the key")
    return player, key


def parse_options(args):
    parser = argparse.ArgumentParser(description="Verifies a game's export.")
    repeated = functools.partial(parser.add_argument, action="append", default=[])
    parser.add_argument("file", help="the export, or - for standard input")
    parser.add_argument("--tasks", default=TASK_FILE, help="the task file of Mission Deep Sea")
    repeated("--key", help=PIN_HELP)
    repeated("--receipts", metavar="FILE", help="receipts that a player's client has kept")
    repeated("--player-key", metavar="ID=KEY", type=player_key, help="a key that a player gave you")
    options = parser.parse_args(args)
    if [options.file, *options.key, *options.receipts].count("-") > 1:
        parser.error("only one file can be standard input")
    return options


def main(args):
    options = parse_options(args)
    try:
        pinned = {key for pin in options.key for key in pinned_keys(pin)}
        trusted_for = functools.partial(trusted_keys, pinned if options.key else None)
        receipts = [receipt for path in options.receipts for receipt in read_receipts(path)]
        with open_file(options.file) as file:
            log, key, trusted = verify(file, options.tasks, receipts, trusted_for)
        doubts = list(doubts_about(log, key, trusted, options.player_key))
        if options.receipts and not log.receipts.matched and not doubts:
            raise NoReceipts("none of the receipts is for an entry of this export")
    except (NoExport, NoKeys, NoReceipts, NoTasks, TooNew, OSError, ValueError) as error:
        print(f"Cannot verify {options.file}: {error}", file=sys.stderr)
        return 2
    except Altered as error:
        print(f"Altered: {error}", file=sys.stderr)
        return 1

    for doubt in doubts:
        print(f"Untrusted: {doubt}", file=sys.stderr)
    if doubts:
        return 3
    print_report(log, key, options.player_key)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
