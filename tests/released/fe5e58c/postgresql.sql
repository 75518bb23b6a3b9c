--
-- PostgreSQL database dump
--

\restrict VX6g2gRf7HXMRgbsPhu0UbUh3v6YDmqEGpHKrynGEfjdtF8UrH2Alq9nY0wHV8g

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: alembic_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: api_tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.api_tokens (
    id integer NOT NULL,
    user_id integer NOT NULL,
    label text NOT NULL,
    digest text NOT NULL,
    created_at timestamp without time zone NOT NULL
);


--
-- Name: api_tokens_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.api_tokens_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: api_tokens_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.api_tokens_id_seq OWNED BY public.api_tokens.id;


--
-- Name: audit_log; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit_log (
    id integer NOT NULL,
    at timestamp without time zone NOT NULL,
    admin_id integer,
    act text NOT NULL,
    detail text NOT NULL,
    competition_id integer,
    user_id integer,
    bot_id integer,
    match_id integer
);


--
-- Name: audit_log_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.audit_log_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: audit_log_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.audit_log_id_seq OWNED BY public.audit_log.id;


--
-- Name: bots; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.bots (
    id integer NOT NULL,
    competition_id integer NOT NULL,
    owner_id integer,
    name text NOT NULL,
    name_key text NOT NULL,
    retired boolean NOT NULL,
    disabled boolean NOT NULL,
    created_at timestamp without time zone NOT NULL
);


--
-- Name: bots_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.bots_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: bots_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.bots_id_seq OWNED BY public.bots.id;


--
-- Name: competitions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.competitions (
    id integer NOT NULL,
    slug text NOT NULL,
    name text NOT NULL,
    created_at timestamp without time zone NOT NULL,
    variant text NOT NULL,
    players integer NOT NULL,
    target integer NOT NULL,
    deals integer,
    cpu_seconds double precision NOT NULL,
    memory_mb integer NOT NULL,
    games_per_match integer NOT NULL,
    quota_games integer NOT NULL,
    bots_per_user integer NOT NULL,
    uploads_per_day integer NOT NULL,
    opens_at timestamp without time zone,
    deadline timestamp without time zone,
    join_code text,
    paused boolean NOT NULL,
    changes integer NOT NULL,
    rated_changes integer NOT NULL,
    results_epoch integer NOT NULL
);


--
-- Name: competitions_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.competitions_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: competitions_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.competitions_id_seq OWNED BY public.competitions.id;


--
-- Name: counters; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.counters (
    name text NOT NULL,
    value bigint NOT NULL
);


--
-- Name: final_entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.final_entries (
    final_id integer NOT NULL,
    number integer NOT NULL,
    version_id integer NOT NULL,
    "position" integer,
    standing json,
    against json
);


--
-- Name: final_parts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.final_parts (
    match_id integer NOT NULL,
    final_id integer NOT NULL,
    table_number integer NOT NULL,
    open boolean NOT NULL,
    setbacks integer NOT NULL
);


--
-- Name: finals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.finals (
    id integer NOT NULL,
    competition_id integer NOT NULL,
    stage character varying(20) NOT NULL,
    hidden boolean NOT NULL,
    budget_hours double precision,
    games_per_match integer,
    seed integer NOT NULL,
    schedule_version integer NOT NULL,
    tables integer NOT NULL,
    next_table integer NOT NULL,
    revision integer NOT NULL,
    ordered_at timestamp without time zone NOT NULL,
    started_at timestamp without time zone,
    finished_at timestamp without time zone,
    published_at timestamp without time zone
);


--
-- Name: finals_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.finals_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: finals_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.finals_id_seq OWNED BY public.finals.id;


--
-- Name: head_to_head; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.head_to_head (
    version_id integer NOT NULL,
    rival_id integer NOT NULL,
    games integer NOT NULL,
    points double precision NOT NULL
);


--
-- Name: jobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.jobs (
    id integer NOT NULL,
    lane character varying(20) NOT NULL,
    match_id integer,
    version_id integer,
    needs_sandbox boolean NOT NULL,
    created_at timestamp without time zone NOT NULL,
    published_at timestamp without time zone,
    attempts integer NOT NULL,
    last_error text,
    not_before timestamp without time zone,
    lease text,
    lease_ends_at timestamp without time zone,
    started_at timestamp without time zone,
    worker text
);


--
-- Name: jobs_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.jobs_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: jobs_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.jobs_id_seq OWNED BY public.jobs.id;


--
-- Name: links; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.links (
    digest text NOT NULL,
    purpose character varying(20) NOT NULL,
    user_id integer,
    expires_at timestamp without time zone NOT NULL
);


--
-- Name: matches; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.matches (
    id integer NOT NULL,
    competition_id integer NOT NULL,
    kind character varying(20) NOT NULL,
    state character varying(20) NOT NULL,
    reason text,
    challenger_id integer,
    hidden boolean NOT NULL,
    planned_games integer NOT NULL,
    first_game integer NOT NULL,
    created_at timestamp without time zone NOT NULL,
    sequence integer,
    finished_at timestamp without time zone,
    games integer NOT NULL,
    seconds double precision NOT NULL,
    stopped_by integer,
    outcome json
);


--
-- Name: matches_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.matches_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: matches_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.matches_id_seq OWNED BY public.matches.id;


--
-- Name: members; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.members (
    competition_id integer NOT NULL,
    user_id integer NOT NULL,
    deadline timestamp without time zone
);


--
-- Name: rating_points; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rating_points (
    version_id integer NOT NULL,
    games integer NOT NULL,
    elo double precision NOT NULL,
    low double precision NOT NULL,
    high double precision NOT NULL,
    at timestamp without time zone NOT NULL
);


--
-- Name: ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ratings (
    version_id integer NOT NULL,
    elo double precision NOT NULL,
    low double precision NOT NULL,
    high double precision NOT NULL,
    games integer NOT NULL,
    clear_of_next boolean NOT NULL,
    milestones json NOT NULL
);


--
-- Name: replays; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.replays (
    match_id integer NOT NULL,
    data bytea NOT NULL
);


--
-- Name: reports; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reports (
    match_id integer NOT NULL,
    "position" integer NOT NULL,
    owner_id integer NOT NULL,
    data bytea NOT NULL
);


--
-- Name: roster_entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.roster_entries (
    competition_id integer NOT NULL,
    user_id integer NOT NULL,
    full_name text NOT NULL,
    student_id text NOT NULL,
    email text NOT NULL
);


--
-- Name: seats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seats (
    match_id integer NOT NULL,
    "position" integer NOT NULL,
    version_id integer NOT NULL,
    bot_id integer NOT NULL,
    sequence integer,
    tally json,
    cpu_seconds double precision NOT NULL,
    slept_seconds double precision NOT NULL,
    decisions integer NOT NULL,
    faults json,
    worst_game integer,
    worst_loss integer
);


--
-- Name: site_options; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.site_options (
    id integer NOT NULL,
    registration_open boolean NOT NULL,
    replay_days integer,
    pruned_through integer NOT NULL,
    address text
);


--
-- Name: site_options_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.site_options_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: site_options_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.site_options_id_seq OWNED BY public.site_options.id;


--
-- Name: sources; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sources (
    version_id integer NOT NULL,
    archive bytea NOT NULL
);


--
-- Name: submissions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.submissions (
    id integer NOT NULL,
    user_id integer NOT NULL,
    competition_id integer NOT NULL,
    version_id integer NOT NULL,
    received_at timestamp without time zone NOT NULL
);


--
-- Name: submissions_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.submissions_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: submissions_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.submissions_id_seq OWNED BY public.submissions.id;


--
-- Name: users; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.users (
    id integer NOT NULL,
    name text NOT NULL,
    name_key text,
    password_hash text,
    session_key text NOT NULL,
    admin boolean NOT NULL,
    disabled boolean NOT NULL,
    created_at timestamp without time zone NOT NULL,
    deleted_at timestamp without time zone
);


--
-- Name: users_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.users_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: users_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.users_id_seq OWNED BY public.users.id;


--
-- Name: versions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.versions (
    id integer NOT NULL,
    bot_id integer NOT NULL,
    number integer NOT NULL,
    digest text NOT NULL,
    class_name text,
    status character varying(20) NOT NULL,
    reason text,
    verdict json,
    created_at timestamp without time zone NOT NULL,
    submitted_at timestamp without time zone NOT NULL,
    games integer NOT NULL,
    cpu_seconds double precision NOT NULL,
    slept_seconds double precision NOT NULL,
    decisions bigint NOT NULL,
    tally json,
    faults_since_clean_match integer NOT NULL
);


--
-- Name: versions_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.versions_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: versions_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.versions_id_seq OWNED BY public.versions.id;


--
-- Name: workers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.workers (
    name text NOT NULL,
    lane character varying(20) NOT NULL,
    sandbox text,
    problem text,
    packages json NOT NULL,
    alive_until timestamp without time zone NOT NULL
);


--
-- Name: api_tokens id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.api_tokens ALTER COLUMN id SET DEFAULT nextval('public.api_tokens_id_seq'::regclass);


--
-- Name: audit_log id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_log ALTER COLUMN id SET DEFAULT nextval('public.audit_log_id_seq'::regclass);


--
-- Name: bots id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bots ALTER COLUMN id SET DEFAULT nextval('public.bots_id_seq'::regclass);


--
-- Name: competitions id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.competitions ALTER COLUMN id SET DEFAULT nextval('public.competitions_id_seq'::regclass);


--
-- Name: finals id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.finals ALTER COLUMN id SET DEFAULT nextval('public.finals_id_seq'::regclass);


--
-- Name: jobs id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs ALTER COLUMN id SET DEFAULT nextval('public.jobs_id_seq'::regclass);


--
-- Name: matches id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.matches ALTER COLUMN id SET DEFAULT nextval('public.matches_id_seq'::regclass);


--
-- Name: site_options id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.site_options ALTER COLUMN id SET DEFAULT nextval('public.site_options_id_seq'::regclass);


--
-- Name: submissions id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.submissions ALTER COLUMN id SET DEFAULT nextval('public.submissions_id_seq'::regclass);


--
-- Name: users id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users ALTER COLUMN id SET DEFAULT nextval('public.users_id_seq'::regclass);


--
-- Name: versions id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.versions ALTER COLUMN id SET DEFAULT nextval('public.versions_id_seq'::regclass);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.alembic_version (version_num) FROM stdin;
0001
\.


--
-- Data for Name: api_tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.api_tokens (id, user_id, label, digest, created_at) FROM stdin;
1	1	laptop	f6857e9e60f0a29b76601a1b6b3ace4df2123f499c975e8a11028874f990ab1e	2026-12-25 13:54:35.673233
2	2	laptop	ec377c19fe95605969419215f9455ef621dfcf831c32485e106ec69ec8a5abef	2026-12-25 13:54:37.833412
3	3	laptop	74ab57a1d193de8f86db987780c48049fdfd9c0a4d0d9177458a40ac59651d68	2026-12-25 13:54:38.757281
4	4	laptop	9ab8b8de08461ec465ccbe501b5bcd4e3bcaf103c2c27af82d979e55968a57d8	2026-12-25 13:54:39.943697
5	6	laptop	45585b89ef9432279647414775b148013ececd3e42e946ff49d2acce17331291	2026-12-25 13:54:40.836127
6	7	laptop	51957e1004c49a9f269fdd52d7ad4ac33314e583811f7c7d5c324513706ac729	2026-12-25 13:54:41.622364
7	7	desktop	de93ee7e3dc51b346736420aed75f1d278c8c016b3004653fc3f13a9454e41b9	2026-12-25 13:54:42.1611
\.


--
-- Data for Name: audit_log; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit_log (id, at, admin_id, act, detail, competition_id, user_id, bot_id, match_id) FROM stdin;
1	2026-12-25 13:54:09.750306	\N	edit competition	deals: 1, games_per_match: 6, quota_games: 12, cpu_seconds: 0.1	1	\N	\N	\N
2	2026-12-25 13:54:10.933051	\N	create competition	deals: 1, games_per_match: 6, quota_games: 6, cpu_seconds: 0.1, bots_per_user: 1, deadline: 2099-03-14T18:00:00+00:00, private: True	2	\N	\N	\N
3	2026-12-25 13:54:35.985913	\N	promote		\N	1	\N	\N
4	2026-12-25 13:54:36.280948	\N	import roster	people: 4, new accounts: 4	2	\N	\N	\N
5	2026-12-25 13:55:40.850232	\N	void match	The projector fell over (played again as match 21)	1	\N	\N	6
6	2026-12-25 13:56:01.3125	\N	edit competition	deadline: 2026-12-25T13:56:01+00:00	2	\N	\N	\N
7	2026-12-25 13:56:01.403575	\N	extend deadline	until 2026-12-25T13:56:01+00:00	2	3	\N	\N
8	2026-12-25 13:56:01.501514	\N	order final	games: 5, hidden: True	2	\N	\N	\N
9	2026-12-25 13:57:12.486773	\N	publish final		2	\N	\N	\N
10	2026-12-25 13:57:13.307787	\N	close registration		\N	\N	\N	\N
\.


--
-- Data for Name: bots; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.bots (id, competition_id, owner_id, name, name_key, retired, disabled, created_at) FROM stdin;
1	1	\N	random	random	f	f	2026-12-25 13:54:08.032655
2	1	\N	lowest	lowest	f	f	2026-12-25 13:54:08.15404
3	1	\N	greedy	greedy	f	f	2026-12-25 13:54:08.274971
4	1	\N	counting	counting	f	f	2026-12-25 13:54:08.419149
5	1	\N	montecarlo	montecarlo	f	f	2026-12-25 13:54:08.506042
6	2	\N	random	random	f	f	2026-12-25 13:54:10.438874
7	2	\N	lowest	lowest	f	f	2026-12-25 13:54:10.565381
8	2	\N	greedy	greedy	f	f	2026-12-25 13:54:10.657808
9	2	\N	counting	counting	f	f	2026-12-25 13:54:10.780237
10	2	\N	montecarlo	montecarlo	f	f	2026-12-25 13:54:10.866513
11	1	7	steady	steady	f	f	2026-12-25 13:54:42.310162
12	1	7	shaky	shaky	f	f	2026-12-25 13:54:50.333036
13	1	2	thinker	thinker	f	f	2026-12-25 13:54:51.160412
14	1	3	old hat	old hat	t	f	2026-12-25 13:54:52.000978
15	2	2	engine	engine	f	f	2026-12-25 13:55:40.962876
16	2	3	bombe	bombe	f	f	2026-12-25 13:55:42.257158
17	2	4	=señor	=señor	f	f	2026-12-25 13:55:42.661731
18	2	6	typo	typo	f	f	2026-12-25 13:55:43.147278
\.


--
-- Data for Name: competitions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.competitions (id, slug, name, created_at, variant, players, target, deals, cpu_seconds, memory_mb, games_per_match, quota_games, bots_per_user, uploads_per_day, opens_at, deadline, join_code, paused, changes, rated_changes, results_epoch) FROM stdin;
1	open	Open ladder	2026-12-25 13:54:07.862284	classic	4	66	1	0.1	512	6	12	5	30	\N	\N	\N	f	31	31	2
2	spring	Spring cup	2026-12-25 13:54:10.34303	classic	4	66	1	0.1	512	6	6	1	30	\N	2026-12-25 13:56:01.25044	AMPY-FAA3-AXXY	f	19	19	0
\.


--
-- Data for Name: counters; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.counters (name, value) FROM stdin;
faults.crash	40
matches	97
games	487
sequence	97
seen.scheduler	1798207034
seen.broker	1798207034
\.


--
-- Data for Name: final_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.final_entries (final_id, number, version_id, "position", standing, against) FROM stdin;
1	0	6	8	{"rank": 8, "rating": {"elo": 1000.0, "low": 959.34, "high": 1040.66, "games": 175}, "tally": {"games": 175, "deals": 175, "wins": 15, "bullheads": 3445, "sixth_card": 1830, "too_low": 1615, "bullheads_squared": 82985, "bullheads_times_deals": 3445, "deals_squared": 175, "by_turn": [32, 146, 339, 453, 488, 494, 462, 438, 345, 248], "faults": {}}, "beats": [], "clear_of_next": false}	[[75, 11.0], [75, 9.0], [75, 14.5], [75, 19.0], [75, 16.0], [75, 29.0], [75, 42.0], null]
1	1	7	6	{"rank": 6, "rating": {"elo": 1049.36, "low": 1011.03, "high": 1087.69, "games": 175}, "tally": {"games": 175, "deals": 175, "wins": 26, "bullheads": 3075, "sixth_card": 2750, "too_low": 325, "bullheads_squared": 69731, "bullheads_times_deals": 3075, "deals_squared": 175, "by_turn": [99, 59, 272, 315, 294, 356, 350, 309, 583, 438], "faults": {}}, "beats": [], "clear_of_next": false}	[[75, 14.0], [75, 15.0], [75, 13.0], [75, 24.5], [75, 23.0], null, [75, 39.0], [75, 46.0]]
1	2	8	2	{"rank": 2, "rating": {"elo": 1291.9, "low": 1248.03, "high": 1335.78, "games": 175}, "tally": {"games": 175, "deals": 175, "wins": 77, "bullheads": 1411, "sixth_card": 956, "too_low": 455, "bullheads_squared": 20565, "bullheads_times_deals": 1411, "deals_squared": 175, "by_turn": [0, 25, 38, 131, 143, 187, 171, 262, 238, 216], "faults": {}}, "beats": ["lowest", "random"], "clear_of_next": false}	[[75, 35.0], null, [75, 39.0], [75, 51.0], [75, 46.5], [75, 60.0], [75, 60.0], [75, 66.0]]
1	3	9	1	{"rank": 1, "rating": {"elo": 1304.72, "low": 1262.65, "high": 1346.79, "games": 175}, "tally": {"games": 175, "deals": 175, "wins": 80, "bullheads": 1447, "sixth_card": 797, "too_low": 650, "bullheads_squared": 23711, "bullheads_times_deals": 1447, "deals_squared": 175, "by_turn": [0, 1, 57, 114, 62, 125, 224, 246, 263, 355], "faults": {}}, "beats": ["lowest", "random"], "clear_of_next": false}	[null, [75, 40.0], [75, 36.0], [75, 40.5], [75, 60.5], [75, 61.0], [75, 64.5], [75, 64.0]]
1	4	10	3	{"rank": 2, "rating": {"elo": 1291.9, "low": 1254.11, "high": 1329.69, "games": 175}, "tally": {"games": 175, "deals": 175, "wins": 74, "bullheads": 1409, "sixth_card": 662, "too_low": 747, "bullheads_squared": 18619, "bullheads_times_deals": 1409, "deals_squared": 175, "by_turn": [20, 57, 122, 229, 144, 215, 145, 132, 174, 171], "faults": {}}, "beats": ["lowest", "random"], "clear_of_next": true}	[[75, 39.0], [75, 36.0], null, [75, 50.0], [75, 56.5], [75, 62.0], [75, 53.5], [75, 60.5]]
1	5	18	4	{"rank": 4, "rating": {"elo": 1187.78, "low": 1148.94, "high": 1226.63, "games": 175}, "tally": {"games": 175, "deals": 175, "wins": 41, "bullheads": 1962, "sixth_card": 581, "too_low": 1381, "bullheads_squared": 29832, "bullheads_times_deals": 1962, "deals_squared": 175, "by_turn": [0, 71, 238, 268, 94, 159, 219, 268, 297, 348], "faults": {}}, "beats": ["lowest", "random"], "clear_of_next": false}	[[75, 34.5], [75, 24.0], [75, 25.0], null, [75, 41.0], [75, 50.5], [75, 48.5], [75, 56.0]]
1	6	19	7	{"rank": 7, "rating": {"elo": 1036.67, "low": 994.48, "high": 1078.86, "games": 175}, "tally": {"games": 175, "deals": 175, "wins": 20, "bullheads": 2797, "sixth_card": 2432, "too_low": 365, "bullheads_squared": 58415, "bullheads_times_deals": 2797, "deals_squared": 175, "by_turn": [100, 61, 188, 236, 293, 313, 315, 393, 433, 465], "faults": {"crash": 35}}, "beats": [], "clear_of_next": false}	[[75, 10.5], [75, 15.0], [75, 21.5], [75, 26.5], [75, 23.0], [75, 36.0], null, [75, 33.0]]
1	7	20	5	{"rank": 5, "rating": {"elo": 1160.71, "low": 1125.0, "high": 1196.43, "games": 175}, "tally": {"games": 175, "deals": 175, "wins": 37, "bullheads": 2266, "sixth_card": 1915, "too_low": 351, "bullheads_squared": 42568, "bullheads_times_deals": 2266, "deals_squared": 175, "by_turn": [0, 67, 219, 222, 230, 221, 345, 273, 376, 313], "faults": {}}, "beats": ["lowest", "random"], "clear_of_next": true}	[[75, 14.5], [75, 28.5], [75, 18.5], [75, 34.0], null, [75, 52.0], [75, 52.0], [75, 59.0]]
\.


--
-- Data for Name: final_parts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.final_parts (match_id, final_id, table_number, open, setbacks) FROM stdin;
29	1	0	f	0
30	1	1	f	0
31	1	2	f	0
33	1	4	f	0
32	1	3	f	0
34	1	5	f	0
35	1	6	f	0
36	1	7	f	0
37	1	8	f	0
38	1	9	f	0
39	1	10	f	0
41	1	12	f	0
40	1	11	f	0
42	1	13	f	0
43	1	14	f	0
44	1	15	f	0
46	1	17	f	0
45	1	16	f	0
47	1	18	f	0
49	1	20	f	0
50	1	21	f	0
48	1	19	f	0
51	1	22	f	0
53	1	24	f	0
54	1	25	f	0
52	1	23	f	0
55	1	26	f	0
56	1	27	f	0
58	1	29	f	0
59	1	30	f	0
57	1	28	f	0
60	1	31	f	0
61	1	32	f	0
62	1	33	f	0
63	1	34	f	0
64	1	35	f	0
66	1	37	f	0
65	1	36	f	0
68	1	39	f	0
67	1	38	f	0
69	1	40	f	0
70	1	41	f	0
72	1	43	f	0
71	1	42	f	0
73	1	44	f	0
74	1	45	f	0
75	1	46	f	0
76	1	47	f	0
77	1	48	f	0
78	1	49	f	0
79	1	50	f	0
80	1	51	f	0
81	1	52	f	0
82	1	53	f	0
83	1	54	f	0
84	1	55	f	0
85	1	56	f	0
87	1	58	f	0
86	1	57	f	0
88	1	59	f	0
90	1	61	f	0
89	1	60	f	0
91	1	62	f	0
92	1	63	f	0
93	1	64	f	0
94	1	65	f	0
95	1	66	f	0
96	1	67	f	0
97	1	68	f	0
98	1	69	f	0
\.


--
-- Data for Name: finals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.finals (id, competition_id, stage, hidden, budget_hours, games_per_match, seed, schedule_version, tables, next_table, revision, ordered_at, started_at, finished_at, published_at) FROM stdin;
1	2	published	t	\N	5	1402027624	1	70	70	0	2026-12-25 13:56:01.504307	2026-12-25 13:56:06.58388	2026-12-25 13:57:11.139746	2026-12-25 13:57:12.472122
\.


--
-- Data for Name: head_to_head; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.head_to_head (version_id, rival_id, games, points) FROM stdin;
14	4	10	1
4	14	10	9
16	2	10	7
2	16	10	3
14	12	12	4
12	14	12	8
2	1	30	13.5
1	2	30	16.5
4	12	16	13
12	4	16	3
10	6	6	6
6	10	6	0
16	4	10	6.5
4	16	10	3.5
19	7	10	6
7	19	10	4
19	10	12	1
10	19	12	11
5	4	22	11.5
4	5	22	10.5
18	7	10	5.5
7	18	10	4.5
10	8	9	6
8	10	9	3
18	6	4	3
6	18	4	1
8	7	17	11
7	8	17	6
12	1	10	4.5
1	12	10	5.5
4	2	34	28.5
2	4	34	5.5
15	5	6	0
5	15	6	6
4	3	22	12
3	4	22	10
15	16	6	1
16	15	6	5
5	2	12	10
2	5	12	2
5	16	24	13.5
16	5	24	10.5
5	1	28	20
1	5	28	8
16	1	24	17
1	16	24	7
4	1	30	25
1	4	30	5
19	9	6	2.5
9	19	6	3.5
12	16	6	2
16	12	6	4
12	5	6	1
5	12	6	5
7	9	17	5
9	7	17	12
16	3	16	6
3	16	16	10
5	3	16	5.5
3	5	16	10.5
14	2	10	5
2	14	10	5
14	3	10	2.5
3	14	10	7.5
12	2	16	7
2	12	16	9
12	3	12	3
3	12	12	9
19	18	6	2
18	19	6	4
14	1	6	3
1	14	6	3
14	5	6	1.5
5	14	6	4.5
14	16	6	1.5
16	14	6	4.5
19	6	4	3
6	19	4	1
19	8	4	1
8	19	4	3
15	14	6	3
14	15	6	3
15	4	6	4
4	15	6	2
15	12	6	3
12	15	6	3
7	6	18	10.5
6	7	18	7.5
10	9	15	12
9	10	15	3
10	18	12	11
18	10	12	1
9	18	10	5.5
18	9	10	4.5
20	19	6	3
19	20	6	3
15	3	4	2
3	15	4	2
15	2	4	4
2	15	4	0
15	1	10	7
1	15	10	3
3	2	34	26.5
2	3	34	7.5
3	1	18	14
1	3	18	4
7	10	21	5
10	7	21	16
20	7	6	5
7	20	6	1
20	8	4	2
8	20	4	2
20	6	4	3
6	20	4	1
20	9	4	1.5
9	20	4	2.5
8	6	12	12
6	8	12	0
8	9	11	5
9	8	11	6
6	9	18	1
9	6	18	17
18	8	6	1
8	18	6	5
20	10	6	1
10	20	6	5
\.


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.jobs (id, lane, match_id, version_id, needs_sandbox, created_at, published_at, attempts, last_error, not_before, lease, lease_ends_at, started_at, worker) FROM stdin;
\.


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.links (digest, purpose, user_id, expires_at) FROM stdin;
15e17519ba04f5891ae0ed2d2f164aa68d8f2f67e52c77733e92661756487196	password	5	2027-01-24 13:54:36.2686
\.


--
-- Data for Name: matches; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.matches (id, competition_id, kind, state, reason, challenger_id, hidden, planned_games, first_game, created_at, sequence, finished_at, games, seconds, stopped_by, outcome) FROM stdin;
1	1	debut	finished	\N	\N	f	4	0	2026-12-25 13:54:54.498888	1	2026-12-25 13:54:56.772235	4	0.4317632990000675	\N	[[1, 4, 3, 2], [1.0, 1.0, 3.0, 2.0, 3.0, 3.5]]
2	1	debut	finished	\N	\N	f	4	0	2026-12-25 13:54:54.509432	2	2026-12-25 13:54:57.846768	4	0.8163276610000594	\N	[[5, 4, 3, 1], [3.5, 3.0, 4.0, 2.0, 3.0, 3.0]]
3	1	debut	finished	\N	\N	f	4	0	2026-12-25 13:54:54.517144	3	2026-12-25 13:54:58.270428	4	0.2706806260000576	\N	[[16, 3, 4, 2], [1.0, 3.0, 3.0, 2.0, 4.0, 3.0]]
4	1	debut	finished	\N	\N	f	4	0	2026-12-25 13:54:54.525872	4	2026-12-25 13:54:58.864873	4	0.4071426139998948	\N	[[12, 4, 1, 2], [1.0, 2.0, 3.0, 4.0, 3.5, 1.0]]
5	1	debut	finished	\N	\N	f	4	0	2026-12-25 13:54:54.543661	5	2026-12-25 13:54:59.507731	4	0.2733181930000228	\N	[[14, 2, 4, 3], [2.5, 0.0, 1.5, 0.0, 1.0, 4.0]]
7	2	debut	finished	\N	\N	f	4	0	2026-12-25 13:54:54.569844	7	2026-12-25 13:55:00.900854	4	0.46794755699988855	\N	[[6, 7, 9, 8], [2.0, 0.0, 0.0, 1.0, 0.0, 2.0]]
8	2	debut	finished	\N	\N	f	4	0	2026-12-25 13:54:54.582527	8	2026-12-25 13:55:04.313202	3	2.702063505000069	\N	[[10, 7, 9, 8], [1.0, 2.0, 3.0, 2.0, 3.0, 2.0]]
9	1	ladder	finished	\N	\N	f	6	0	2026-12-25 13:54:58.217935	9	2026-12-25 13:55:14.692649	6	13.643818871000121	\N	[[5, 2, 4, 3], [5.0, 4.0, 0.5, 2.0, 1.0, 2.0]]
10	1	ladder	finished	\N	\N	f	6	0	2026-12-25 13:54:58.245433	10	2026-12-25 13:55:16.533704	6	13.35875183600001	\N	[[5, 1, 2, 4], [5.0, 5.0, 2.0, 4.0, 0.0, 1.0]]
12	1	ladder	finished	\N	\N	f	6	0	2026-12-25 13:54:58.624314	11	2026-12-25 13:55:21.172623	6	3.097950760999993	\N	[[16, 3, 2, 1], [3.0, 4.0, 3.0, 4.0, 6.0, 3.5]]
11	1	ladder	finished	\N	\N	f	6	0	2026-12-25 13:54:58.598802	12	2026-12-25 13:55:25.815075	6	8.792633830000113	\N	[[16, 1, 5, 4], [5.0, 4.0, 3.5, 4.0, 2.0, 2.0]]
14	1	ladder	finished	\N	\N	f	6	0	2026-12-25 13:54:59.03786	13	2026-12-25 13:55:27.81142	6	0.8017871639999612	\N	[[12, 4, 2, 1], [0.0, 2.0, 2.5, 6.0, 5.0, 3.0]]
13	1	ladder	finished	\N	\N	f	6	0	2026-12-25 13:54:59.021506	14	2026-12-25 13:55:28.128054	6	5.203555121999898	\N	[[12, 16, 5, 3], [2.0, 1.0, 1.0, 1.5, 2.0, 2.0]]
16	1	ladder	finished	\N	\N	f	6	0	2026-12-25 13:54:59.645525	15	2026-12-25 13:55:29.209601	6	0.9269572549999339	\N	[[14, 12, 2, 3], [2.0, 2.5, 1.0, 2.0, 2.0, 1.0]]
15	1	ladder	finished	\N	\N	f	6	0	2026-12-25 13:54:59.624396	16	2026-12-25 13:55:30.746646	6	2.396922717000052	\N	[[14, 1, 5, 16], [3.0, 1.5, 1.5, 1.0, 2.0, 2.5]]
18	1	ladder	finished	\N	\N	f	6	0	2026-12-25 13:55:16.911231	17	2026-12-25 13:55:31.989818	6	0.8595134649999636	\N	[[15, 14, 4, 12], [3.0, 4.0, 3.0, 1.0, 2.0, 4.0]]
17	2	ladder	finished	\N	\N	f	6	0	2026-12-25 13:55:16.88698	18	2026-12-25 13:55:32.219793	6	1.6661848310000096	\N	[[10, 6, 7, 9], [6.0, 6.0, 4.0, 2.5, 0.0, 0.0]]
19	1	ladder	finished	\N	\N	f	6	0	2026-12-25 13:55:16.927924	19	2026-12-25 13:55:34.402523	6	2.1236467020000873	\N	[[15, 5, 16, 1], [0.0, 1.0, 3.0, 4.5, 4.0, 5.0]]
6	1	debut	void	The projector fell over	\N	f	4	0	2026-12-25 13:54:54.553603	6	2026-12-25 13:55:00.216563	4	0.36392598099996576	\N	[[15, 3, 2, 1], [1.5, 4.0, 3.0, 3.0, 3.0, 1.0]]
21	1	debut	finished	\N	\N	f	4	0	2026-12-25 13:55:40.828194	20	2026-12-25 13:55:41.78858	4	0.22641205499985517	\N	[[15, 3, 2, 1], [2.0, 4.0, 4.0, 2.0, 2.0, 1.0]]
22	2	debut	cancelled	One of its bots was retired.	\N	f	4	0	2026-12-25 13:55:41.561108	\N	\N	0	0	\N	\N
23	2	debut	finished	\N	\N	f	4	0	2026-12-25 13:55:42.141275	21	2026-12-25 13:55:42.753028	4	0.2998592930000541	\N	[[18, 7, 6, 9], [2.0, 3.0, 1.0, 4.0, 2.0, 0.0]]
24	2	debut	finished	\N	\N	f	4	0	2026-12-25 13:55:42.448036	22	2026-12-25 13:55:43.171222	4	0.20414124900003117	\N	[[19, 7, 6, 8], [3.0, 3.0, 1.0, 1.0, 1.0, 0.0]]
25	2	debut	finished	\N	\N	f	4	0	2026-12-25 13:55:43.058503	23	2026-12-25 13:55:43.896848	4	0.28994895200003157	\N	[[20, 8, 6, 9], [2.0, 3.0, 1.5, 4.0, 2.0, 1.0]]
20	1	challenge	finished	\N	7	f	6	0	2026-12-25 13:55:40.268765	24	2026-12-25 13:55:45.650775	6	3.650332552000009	\N	[[12, 15, 4, 3], [3.5, 2.0, 4.0, 1.0, 4.0, 6.0]]
26	2	ladder	finished	\N	\N	f	6	0	2026-12-25 13:55:43.074237	25	2026-12-25 13:55:50.594211	6	6.432835081999883	\N	[[18, 10, 8, 7], [1.0, 1.0, 3.5, 3.0, 4.0, 4.0]]
27	2	ladder	finished	\N	\N	f	6	0	2026-12-25 13:55:43.534688	26	2026-12-25 13:55:51.953945	6	5.30708860499999	\N	[[19, 10, 9, 18], [0.0, 2.5, 2.0, 6.0, 6.0, 2.5]]
28	2	ladder	finished	\N	\N	f	6	0	2026-12-25 13:55:44.187472	27	2026-12-25 13:55:55.335482	6	4.311412042000029	\N	[[20, 19, 7, 10], [3.0, 5.0, 1.0, 3.0, 1.0, 1.0]]
29	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:06.835543	28	2026-12-25 13:56:09.651307	5	1.8539428950000456	\N	[[8, 6, 19, 10], [4.0, 4.0, 1.0, 3.0, 2.0, 1.0]]
79	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:58.214848	78	2026-12-25 13:57:01.608255	5	0.3690234729999702	\N	[[20, 18, 8, 19], [2.0, 2.0, 2.0, 1.0, 2.0, 3.0]]
80	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:58.231601	79	2026-12-25 13:57:02.239603	5	0.46041623099995377	\N	[[7, 9, 20, 6], [1.0, 1.0, 2.0, 5.0, 5.0, 3.0]]
48	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:34.842576	47	2026-12-25 13:56:41.925944	5	2.2016661679999743	\N	[[9, 18, 19, 10], [2.0, 3.0, 3.0, 3.0, 3.5, 4.0]]
49	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:34.86448	48	2026-12-25 13:56:40.753836	5	0.6002478259999862	\N	[[7, 18, 8, 6], [2.0, 1.0, 3.0, 2.0, 4.0, 3.0]]
51	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:34.919572	50	2026-12-25 13:56:42.837016	5	0.9968360430000303	\N	[[20, 18, 8, 6], [1.0, 2.0, 4.0, 1.0, 4.0, 5.0]]
52	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:38.776748	51	2026-12-25 13:56:45.416827	5	2.511873790999971	\N	[[20, 8, 6, 10], [3.0, 5.0, 1.0, 4.0, 2.5, 1.0]]
53	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:38.805481	52	2026-12-25 13:56:43.321993	5	0.3810811729999841	\N	[[20, 8, 6, 19], [2.0, 4.0, 2.0, 4.0, 3.0, 3.0]]
54	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:38.828766	53	2026-12-25 13:56:44.468783	5	0.8774793929999305	\N	[[9, 20, 18, 6], [3.5, 4.0, 5.0, 4.0, 5.0, 4.0]]
55	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:38.849881	54	2026-12-25 13:56:47.239326	5	2.211011980999956	\N	[[9, 18, 8, 19], [2.0, 2.0, 5.0, 1.0, 5.0, 5.0]]
56	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:38.863222	55	2026-12-25 13:56:47.92085	5	1.847794075000138	\N	[[7, 8, 6, 19], [0.0, 2.0, 2.0, 4.0, 4.0, 3.0]]
57	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:42.139378	56	2026-12-25 13:56:50.803289	5	2.350076389999913	\N	[[7, 9, 8, 10], [0.0, 0.5, 1.0, 1.5, 2.5, 4.0]]
73	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:56.549083	72	2026-12-25 13:56:59.103286	5	0.2824767960000827	\N	[[7, 20, 8, 6], [3.0, 1.0, 5.0, 0.0, 5.0, 5.0]]
74	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:56.560578	73	2026-12-25 13:56:59.922347	5	0.8878260399999363	\N	[[7, 20, 8, 10], [1.0, 1.0, 0.0, 4.0, 3.0, 1.0]]
75	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:56.586809	74	2026-12-25 13:57:00.184415	5	1.0159498399998483	\N	[[7, 20, 19, 10], [4.0, 3.5, 2.0, 3.0, 2.0, 1.0]]
76	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:56.603468	75	2026-12-25 13:57:00.529007	5	0.4631779399999232	\N	[[7, 18, 6, 19], [3.0, 2.0, 2.0, 3.5, 3.0, 2.0]]
77	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:58.181475	76	2026-12-25 13:57:01.18846	5	0.8698562639999636	\N	[[7, 9, 6, 10], [2.0, 3.0, 1.0, 4.0, 2.5, 0.0]]
78	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:58.200771	77	2026-12-25 13:57:01.744636	5	1.0099188719998438	\N	[[9, 8, 19, 10], [1.0, 4.0, 2.0, 4.0, 2.5, 1.0]]
58	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:42.15983	57	2026-12-25 13:56:48.973053	5	0.5677308409999569	\N	[[7, 20, 8, 19], [2.0, 1.0, 2.0, 2.0, 5.0, 5.0]]
59	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:42.178749	58	2026-12-25 13:56:49.959418	5	0.7191262609999285	\N	[[7, 9, 20, 19], [0.5, 1.0, 2.0, 5.0, 5.0, 3.0]]
60	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:42.209994	59	2026-12-25 13:56:52.973942	5	2.632624298999872	\N	[[20, 18, 8, 10], [2.0, 2.0, 1.0, 3.0, 2.0, 2.0]]
61	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:45.637587	60	2026-12-25 13:56:53.276973	5	2.277382082000031	\N	[[9, 6, 19, 10], [4.0, 3.0, 4.0, 2.0, 0.0, 3.0]]
62	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:45.662894	61	2026-12-25 13:56:55.049419	5	1.7434117340001194	\N	[[9, 18, 6, 10], [1.0, 3.0, 1.0, 5.0, 3.0, 0.0]]
63	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:45.699132	62	2026-12-25 13:56:55.409654	5	1.8776535360000253	\N	[[9, 20, 8, 10], [4.0, 2.5, 3.0, 1.0, 0.0, 2.0]]
64	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:45.742198	63	2026-12-25 13:56:55.708551	5	0.47416674900000544	\N	[[9, 20, 18, 19], [4.0, 4.0, 4.0, 2.0, 2.0, 3.5]]
30	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:06.849328	29	2026-12-25 13:56:09.958363	5	2.1244305100001384	\N	[[20, 18, 6, 10], [3.5, 3.5, 2.0, 2.0, 0.0, 2.0]]
31	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:06.88409	30	2026-12-25 13:56:10.512221	5	0.7009248609999759	\N	[[7, 20, 18, 8], [1.0, 2.0, 0.0, 3.5, 1.0, 0.5]]
32	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:06.905164	31	2026-12-25 13:56:13.897114	5	3.598469064000028	\N	[[18, 8, 6, 10], [2.0, 4.0, 2.0, 5.0, 4.0, 1.0]]
33	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:06.937921	32	2026-12-25 13:56:11.368786	5	0.625131372999931	\N	[[18, 8, 6, 19], [0.5, 4.5, 4.0, 5.0, 5.0, 3.0]]
34	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:06.954587	33	2026-12-25 13:56:17.254218	5	5.458064119000028	\N	[[7, 18, 8, 10], [1.0, 0.0, 1.0, 0.0, 1.0, 3.0]]
35	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:06.974093	34	2026-12-25 13:56:17.791468	5	2.5678911230002086	\N	[[7, 9, 8, 6], [1.5, 2.5, 3.0, 4.5, 5.0, 4.5]]
36	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:07.009887	35	2026-12-25 13:56:20.600551	5	2.2114035049999075	\N	[[9, 8, 6, 19], [1.0, 4.0, 4.0, 5.0, 4.0, 3.0]]
37	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:07.044131	36	2026-12-25 13:56:20.965663	5	2.243993586000215	\N	[[9, 20, 8, 6], [3.0, 3.0, 5.0, 4.0, 5.0, 5.0]]
38	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:07.089711	37	2026-12-25 13:56:27.99948	5	5.990574594000009	\N	[[18, 6, 19, 10], [4.0, 1.5, 0.0, 1.0, 1.0, 2.0]]
39	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:11.461677	38	2026-12-25 13:56:30.528959	5	8.101415827999972	\N	[[7, 9, 18, 10], [3.0, 2.0, 3.0, 2.0, 2.0, 2.0]]
40	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:11.48355	39	2026-12-25 13:56:34.619757	5	5.606901640999922	\N	[[9, 8, 6, 10], [1.0, 5.0, 4.0, 5.0, 5.0, 0.0]]
47	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:21.330053	46	2026-12-25 13:56:39.910213	5	0.9120481289999134	\N	[[9, 18, 8, 6], [5.0, 5.0, 5.0, 3.0, 2.0, 2.5]]
50	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:34.898252	49	2026-12-25 13:56:41.660727	5	0.711588822000067	\N	[[7, 9, 20, 8], [0.0, 0.0, 2.0, 4.0, 4.0, 4.0]]
65	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:50.079652	64	2026-12-25 13:56:56.447586	5	0.6948415940000814	\N	[[7, 8, 6, 10], [1.0, 4.0, 0.0, 5.0, 2.0, 0.0]]
66	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:50.102939	65	2026-12-25 13:56:56.216269	5	0.34812146900003427	\N	[[7, 9, 18, 19], [1.0, 3.0, 3.0, 3.0, 5.0, 4.0]]
67	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:50.121992	66	2026-12-25 13:56:57.450307	5	1.058220793999908	\N	[[7, 8, 19, 10], [2.0, 3.0, 2.0, 3.0, 2.0, 1.0]]
68	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:50.138017	67	2026-12-25 13:56:56.940967	5	0.4324815329998728	\N	[[7, 20, 18, 6], [1.0, 1.0, 2.0, 3.0, 3.5, 3.0]]
69	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:55.183673	68	2026-12-25 13:56:57.687669	5	0.5362732989999586	\N	[[9, 20, 18, 8], [4.0, 2.0, 4.5, 0.0, 1.5, 3.0]]
41	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:11.500042	40	2026-12-25 13:56:32.984489	5	1.7684233599998151	\N	[[9, 20, 8, 19], [5.0, 4.0, 5.0, 0.0, 5.0, 5.0]]
42	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:11.513763	41	2026-12-25 13:56:35.661019	5	1.868561156999931	\N	[[9, 20, 6, 19], [4.0, 5.0, 5.0, 3.0, 1.0, 2.0]]
43	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:21.189639	42	2026-12-25 13:56:36.761494	5	0.3896309259998816	\N	[[7, 9, 6, 19], [1.5, 1.0, 3.0, 3.0, 4.5, 4.5]]
44	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:21.22553	43	2026-12-25 13:56:37.779277	5	1.343623245000117	\N	[[7, 20, 6, 10], [3.0, 4.0, 1.0, 3.0, 1.0, 0.0]]
45	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:21.257211	44	2026-12-25 13:56:38.697797	5	1.6290291840000464	\N	[[7, 18, 19, 10], [2.0, 1.0, 0.0, 1.0, 1.5, 3.0]]
46	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:21.295183	45	2026-12-25 13:56:38.60018	5	0.6539834070001689	\N	[[7, 20, 18, 19], [1.0, 1.5, 3.0, 3.0, 5.0, 4.0]]
70	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:55.194853	69	2026-12-25 13:56:58.036424	5	0.43975139100007254	\N	[[7, 18, 8, 19], [0.0, 1.0, 1.0, 3.0, 4.5, 3.0]]
72	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:55.239936	71	2026-12-25 13:56:58.636972	5	0.42783064800005377	\N	[[7, 9, 18, 8], [1.0, 1.5, 0.5, 3.0, 2.0, 0.0]]
71	2	final	finished	\N	\N	f	5	0	2026-12-25 13:56:55.205828	70	2026-12-25 13:56:58.810992	5	0.9647164729999531	\N	[[7, 18, 6, 10], [1.5, 3.0, 0.0, 5.0, 2.0, 1.0]]
81	2	final	finished	\N	\N	f	5	0	2026-12-25 13:57:00.096031	80	2026-12-25 13:57:03.035148	5	1.0325093670001024	\N	[[7, 20, 18, 10], [2.0, 0.0, 0.0, 2.0, 2.0, 1.0]]
82	2	final	finished	\N	\N	f	5	0	2026-12-25 13:57:00.108692	81	2026-12-25 13:57:02.84454	5	0.4712016390001281	\N	[[7, 9, 8, 19], [0.5, 1.5, 3.0, 3.0, 5.0, 3.0]]
83	2	final	finished	\N	\N	f	5	0	2026-12-25 13:57:00.123102	82	2026-12-25 13:57:03.440379	5	0.4079021059999377	\N	[[7, 9, 20, 18], [0.0, 0.0, 1.0, 4.0, 3.5, 3.0]]
84	2	final	finished	\N	\N	f	5	0	2026-12-25 13:57:00.134981	83	2026-12-25 13:57:04.688279	5	1.5280180629999904	\N	[[9, 20, 18, 10], [3.0, 1.0, 1.0, 1.0, 1.0, 3.0]]
85	2	final	finished	\N	\N	f	5	0	2026-12-25 13:57:01.821291	84	2026-12-25 13:57:05.095442	5	1.5004857480000737	\N	[[9, 20, 19, 10], [3.0, 5.0, 3.0, 4.0, 0.0, 0.0]]
86	2	final	finished	\N	\N	f	5	0	2026-12-25 13:57:01.835018	85	2026-12-25 13:57:06.55135	5	1.458158400000002	\N	[[9, 20, 6, 10], [4.0, 4.0, 0.0, 3.0, 1.0, 1.0]]
87	2	final	finished	\N	\N	f	5	0	2026-12-25 13:57:01.847755	86	2026-12-25 13:57:06.388345	5	1.1523072929999216	\N	[[7, 9, 19, 10], [0.0, 2.5, 0.0, 4.0, 1.0, 1.0]]
88	2	final	finished	\N	\N	f	5	0	2026-12-25 13:57:01.858866	87	2026-12-25 13:57:06.906158	5	0.4003112670000064	\N	[[7, 20, 6, 19], [2.0, 4.0, 4.0, 5.0, 5.0, 3.0]]
89	2	final	finished	\N	\N	f	5	0	2026-12-25 13:57:01.868479	88	2026-12-25 13:57:07.609923	5	0.8999995060000856	\N	[[20, 18, 19, 10], [2.0, 3.0, 0.5, 3.0, 0.0, 1.0]]
90	2	final	finished	\N	\N	f	5	0	2026-12-25 13:57:03.707595	89	2026-12-25 13:57:07.491259	5	0.41387278199999855	\N	[[7, 9, 18, 6], [2.0, 3.0, 4.0, 3.0, 4.0, 4.0]]
91	2	final	finished	\N	\N	f	5	0	2026-12-25 13:57:03.720373	90	2026-12-25 13:57:08.27661	5	0.6502603179999369	\N	[[9, 18, 8, 10], [1.0, 1.0, 3.0, 3.0, 3.0, 3.0]]
92	2	final	finished	\N	\N	f	5	0	2026-12-25 13:57:03.729875	91	2026-12-25 13:57:08.439986	5	0.6464833380000528	\N	[[20, 6, 19, 10], [3.0, 4.0, 3.0, 4.0, 3.5, 1.5]]
93	2	final	finished	\N	\N	f	5	0	2026-12-25 13:57:03.740661	92	2026-12-25 13:57:08.534695	5	0.1973167349999585	\N	[[9, 18, 6, 19], [4.0, 3.0, 3.0, 3.0, 4.0, 4.0]]
94	2	final	finished	\N	\N	f	5	0	2026-12-25 13:57:06.718382	93	2026-12-25 13:57:08.678255	5	0.19570356500003072	\N	[[20, 18, 6, 19], [2.0, 4.0, 4.0, 4.0, 4.0, 2.0]]
95	2	final	finished	\N	\N	f	5	0	2026-12-25 13:57:06.750912	94	2026-12-25 13:57:09.219645	5	0.6174032760000046	\N	[[7, 9, 20, 10], [0.0, 1.0, 0.0, 5.0, 4.0, 0.0]]
96	2	final	finished	\N	\N	f	5	0	2026-12-25 13:57:06.773178	95	2026-12-25 13:57:09.275372	5	0.5555618429998503	\N	[[20, 8, 19, 10], [0.0, 4.0, 1.0, 5.0, 3.0, 0.0]]
97	2	final	finished	\N	\N	f	5	0	2026-12-25 13:57:06.797396	96	2026-12-25 13:57:10.386909	5	1.0810960809999415	\N	[[7, 6, 19, 10], [4.0, 4.0, 2.0, 2.5, 2.0, 2.0]]
98	2	final	finished	\N	\N	f	5	0	2026-12-25 13:57:08.377159	97	2026-12-25 13:57:10.524361	5	1.1300860899998497	\N	[[18, 8, 19, 10], [1.0, 2.0, 1.0, 4.0, 2.0, 0.0]]
\.


--
-- Data for Name: members; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.members (competition_id, user_id, deadline) FROM stdin;
2	2	\N
2	4	\N
2	5	\N
2	6	\N
2	3	2026-12-25 13:56:01.343365
\.


--
-- Data for Name: rating_points; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rating_points (version_id, games, elo, low, high, at) FROM stdin;
1	4	1000	804.2	1195.8	2026-12-25 13:54:57.041054
2	4	876.27	641.45	1111.08	2026-12-25 13:54:57.041062
3	4	1163.14	953.46	1372.82	2026-12-25 13:54:57.041063
4	4	1138.9	936.1	1341.7	2026-12-25 13:54:57.041064
1	8	1000	842.67	1157.33	2026-12-25 13:54:58.129503
3	8	1188.86	1041.32	1336.41	2026-12-25 13:54:58.129511
4	8	1163.73	1019.07	1308.38	2026-12-25 13:54:58.129512
5	4	1430.03	1118.15	1741.91	2026-12-25 13:54:58.129513
1	12	1000	855.25	1144.75	2026-12-25 13:54:59.496816
2	12	967.39	823.2	1111.58	2026-12-25 13:54:59.496824
3	12	1270.85	1131.52	1410.17	2026-12-25 13:54:59.496825
4	16	1224.07	1116.58	1331.55	2026-12-25 13:54:59.496825
12	4	1068.66	823.92	1313.41	2026-12-25 13:54:59.496826
16	4	1221.56	972.5	1470.63	2026-12-25 13:54:59.496827
1	16	1000	874.91	1125.09	2026-12-25 13:55:00.624823
2	20	926.74	812.34	1041.14	2026-12-25 13:55:00.62483
3	20	1207.77	1105.87	1309.67	2026-12-25 13:55:00.624831
4	20	1249.73	1141.61	1357.84	2026-12-25 13:55:00.624832
14	4	1003.35	733.84	1272.87	2026-12-25 13:55:00.624833
15	4	1209.56	936.95	1482.16	2026-12-25 13:55:00.624834
6	4	1000	728.36	1271.64	2026-12-25 13:55:01.372567
7	4	1061.67	813.93	1309.41	2026-12-25 13:55:01.372574
8	4	1467.92	1196.28	1739.55	2026-12-25 13:55:01.372575
9	4	1406.24	1158.5	1653.98	2026-12-25 13:55:01.372576
7	7	1222.15	859.68	1584.61	2026-12-25 13:55:04.966741
8	7	1248.17	950.76	1545.57	2026-12-25 13:55:04.966747
9	7	1300.51	1150.18	1450.85	2026-12-25 13:55:04.966748
10	3	1365.37	1101.18	1629.57	2026-12-25 13:55:04.966749
2	26	948.9	847.88	1049.92	2026-12-25 13:55:15.842348
3	26	1241.17	1152.86	1329.48	2026-12-25 13:55:15.842356
4	26	1217.46	1128.43	1306.5	2026-12-25 13:55:15.842357
5	10	1275.43	1021.63	1529.24	2026-12-25 13:55:15.842358
1	22	1000	891.5	1108.5	2026-12-25 13:55:17.145945
2	32	955.28	864.13	1046.43	2026-12-25 13:55:17.145953
4	32	1247.78	1161.91	1333.65	2026-12-25 13:55:17.145954
5	16	1261.61	1117.15	1406.07	2026-12-25 13:55:17.145955
1	28	1000	906.86	1093.14	2026-12-25 13:55:21.961666
2	38	976.17	897.48	1054.86	2026-12-25 13:55:21.961677
3	32	1248.56	1166.22	1330.9	2026-12-25 13:55:21.961678
16	10	1160.24	998.86	1321.61	2026-12-25 13:55:21.96168
1	34	1000	918.83	1081.17	2026-12-25 13:55:26.693433
4	38	1213.05	1138.64	1287.47	2026-12-25 13:55:26.693441
5	22	1174.27	1040.05	1308.49	2026-12-25 13:55:26.693442
16	16	1193.16	1069.1	1317.22	2026-12-25 13:55:26.693443
1	40	1000	924.1	1075.9	2026-12-25 13:55:28.289395
2	44	961.78	886.33	1037.24	2026-12-25 13:55:28.289403
3	38	1240.76	1162.31	1319.21	2026-12-25 13:55:28.289404
4	44	1234.25	1158.06	1310.45	2026-12-25 13:55:28.289405
5	28	1193.77	1085.2	1302.34	2026-12-25 13:55:28.289406
12	16	958.68	824.04	1093.32	2026-12-25 13:55:28.289406
16	22	1168.04	1064.15	1271.93	2026-12-25 13:55:28.289407
12	22	969.65	859.01	1080.3	2026-12-25 13:55:29.890543
14	10	942.94	767.35	1118.52	2026-12-25 13:55:29.890544
1	46	1000	929.61	1070.39	2026-12-25 13:55:31.473357
5	34	1190.81	1104.09	1277.54	2026-12-25 13:55:31.473365
14	16	964.47	830.88	1098.06	2026-12-25 13:55:31.473366
16	28	1170.5	1078.42	1262.58	2026-12-25 13:55:31.473367
12	28	1007.21	912.28	1102.15	2026-12-25 13:55:32.522506
14	22	977.63	865.5	1089.75	2026-12-25 13:55:32.522512
15	10	1156.13	988.99	1323.26	2026-12-25 13:55:32.522513
6	10	1000	808.42	1191.58	2026-12-25 13:55:32.568491
7	13	1163.99	882.4	1445.58	2026-12-25 13:55:32.568498
9	13	1385.59	1260.41	1510.77	2026-12-25 13:55:32.568499
10	9	1496.37	1307.57	1685.17	2026-12-25 13:55:32.5685
5	40	1207.71	1125.22	1290.19	2026-12-25 13:55:34.648751
16	34	1176.75	1093.14	1260.36	2026-12-25 13:55:34.64876
6	18	1000	867.5	1132.5	2026-12-25 13:55:43.340565
7	21	1163.28	991.99	1334.58	2026-12-25 13:55:43.340572
8	11	1319.36	1105.52	1533.21	2026-12-25 13:55:43.340573
9	17	1378.3	1256.54	1500.06	2026-12-25 13:55:43.340574
18	4	1184.05	928.07	1440.02	2026-12-25 13:55:43.340575
19	4	1229.36	974.76	1483.95	2026-12-25 13:55:43.340575
6	22	1000	879.9	1120.1	2026-12-25 13:55:44.401573
8	15	1322.85	1168.09	1477.6	2026-12-25 13:55:44.40158
9	21	1359.22	1254.5	1463.95	2026-12-25 13:55:44.401581
20	4	1268.75	1008.38	1529.12	2026-12-25 13:55:44.401582
7	27	1163.33	1029.81	1296.86	2026-12-25 13:55:51.032778
8	21	1337.36	1227.85	1446.88	2026-12-25 13:55:51.032786
10	15	1426.25	1286.78	1565.71	2026-12-25 13:55:51.032787
18	10	1163.59	1002.91	1324.28	2026-12-25 13:55:51.032788
9	27	1320.44	1230.64	1410.25	2026-12-25 13:55:52.596331
10	21	1505.72	1335.63	1675.81	2026-12-25 13:55:52.596338
18	16	1209.6	1086.13	1333.06	2026-12-25 13:55:52.596339
19	10	1181.98	1018.21	1345.74	2026-12-25 13:55:52.59634
7	33	1166.44	1051.32	1281.56	2026-12-25 13:55:55.69277
10	27	1504.11	1375.1	1633.12	2026-12-25 13:55:55.692778
19	16	1196.2	1070.66	1321.73	2026-12-25 13:55:55.692779
20	10	1274.44	1112.1	1436.79	2026-12-25 13:55:55.69278
\.


--
-- Data for Name: ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ratings (version_id, elo, low, high, games, clear_of_next, milestones) FROM stdin;
16	1176.75	1093.14	1260.36	34	t	[[28, 1170.5], [34, 1176.75]]
1	1000	933.86	1066.14	52	t	[[40, 1000.0], [46, 1000.0]]
2	970.43	900.06	1040.81	50	t	[[38, 976.17], [44, 961.78]]
3	1214.54	1139.92	1289.16	44	t	[[38, 1240.76], [44, 1231.43]]
4	1217.03	1145.19	1288.87	50	t	[[38, 1213.05], [44, 1234.25]]
5	1205.75	1123.26	1288.25	40	t	[[34, 1190.81], [40, 1207.71]]
12	998.1	902.62	1093.59	28	t	[[22, 969.65], [28, 1007.21]]
14	967.38	854.93	1079.84	22	t	[[16, 964.47], [22, 977.63]]
15	1085.34	890.43	1280.25	16	t	[[10, 1156.13], [16, 1063.34]]
6	1000	870	1130	22	t	[[18, 1000.0], [22, 1000.0]]
7	1166.44	1051.32	1281.56	33	t	[[27, 1163.33], [33, 1166.44]]
8	1345.83	1230.82	1460.84	21	t	[[15, 1322.85], [21, 1337.36]]
9	1321.01	1229.21	1412.81	27	t	[[21, 1359.22], [27, 1320.44]]
10	1504.11	1375.1	1633.12	27	t	[[21, 1505.72], [27, 1504.11]]
18	1210.35	1084.98	1335.72	16	t	[[10, 1163.59], [16, 1209.6]]
19	1196.2	1070.66	1321.73	16	t	[[10, 1181.98], [16, 1196.2]]
20	1274.44	1112.1	1436.79	10	t	[[4, 1268.75], [10, 1274.44]]
\.


--
-- Data for Name: replays; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.replays (match_id, data) FROM stdin;
1	\\x1f8b08000000000000ff9d95db6ee3480c44dff733f4cc87beb06ff915c35828921c1beb58035f325804f9f7a9a29c193b8067178304815aea6e167958cc7bb7998faffdb97bf2d21d2ffbe9d43dbd77dff6fdbfd3118f2add5b7fdcf5076ce8867d7f3aed864eba737f7c99f02a67e9c6a9df63a7ff90ee793ee369f5de1dfad70907b0c6e637dcb49b0f1661fe7e988eddd3e1b2df4bb79d2f276cdbe0fcf4218f4ee91f9d8a7f742afceed45aba179c5a323c4dfd797778c1b3132f41e2fa6725f815053a5b0157b94974928234872ddbfe30f2ed2a4a6ca251521214b14429556a91e6a5e5b5ac8af82c011747092ab14a6a92bde420859fbd7884550959344b72927181939aa4457e6e1282a81755d122a94a69527175c039b7868ed7f9cd125915bb1a677dc3c1c8980d7f0317cdc22384a722446030552c20b3646ad0821573f054912a564807da21aef0c696291ac22a2f41c2c805621b03205f24e73f351de7ef7f0fdb7937983227510cc2c33f41c29a504ec37cb42351a50a53c4cb4d7fd95b33f2199fb737a4c8ff173f7b27ee113f940005512725dcf1c3a1447ac9ea9b0d6305c386f84cd5e3dec46cb5494275a2f16bd21236580dc5a3ba481335d14f8c28554613b054e2038b8fe6d1609d824a4285977a4f10e11809fde158d3ca38bc997d626a9451d48806aa61406e85668844ecc4ad71110b72618108ad5054dd023859f35137138e94592813b92323f483c6ff62e8efd8fd7cbe6788d6759415ca03885fe8193bf10fe97966c5f6bb731fec85e48b9522b3b80a7ee8d8020f2ef68a56f5625ddd3eb93869d6d3864d69ea64dd4c283078b54e36740bb76af6c62f0ca86c23b6c62d3b38c008986ba10461718bd246100805e09717df504b58c04135c9207a222a3507830f57480162a1af9015d2aaf4293aabda546934a96144f6ad51fc55d357721e65fd62b82bc0480bdd32431df12bf5ff11335e121e11437bb562cdee6f892da330d93832afe56265ad573761dea062a14a34e2d9661a4a640e6075add9c9cd0623b92d76d32b34eee3f48b86967ec3347186bddefbcdc671e56be17440583a833102bd1dadde060a622181a3e20a03fa10bce6c56150081189df900d32a8baf82ddb1c8158765bb19cbcb7b9b6a29de94c48fd8ddf6ed139fc04ccb73b64489ff3855e7fc00c8b613b0dff9c2eaff83f1947f5a57f1e75936b1aa65e63f26513c716fb7133fae7922697fc383e87527cf5c334f936a9c7abaade6da6eee3af1ffc2be48a6a080000
2	\\x1f8b08000000000000ff9d95d96e1b471045dff319fd5c0fbd546ffa158108c6a3199108451a5c640482fe3df7d65031299b4e6008184e4f2f75abceadd69b9bf78797e1e41e82b8c3793b1dddc39bfbba1dfe9e0e785571afc36133ecb0c08ddbe178dc8c4edc69383c4ff8548ab8a769d862657817f7657fc2dbe39bdb0d2f1336608cc5af3869b3dfb9872c6eff6d371ddcc3eebcdd8a5befcf472c9bb17f7a977bbbf4b776a5dfda157eb56b25ee19bb960c8fd370daec9ef1ee254894b4fab7129c45814e56c0c71aa549ae121a56ac87dd133f3e8624318b46d1228af924cd4bcbd28a04ef57f288f92009e762551255c92add4be77cc43c7e83842ea98b06c95d4a93d2a526e99cc6de26ea45b3542f15cf22b54b0bd27405212ffbd76911e23d2305ce611f54e07c9e877518166a40a44a4d100d398cc811c52706e73e26a3821885bbb2498d88cb758daa212f358e0a33a1d28e11f24ed4ac99a20efb6f7f8eebfd66346946e0d323fef821ac08e638ee0fb60b8943464260370fe7adf991ef985d5fc1a205be23b46fe2ef212c996976645aaf192609a80632502b7621c50c84fd821088a244e41dac509589c308a54aabac26a26214a42cf5409151319516a5db3cb436734131924aa3284027d6f59a213d04ee75a9378922184e525d4a8cb88864d0a08f5e4468a3dda90f919568984a6078251ae456a82bd8945236f405f3666366549ecca9ad3287547ec53088bfc2963e46e933bdc0beb88bef1337a346fffd9c1b7cc8d264a8d69be63370e83acf62b0f089e5ea1fe0d8566a56af2c2c2a583c0d8c1eeaac46b4d662cf5959080f4d0e3b789cec93a1e75956e7c42e47033604405f941b7250d09bedeb4407350cd61790d4d3cd2e7ac10a190813d3d2e0cc8ba76354cd6250d4d97f4ca790ec8563fa8e0e6992a542da02b2582eff81eec2ecf2c39afb5b6eb843d0fb12ff1f3683668b7f8a0df582e501afe41b6a08d2ed26c47d57683f58151714ee99854a65cafa8195c8222f3f98dcfa89f742a86cd81c0d98b75b2a5d90c5a5cb3a5b9896c0b3111acc4d575c532bbc0fb9d9fa18a2a215b85a4b45464e694108790c9f1684500d6176c592058557136317a3523e04667342601a80489eb048a1d5ad8351066d0bf97e875ab8b920f9e77f4466d684d270971906e37a1aff3a9e5ff09f326b99e39c35953ecf531c7d187bee3a84c187b9e59ac6323eb5a43df6b94e43ef5ab29fe294a796bfc4f4e4defff807338882816c080000
3	\\x1f8b08000000000000ff9d55d96edb400c7cef67ec331ff63ef22b865148b21c1b75acc2478222c8bf77867212d7858b2250e168574b7238c3d9be9af57478ea4ee6c189399c77e3d13cbc9a9fbbeed778c06b14f3dc1db6dd1e07ccb0eb8ec7ed60c49cbac3e388ad9cc5acc66e8793ee4d4c3f9df0b67835fbee694400d638fc8c4cdb698f23383dbdecc78379d89f773b319be97cc4b935128c6f722f2c7c292a7e29caff2b6a29e61151738bc7b13b6df78f78b7e2c44b587e50c1af60e8a40c2e7c96d2c417693cb2e9f62bee2e5c111fc5578956a293847f4972955ac459bf940536a48973e2aab826c14af252b157f13108b24a407490d82417295e0af6f8d145895e62955424e163949aa5219745321b9680f1343d8f330ceb991a995c4428abcf4909216be58c54582496669954b872c4828aa961c506bc026192484600a9662cd021ce55d4e722a22536e808b3b0bbf00ee930bd7c1f36d3765060565480cb9f80c782643c4bca701ca6831e0bd8aa1250d5acbbf34ec78feff8bab99286827f0aa67b62ef09864e40562257f65ab188468039166d14fd3769569abfb4036c419584364115b164ab7a6d10ed2261249f3ea9e649529402960234673c124066a7da81d74aed8a23c72dde68a65590b0c50b8f36307921e180c59a8cc5aa290894549d801ad8503d515140074c00898c635f8e9854fac86e802e3009fa453300ea992491734cafbfab9a8758a4fef2dc4ae6d0b1787b47b31bb1542ae4b82316d09748bd6abad68a519506c3289366d098d8804abac0888311183304b589553931a36e76176442499cc0a4785a17c34002203899cab44b685409a44109f8ac049a0c425e0b859a28d5f24c306ab32cf551be0311147a0f2b200418d6e1ac54c585c23a19680010812485d943400b68816254e206d4a823c40e005d1d1a68579cfd5b2537aba43f6a40fda523fe10caf1fe0109e5ff845299e0cf3b4281054e949b85ffbc0669292aa1438f414b9917166e9e965489a6ae08efd7a43aafb40fcf85d990552fd040d7e845672fa6e314384fee2e86d4bb8894d91b4fe9ed8858ef674bf1ce16e53bb3241d56f5e6f5043157d0cb2e131760383f3b85400bca51b87c119581e80a9d00a0ded16c90b00be7b1413fa22fe9aea53e7fece509bcd7aef5f2dcc574b8bb7a61316cc6e1c7f1fc84fffa5a1dfbeceb7a18e21046dfbbb42aae8694c7d5baafb15fb55cc7b8aad6bb9c7c580f5ddf979257be6b7d3f8ed1bc7dfb0d5d7bdf613e080000
4	\\x1f8b08000000000000ff9d95d96e22491045dfe733f2391e725ffc2b088d8aa2306830d562716b64f9dffbde48dc18f730336ac9865a32236edc1391bc99cd7c7c19cee6c989395ef6d3c93cbd996ffbe1efe988cb28e67538ee86031698713f9c4ebbd188390fc7e7098f7216b39e863d56ba7731abf98cabc59b390c2f1336e01e8b5f1169371fb0c48b99bf1fa6a3793a5cf67b31dbf972c2ba0d024ceff2685bfcad5deeb776fdabc2a59867ecea259ea6e1bc3b3ce3da8a132f61f9d30abe8543677570d19a78fc39c90d4bb6c361cda70b2fae480e020b8b9752a45a69515a965697b270598297542535c9498a95e2a446a9559ac5fb2a2e89b7e2bdf822a1496c92b0ae49459a4511e724468949629194252334525afec72584bcccaf5ac9021a10bd4a61d6c23488e91cee200da9113e4686ec721030f1aea81ae4e53e6ab72a21e30e65403bc465ee4345a801c29ac71d42674a8712beab2c08eaafa28ef3f73fc7edbc1b559a138570fbb0fdebfadcebd792584ee37cbc6e4178da0d8d66335cf6da90bcc6fbed27586c811b427d26f611c26825244956bdbd2164aac06c11d6806126c31aa416697485ce55c9f0a1d256587605cc7a69300682146197a563a1121648956e882ca22490014a0fdbc129d0f4e6d4bdcf0c2180413d16f5dec9bd3f480aca2001490adf516d65be0e80fa0b732b29a50f15dc862220187ad88d280dd2a14cfb0225a20ab65aecec510d0543d9af10c31db3409bbf60bd2708abc421d4037e5fc02936710fc1451ac64e2c9fc105b67840a93a7e1583e5c9cdd90f5b9c90006d8a997ea1f1c9104348377a03c364af587d6f6e69b0a5698b47a280b509fc00b4b1359ada74478d29198407c382a3895117a6afb453012a4eab4a5cee930fdd1085c489eea304e8a3064e9ed719859c54aef35b75ec1954c71c1a9519d6d78f3efcefb9bb7d20d695df3d35588c2e75451be4ff80536c2cf69fc1c130f47bbc0eca1d39585439743c1e955ceb0767eaa7a2e528d2759418956d50387aa84262a0af1c333605270a5d4e7eae0f0e4ac051cdc9b51fe0e3b531c21dbca0238fd53ae9992911269210f4213bcfddda270e4290cb9110544353eef1309c5d9feb4725db50e5719f360cf57ad7cf545451b449799b5051b7fc577ef6366df7e4fa21fae5c4e419c344f92138dc8cdb69fceb7479c12fe626fb550ccd5b379431e795ad43f193cb7e08eb36d538fa4dacab4d9dda3a8dade62184d5c60e9b75594f63cdc9bcfff103c12e259675080000
5	\\x1f8b08000000000000ff9d955b6fda401085dffb33f6791ef67ec95f41a832c60454c01597445594ffde73c6a48134b455250bd95eefcc99f3cd2c2f66351e76ddc93c383187f376389a8717f37ddbfd180eb88d629ebac3a6dbe303d36fbbe371d31b31a7eef038e055ce629643b7c597ee55cc623ce16ef662f6dd6ec0063ce3e32744da8c7b7c8268e3f37e389887fd79bb15b31ecf477cb74280e155ee6df3ffb5ebff72853fed9a8b79c4aea9c4e3d09d36fb47dc5b71e225cc7f59c1553874520767ae603d5709115facbbfd922f67499c151fc457f14d8293682535c94e5a9acb2c4a912a4d6292582565c97863a578ac6509781b2505c95e4a929aa559691121b98ea05847c4262949c68558888babcda161373e0d170d91a1a07c0631453276e11eaa2ac37a0af1aa2222001f5410d2c5c63c4eb50544a662ab323d72e289a5a81ee6846447f51099b9d8120aa1de5ca8e7303e7fedd7e3a65755eabbfe5879bfbff7332794633f1e74afab820bbec206b3eace5b6d47de637d7d858a0df00e50df89bd07b0149a08b9c15f1384653439111b8aab5e6a550e1061e9298c87a9ce89f3e2002d90420d9323f03558a56815a4553e70858d61490470d8340adb1326301680b965081508cc5d64e0349d45603e419aa29b7840859fba7046b98e390371549587f491ddc3221a952863d403c5500a5478aa2809824bd59609280fda2745b71411f22ff460fa2d3c0f7d68096977d87d80a6c858f5e7d038194d3c045e33e358054f4b139c2f3a5268e8323181970e4616fa14d1e485b5d6a8f39574f0e86e668f39c4469cc6162819e489345e9072681b9da9890d411e9ccc6b6c9a23a3e00b8dc8d081dc2106f99025720d62797e408f4e55a42ee49ee62f913b6424edb6c213058aea747e403db43586044f42cb97ce42c528b3d637519fccdff5e885b769bcbc0c1fb00124eb1317fe0d9c62137f179ce321c23aeccdb4651ac1d3aaead865d6a3479ebd1c7ba0a03d1ec567ed743634114c705833ce450c14874ecf2334088c9fd043bee0ff09de06b438d8649d372cd71b70c88de858a6c99a324db341819e19da341c964a908db61095275104d7451d458a50fe995aa1277127ebd3de753a7f512b40187e0907a6f174bf73bbd0f19f0e1bc7d1de72ab1c8ec0c3e10e343cf4eba1ff763ceff03fd97c5aac8652d2b25ffa32b46e19bb6a5be8fa455ca655c95d4a43e7ed10fb61d9fcc2bbb4886db1f0a56f8b109379fdf213681cc0e46b080000
6	\\x1f8b08000000000000ff9d95db6edb400c44dffb19fbcc0771ef9b5f318c4296e5d8a86315be242882fc7b6728b77152b8288a0482567be19087b37e759be9f8d49fdd838a3b5ef6e3c93dbcbaeffbfec778c46b14f7dc1f77fd010bdcb0ef4fa7dde0c49dfbe3e3884f398b5b8ffd1e2bf54ddc6a3ae36df1ea0efdd3880d1863f1334eda4d072c49e2a697c378740f87cb7e2f6e3b5d4e58b7c101e39bdcdb16fe6b97ffaf5dfab75d4b718fd835a7781afbf3eef088f74e54bc84e5ef527016153a5b0517597c931c2572c5b63facf971e1b1274a500955924a8a923ba92a4d453b5dca4283046cea24264955b2978205f8cfd222e78b04440d12a3242f394929529ad424ade37c12ad128b443c9ba44e12e6bdd422ad2e21e5697ab6541688c72038307123142030ced68a11254586d18411345251c4411841340421782a1ca9e94c888011d282dec2f01c2975435de30889231d088d8d23641ca0195a29eb38bd7c1db6d36e307146c11e41dedfbdfd61df924c4ec3741ce74a433a68409bdbf497bd3523df31bdbd0145fceff8ec9b74f7f0a11c3908c4eb2dbe24a1b00eac2cf834e313a585194e61356360590926b310ad816c77a5cbea8a0fe2b304d421b34172918a0ab1b2c8432acba238590d6b270d8cbaf8011de2151ec0efa8b285f5588801c5059e5c0d6aa4164f064445558c4829900d8190a39c4242c57468e0c244d90db0389813806a4e2161360e44eb1d6c7a438ca5efecf98919022005cd77907d6265a444efb2ea98b387a36e5965735aa0d360873cc300ab722d9b46f16626c28c06331126ab9e67a71116fa2499d9d2b57b098b2553248518de3ca6b4196c5200d048dce24299a31534cd2e4028569a41a08f764ab307837996ce20a168c64650cfde6002a6a272845cf22c4b67ccc8033a0b1121c36a64cd9f4896792ae5fdcd687fb043e5e8b78fdc9071a007ba7f0367d8c4df03c7d41b19b13ddfc935ebe7c40b3434bb08edba69bf1a1e24cc3ec03ebbb4da0d879eaf66a26216aa76915e6f4636736371d0efbc2a4864f6217c365fa29fae4784ad76847960be8069631638311e4ee495b38044088025d5b4792a424ccf686c1d6505c8ba99e236db8fb9e118c4be32ca145dcadc787689cf823ef2ea3e98abfb6db0eef39598e98772971206c3761cbe9d2e4ff8351cfd586aafebd4eb18a25faf6a2a9b3e6c3679e57337a634685f061f7de87d6ed5d7718871b55aa58d9675d8acdddb979f86190ee651080000
7	\\x1f8b08000000000000ff9d95dd6ee2400c85eff731e6da1733e3f9edab20b44a43286829590568b5aafaee7bce04b5d02dd5aa371412ff1cfbb3dd17b31ea7c7ee68ee9c98e9b41b0ee6eec5fcde757f86095f8398a76eda767b18987ed71d0edbde883976d3c380472989590ddd0e96ee55ccfd78c4b7c58bd9778f031cf01bc64f88b41df7b016333eef87c9dced4fbb9d98cd783ac06c0dffe1556e79e56f79d56f7995afbc96621ee035577818bae376ff80ef569c78d1e55b27f8160d3ab6062e6291ace29da404934db75ff1e9422549155f44ad28dcab54273589b376290ba7e2a2b82cde8a8fe293842cd94a8e921166a14e42946825264955b2938200566a46000703c40d129244e4416a2f45a52063c17b5d42c8e3f834cc42a05f1924d12f316fa607b3544a40e482ea161007354812a8006a210c3a34d0b24984221aa228a885b242431444e5d05ae8c61220b1c9809f473d545d0b454de3f3cf7e336efb26cd8a9586c1cd7ff4ea173f966472e8c7a9d93bf4d3c327e3e1ba3bedda2cf23b5e6f2e4011ff3bbef64cec2d7c01d5a364088e97f87c66ed2c538584d3b9c1c4d00a13c7d68816709754a494b94c14ce86819367cf344b400f3c67a47aa9e1cccfa536184a8601f1812148410076cf5f0184140467943c4f06d22254a30481cc0a1d9c2a68851ea4747c07d9d0080d355250a250086178cc8f5268235518769e1d885456872a51123511291eb29af009c2375262e50de7fb8743dfaf107a4c1c7a25fe06c20fec1a3971b7d8652e1946ccf9ebcdc3327a6dbb974936cca5e7331a67d917c8084af4c5b5c5613fec796a836025337b192ce9c42c297085aa6f68b137294acaad4996eb94012f62c3afc0b58cf46483a10059b151951be49899b3433490081148951ae04c3d9ec1e75da352a469ca0385725e38431c1da5b8ccb2fc5c015496380fa89d47ceddc0a6d7a0e48ae5076c9ec72070c3ff075b83d6187fbe729e374b11502fb921bcb8d0d602cdd6d6565450cf50c8ac5d2814ca25401f6a3b7c612eb87246310c3c97d895c26d2af3d5cd337556312345b703379bd87cdbc84b6ec8cd43081bd2766d5ae0dad82b53224b200f9ee0ca848138a014a2987b9e32e548e4725ef8705e704faabcc9ed96b47b5a584fe5c9a45f608158eae2bfb89897871205fcbb68ca6ed69ba7b219f79ba1ff75383de2dfe4e0825fc7e84ba97e55865a5df436685cf7ddbd5a37d4d0695fd6ab9034c5b84649363a3bc4b2eeefc3aa1bcceb8fbf6b2ff1e869080000
8	\\x1f8b08000000000000ff9d94c96edb401044eff98c39d761f6c5bf2208c188a22c21b21868b11118fef75437e5c476ac1c0c0814879ce9aeaed7cd67b3998e0ffd6cee1cccf1b21f4fe6eed9fcdcf75fe391b711e6b11f77fdc00d66d8f7d369371898733fde8f7c9433cc7aec7bee742f30abe9ccbbc5b339f4879107b8e6e64746da4d076eb130d3d3613c9abbc365bf87d94e9713f76d18607cc1ad63e54ba7da974ed5ff9d5ac2dcf3d45ce269ece7dde19ef7160e1e61f9c70a794b87ceeae0c23924a40097b963db0f6b79b8f019be207964fe2a8a4549a80eb5a0b525162ec2336c808f080e212326348f16d018685150e13c5c85f7f009b12036e48896e43402325c4108088c1e5129c052a9f54bca78981eb58c0593321303494caa61cec2735cb426d92b0f724191d4c1348cc125c5535394f05c5132e55149a8f2aea8526e95574e34535889a2d98a7c6ad490958588f8aba4e3f4f47dd84ebb4185a9fb372f61feb3fab7142ea7613a8e57b7a9a5c1d106b3e997bd76a4dcf3fdf60d2de981bf0cf519ec2d86ac203571aaf9b71033d4fe409049411614fe1aea0c816202d93be51cc16929c4d7b4642ce87b826f6aa5578015999667343199d3e266fc56fc25c618c5da5295c25b8a5972483071b96a367217a45e13477f0547a561ee15d99984a797b4c1ce90f30c56d44b2d2aa608d5226d495d3c20ab26a551ba53fe0c8328f4ffc1683fe1355ffcf5d1077a55d81576de0d7a1fb02934e9b4cfb1b1fb1991aa737a8b8d0cd45ad6ddaed6cbe4b15a299553e3ad0c026d4c55b8672756d0f75a142be7228a4b485678cb484669e6d9633ae3d8d83adf428c509bf604795bf78e1bd333959c9461893a7e0ce5945c95f965325950ad0c27359779aa9236c18c5184ab8a28f2590c25535f96cf48ad2a5d9a52665a4aa1e82ac7b4a2985e45bd07271f90f0ca4d2feef52fbc47c68ed2af90bd498c8b613b0e3f4e97077e7043af6533da1242ed31a638da5087527a8f21b9d5aad471bdb6b10f835bc79cd2987d5f379b528e76e8ab4d332fdf7e030da2679eb4060000
9	\\x1f8b08000000000000ff9d96db6edb481044dff3197cee87b95ffc2b82b0a028ca12224b0b5d1c2c0cfffb56f550b6e444b61120704871865ddda7ab872fdd6a7f78ea4fdd8395ee70de8ec7eee1a5fb77dbff371e7019a47bee0f9b7e8705ddb0ed8fc7cdd04977ea0f8f237e4a49bae5d86fb1d2be4ab7d89f70357be976fdd3880db8c7e267bc69b3df750f51bafdafdd78e81e76e7ed56baf5fe7cc4b215f68faf726f97fbab5de1af76f9cf76cda57bc4ae96e171ec4f9bdd23ae8d5871e2e76f95e05314e8a4059cd92c3949c42a8725eb7eb7e4af338b1fb0cf48c812ad642fb94809529dd4389719aec46141148f9747494e8a9792a51a3c4de28ab82ade488c12932423a94a71620d94cc6c145bc45b895e62908400598a916aa58639743ced9f359119e205bec3166c838acab7618d502105146cc55d8dd4c2901677d00d59081a190d294021b4243e431e100b3551df625537d4533732450ad0289649325fec822c6a3aec7ffd33acf79b4195195104ef7ffcd5b56bff9939a11c87fd41b7409dc5db1c2275abfebcd566e4351eafaf4891ff3b3ffd4dcc5d7e49901e34ded0131b145eab7066c63932d3ca6259272e4bf0125005d422b01c193560fa0a3709fac279d62d243608e1980bbda2b54e8abe4a2812b1bd6a7b941b7ad0e1f44dac26243124b63442089e1a57c8741ace2542f01485b095cf283e2892c0db860e8232df829c289bb4894b1b1092239fd5cc7c20ba846fd0fbf4cf2d4612a439ee61fcc04fe989bdc78f058cc4c5e67c27c85d2c7261dffaa2a9e01f561ab62d0838fac703a362468fb39e34184b81c227e5e7e85e5434795aaca2a8ac8dd712c379a86e2c344a06fa22158d6fcc0d42884004bcc4133d64205865dba80549c6f1cd6a26e88420448eec22a74643747203256a48741932827aa8cbf4a39fe640e1b2aa994075f5cdd4480aa22751b70c3f80326faebb5cfc091d6243ecf7c8293771f7c86166a2f390548cd7e4f2a5e70ddb9d732d2b3aa2d1d9a4bd5e9959b364418a704ed62c91b470f606059c889efeca6aaed4466bd071a69310c6c31997955ff637e01836e8bc6c8ed700cd1a10c2c06c3a7d98551238323e144317422b1da4c0a15a9a6bb18a727c7c733094b9d0c0159d0059c131594372e9776eee8f3eb3d7d460971b6ed66bbbe890fb06b82f8ebca8d52ea864bd05c77a67adb7b62ecbaad42e734f8f3cfab1122de754d5b36b4243cb395a9663d7f1d44ad39108fa6a4af0263e541b1545fff0588cd3f1f2060ec11129eaef3af09c768f5a876226fbb433d0530c42eac9a6f3150b74a616698334aae5b455e84cde64aae664e42643fd852dc03ba7d060d4f8f9d0444d2e6eb3f7dc56e804b449fe1eb52f0e3a548c070fc45d43f35a4c375572f24251c3e9a00b841ad0b541bf61da41e62e33854cd00982fee2a78a3263ffa393ed744ed68936bf83da474c60ebd0cbd7d03c8310009d9119ae687bcda02debdb0b81258d8e70fcda9a917d62297530243d68113ed5c685d0a03cb78f16afdf414a936633aa926d57ab9a0da3191efd6a4a5e7f9e7cfc80f96d5632a374171e6e86f538fc3c9e9ff0a5eae22298bc28835dd5c53206ef42eac785cbcbba74d68621afcae073cc3eb8a519466b86655a2c57b1cfb616b3e85e7ffc0f60b59251ec0b0000
10	\\x1f8b08000000000000ff9d96db6edb481044dff733e6b91fe67ef1af08c282a2295b58595ae8e26061f8dfb7aa878924db4a8220882c8a9c99ea3e5ddd7c33ebfde16538990727e670de4e47f3f066fedd0eff4d077c8d625e87c366d8e101336e87e371331a31a7e1f034e1a79cc53c4ec3164fba7731abfd09df166f6637bc4c58806b3cfc8a9d36fb9d794862f6df76d3c13ceccedbad98e7fdf988c7d6583fbdcbbd55ee8f56f93f5a157fb66a29e609ab7a84c769386d764ff86ec58997b0fc9109de45824e9ac045b6528bb424898f3c0fbb47febaf052c555094192975424572959aa935697b270595c91e825629d93d40499ce4d8a975270df07f1585c253a89b819a404a9559a97866316459c159f2524094512360ed2b0a7f5f81f9710f2b27fd548163812a779dec742e8c131d8bb721b8af23c060b792a55e0446e218b565563c3f6b862142a24501f428172680a89f73414c8f37c127b160a75968156c6d7a09fa20efb6f7f8fcffbcda8d2ac28042708059ff3bf25391cc7fd419f89e2b99338e833ebe1bcd502e477dc7fbea243e61766fa9bd87bcc90b6982545c9e5865911df24804aa796082e5501e2a2d4946864b059f3581175247b673b95260ee49c04cd63047600637a9d268620702eb281a2b184561b930334d7c812d311b25614938b534be70e61381f9b520e8562fb0e9632839ec52b282666d789202e2885a0daa8b252342441056f360d0052789534162a47817c22e63a317ff3e7f2d181de0274a86e0a8977f87d00a7d85004f7cc96a475edfe1a5ca6d9a21ac23271348e55460cdfa949c814058ca8a3d4ac66ca73dd6b867da22d68493505c1d4d90991e98971ae0964bf383533d0fb1b70dd81ac7ec58d03582abc803a9c4b7bb312201412e80dda079aa10c47e1005e66aa8ca4c4ab4ae590125589a5f0ca322365ba91c28b32c78e3d86cfe02e8c34bd40873cd1751f60c18905faedefc19af7fa092cb41dd47cacd7b0225d520808813123f8440870133b0bbd5e95a4a313e115a63c6ae763f5225ae434596d9b51ddd9d8562ba9325f90ef2d8b3d7945957bc5d84f8dd169978adada29aa71b3d24d061500e4e90834772a68d892a5e2a9aacea8209d7eb69d71492ad7751c0828a8c43683eb350625ecad0ca9baef9abe74d9e5c3698f64aeed2d2f146e638eef35c70fbc7e31c92ae1fb5e69175c0492547c203384378faa3c1768639074847244da5aef4336ccf6494c123a4ad276988be24a3a35d51a8ee580364f9356edba6a9dd63459d7c8703e932ccef51954b59fea44a222ed5b2cb605674ed5ee9d7a4d25ed9ada2911073443862bbd39d07990946a3711e4439d169beb61d43263ab1a28aac6fbbbe3ecf271db26c317cdb1ce91ffa6df7e31d5b28e1636c798ae092676c7c0e24341c66e1b64abce530b6e413e300f599291c1ce43a9ccef2abd749dcec6c4f6da29d291a97747cfa9444f6aebc25b45d542f8e8381c8cc3325f86b43f86364f860585f1f9f95d43edc12997bae3212ba4ee6f4eb13ea6e33ccb9a8e4a7dd908aadbebdb02c26ea5cfe6a851f4aa44bf705f59ee7a98859b99f615b8c0710376e52e385c8ccfd3f8cff1fc82d7d0c14d31c61647bf5efbc79c57715c4d21d8b5af534976e5d621e7e46c6aab951b7db30d4f585b7d0e7958f968defffa1fb94b884ac90b0000
12	\\x1f8b08000000000000ff9d96db6ee24a1045dfe733fc5c0f7dbfe457103a32c60474088cb8243a8af2ef67ef6a278109cc442310b27177d7aebdaabafddaadf687a7fed43d58e90ee7ed78ec1e5ebb9fdbfebff180cb20dd737fd8f43b0ce8866d7f3c6e864eba537f781cf1574ad22dc77e8b91f64dbac5fe84abd96bb7eb9f464cc03d063f63a5cd7e872118bd7fd98d87ee6177de6ea55befcf478c5b6181f14dee4df37f35cbfdd52cfbbb5973e91e31aba5781cfbd366f7886b23569cf8f987157c0a874eeae0cc5749557290c821eb7eb7e4bf338f29417c91e0256048911c2517a9466a9dcbcc62d922ce4a3292bca428294b7652b2542c347362f1c50a5ea2936c255729556a909a383d8973e2f09bc5550941429668a516b126cca1e469ffaca9cc6ae5baf838cc437804c4d28e22a007b111c565de458466c0107007c5d082d881cf900214430657c7ad2a86244b31c812e2a9aef02e30330875facc31c99a208eaa0efb977f86f57e33a836235e1484fe3831e2da674e18c7617fd061483331bc35f877d59fb75a86bcc6f3f5052282ff04a7ff89b9070e865178126fafc02156160b5baab8225ed915d86e693b0c8029918ec2bc62a42445869c0dfd2534aca8f003bc83f2c0e2c879c21ec51bf5d8105a045dd8166910ccbbc486c0888665d454eac95cabd1afd480c56b64a914ca41ccc808900a6588c77a9c554b9190a44c3de5a21e82f9000cc19e0313738062cf4799d950b68db7a07d22d31f52832feaf515374f68a0af06dfe2f60b30c525f61eb08420708a757e098c95add56f24aadd400a134a44452297481b1d3c8fdaa78e55ab5d02d1c637fb88241035a8804772da672c79ba51590a13acc086c989fe16b5ff1299e3f298d3ac772d1467b36332c373596a622d7b8d4380900d750cac2410a995076f5817541643634bddd09a5906489189b10879a705c362c8df80e6b4ddd838f61a5aab606c4de57bd014193af60e34a80a49b3cde58a9a53b31d99b5fed01e6b68ec54f1710287ba8465c4671a41ad657421d3c5f6e751df516b009b242713a5e5be0b60e8145604caa1289c5ff747364ce564af5b626004ae662786b0974be99e6d29c23718948f2fd66f7d4691404814c8c6535d51ba4eb380043632f38b94dd6a0bd9235157df55dda4d6b645af2de6b9cd5df1b2d0800da57e0fd71f4e336e16860a59b49fb4784484e9b8a1d996b58bf3a2755168fb87b8b6b959ed24af2dc3834061b1a05b8fb646300adb4d367c808cdac0f9fdc0e3c678050bc134ccb40f227ce2d2efc71763a8e9ad8523ab87a82c85c5dc4e3d24005dac26454cf0d4a3558514a11cd212652367af2a9deec18129b184d28d0ef35fb7453f7dcc1762dab5f17bc4fe708ca1a0281a4d74090c3eaa4fedfd23b1d1f8a261a7634aebd3673da2025b10953bbd9c68efa1ffb583082b4d3cd005c5b7570ff28d0a13bb8dd7cecd377b4b9be0fda501623c1935e4ba916546a859eb075af816a1be47751a6bb7770dee1110430841b51604e72443d5ecf4a9d19040f1ad91912b3126bea27c8175e304d38b9b1da62708edbccb0b37c37a1cfe3d9e9ff0cee9ea5817b1f4b9a455588492e372ac362dcb30a4d5184c5f5cdf2fca58c32ac4e550fbc598639f332e30b6b8eeedc7ff74f8d67ab70b0000
11	\\x1f8b08000000000000ff9d56db4e2357107ccf67cc733f9cfb855fb1ac68b0c78062ecc8065611e2df535563023638bb5a61467339a7bbbaababfbbc0e9bfde1717c1a6ebc0d87e7ed741c6e5e87bfb7e33fd301b7c98697f1f030eeb060586dc7e3f16135d8f0341eee26bc2ac586f5346eb1d2bfd970bb7fc2dde275d88d8f1336e0198b5f60e961bfc312acdeffd84d87e166f7bcddda70bf7f3e62dd0606a637bbbaedb776e5dfda95fe6fd7d2863bec9a433c4ee3d3c3ee0ef7cebc058bcbff52c1afc8d09332b8c8d952b09ead372cb91f776bbe5d600f7ed562b4ec0c89acc19ab3866b5ada22598816706d169d25ac7056f1ebd60a3e07abe6bdf96ea158c4af59eed68b7907200bd8b462788775de5ab4eeac7beb6109088ffb17c5b068325fb10a5be0981eb1920f8e5e610b7bf10868700febdde38958bbdc711fc0b7422c95df100d50120d41564b0427c09e41002fed794506808473d8fff87375bf7f5809544432957a64d488c7f36fc9dc1f57fb83d6c01dde6325a00e9bf179abaae33dbedf7f62843c7ff0a477e6aef1e49335c4d4acd7cf3c2143a02f75b2042a73b5826c64ab69ce4d7be7b15846a8c90a529a9921252b03a5856c3159f656aad5489ac5d4cc73179108a89280843ac1bd63f6fd195b7008ebd8a52fd81944290d91b220b7d97fb0429f893c006d90ef40c008051001c9572eac040f8c5edb3283c0273a40d9b0dc009636022304f8f49533f1c5ec063116cc7de58ca5803843b842d90557620a36ae70851a4b8941b5f0992b0054a2a378e894947838a508691017d4148aab5baaa4b4b53967892cccaa43a8208299f2a45b92eb62595a642924ab70d7286c6aee33537008cbed5d8c0002a730536986d402000c67618af40f4f4c326595e939ba5975c008285d24b22e002de91303205452888803f90326ae43fcc875fd465be2e9e3426dc577d6ced9423d240461d70476c196b8b2708dadd44e6dccc7b30e085e1afd6436356b555d2a9e8a5f7da258e84c02b24dd54591eae6cccf944489cb53a394a6a334298b2e428bd4a7d6c3aee5551110eeb9b28002446223f9011e9807f322cbd35d67afa6200afdc35355c3ac0444d7e2b11321b09083aefae89d8e66c6a3a0aa45224204c5769ef4110117624737fba61b3abb60cde18fafdda5be608581fc1a633f99595d39463b4cfe7c6671acc04b086cdf6c738d134b052a7d806732a68ca31765e548f281a854da7956a6d7b04b9a31732764ff73cc12a7476151a04db5fc6d2fe4349dc7533e8d2ef517aaa1aad8e63629a9644178ef9a809de5bbb0801007b0164e332268ac4340cb45820b2abcd8d43a10100208f3f8425c89dde42b635e897dbfeaff425aea06fe57a5f593a175ea4f6c6217432b02623b6591555f4ea70b4d25265a144635520e2e290722994bf634953438e6f157d5d1ba8e03e258dd09070cceb4a43e5b78c4393b60043a687aaf0905fb1c5b653e62342fc34c3d2456247e89a2a802e0b19051b60fa958e7140402c44016fbe964c2710538ec84956121c17d5624028480bf9214ce64154e9df04b179448bc38bf42151e56f7d3eaafe3f323ce9231d710e3b4f6ab1cc7b1b9c94de536aec71ae3ed7a955b74ebd5b8c993ab61ac21d44dea63cfeb4de8be94f5aa0c6f7ffc0b8499d1e18f0b0000
14	\\x1f8b08000000000000ff9d56d96ee3480c7cdfcfd0331ffa3ef22b86b190653936c6b1063e325804f9f7a9623b899dd83bc12087d452375964b148bd74ab69ffd41fbb072bddfeb41d0fddc34bf773dbff37ee711ba47beef79b7e870dddb0ed0f87cdd04977ecf78f231ea524dd72ecb7d8695fa55b4c47dccd5eba5dff34e200d6d8fc0c4b9b69872d4ebae9d76edc770fbbd3762bdd7a3a1db06f0503e3abdc3b16feead4dff9b2ff776a2edd234eb5100f637fdcec1e716fc48a133f7f4f05df224347cde02c17294192f88a1deb7eb7e4c3999328b68833e271b648488264e62ac5ce65668358bcafe2b24423116f9c642fb58835011b2aae62adf824c14aa812a3549c300e7f9e169c38fc16f159429010251b2946aa959ae640f2343d6b2433a0803bb82a380618f067b9152ba0230c38a04f00051078b48eab427c70eeb8027640050e189719c2005e400a91568899e8326d46c6419c3e63556c8b09a159a2da4fbffe1dd6d366506cca8111bdd876f9f8e73feee7a4e6304c7b3d055886915b38e856fd69ab45c97bbc5f5f10c632f8a0519f89b947a3f39a4ac0cf973c92239c8ce2ad32a9f98b45d21b5324ba3033d90a4aa1e616f03b4f863580dcb94a9e12362729d8e4a4f23dbca244a29688679544afb5c002b0573c02038d623f8f59b885554f0200aad0a627c38007307012d4bde282635a0358c508102129b640bcc0976be31fd0012cf2646c51003657e94c22c17de591093777f8b3b718045c5697f57718fc449d1227f61e7516bc15d62ecbf8823ac7ea6ee98d81e59a33c3472a185a4b87af92b26a273069a8e2370649aeeac68b0b4abf6766a1848244382d7507bd407c48b9ca374766a8923b73ad41a755044b9a7775028b592b407dc3455512e299049a800b4545cfba8a040b109ee0100dd017bae54a314b6865c518190b80e9ca3144408fb7c9fb44dd9938d42df472c51c6b596cd222fc0e73ca9bb87bcc4530913567f192b9ac8a48da170d138b368238299bdc34859e659517e43e79d55ee3cfb4a2074ec8292ab90949aada18df44e934fb504ab292026b828d19a90bcafb2573994eb45133c7da3a61d5534ce09030208b48af000848f4679b26090d00426b838008149912451c400b7cf9cc382270ac02529c340c80558a9119d37087afccf99bbc9dc9b367017ee99dcc1e94fe3dfefe30fb50f69c6a593370a13c9461516921bf4e53ac7daf65dfd33f6ba869862351db616aec26d549a57039faa0da4486487ed57e9b39cf38f992ea11af4a9b8dd7fd12be619b038d3ed58b6b85364bea8d1d9916094fdbb0521c892b68cd42fe9e005aef2c840d2c3a47198cc24a450b921d81102d59b3da43e0b1dc521b7ffc55bbd4679f78228184f23d9afe34dba2b629af682f68f2549fd3d10e2582c9d4c658d22108ab4d494ec74074eca2981df57d9ab0fe5b5f6ba311158ff1950c23d74f94f69dd384460ea1e1a86932ee7ab625d1f1aa428acdaf6fdf21a94168aacafc1c21dfaaa336551d7b03dd65420404e580bd2ee8c78c36c744e004c615e2660c38975b1b65b78cfe0dd53561f6eaf3a4d1a7b7ee86bc1c9b2647bebdcb1b16c37a1c7e1c4e4ff83c2dbdf3b12eeb1856c35816bdcfab453f86bc8883f34b9ff26a4871e1c73cc45296831b17c52e17c69a1aeb22f763f7facf6f69766c33e20b0000
13	\\x1f8b08000000000000ff9d56d94e2349107cdfcfe8e77ca8fbe057105ab54d1bd01a7b6503a315e2df3722ca0cc700834636c6ddceaa8ccca888ecc769b33fdcce77d399b7e970bf5d8ed3d9e3f4ef76fe6f39e06bb2e9613edccc3b044cebed7c3cdeac279beee6c3d5825ba5d874b9cc5b44fa279b56fb3b7c3b7f9c76f3ed8205b846f00376bad9ef10126cdaffd82d87e96c77bfddda74bdbf3f226e830d9627fb7459f9a365f98f56c5af565dd8748555a3c6e332dfddecaef0dd99b760f1e2672ff82b5a74a7169e8760c51b8acf88b89e7797bc791ecc570bdda2b3182ce11d2d65cbcd4ab9b0f3502c254bd5b2b35aac366bc11a3ebb799710e093056f3159ac16bba562255ac9d69df586dfa32112f7bb65ec8a1da255fc1aac970be0b8dd3fa88e73a0c0865ac6b49d19b0abe715b0212576ef815781189034299298900f659f037d55fe9c7915091a80320b4141a802202b238bcaea0d5818990d75a29281e9b0fff1f7fa7a7fb31632f5ffdd4754a71dfec205d938aef707057bcf6df0aeb8bb99efb73a88fc8edfaf5f7144e65f98d33d739f31c7c6d40a42d022ff9abc62c1a9ebe007ec3a12dca2355452d59b182d36cbde0a7608ec3cba55d1485107b0d82192fee4457c52bfe2a9d13c2c2ca792b882e53803c95a061b6fb8eb959b77066019b2639947282f0400693c77043c40404671e0080cb93d03893f114661200a024a001177a810b081cfab2ac7b212817017d442d003d207d4393bfd8bfae3eb3d699d009b74f11167efc81255e63f230b057af5a3f6d754f94c19408341724bce46c50d8ca5d1ecc21273e56906d5687327e1e1596860ab896f1d7934b67bd6deb1b1633f410b5541c58a7274ef7422fa1bb680017b7b6a980479a689f40626c9ca48499da80418a4ca222c1117b26686267613a0521bec0138c005994665259dcec03dd55e60b436942d9dc30cbed21aaad6cbe933be250cbe90793f7e8f30d105d23f5357b5863ec16ddef085fd33fb02cba0387e2a0cfa51554339a811071afdee56e82dd4dee0ab91097622930c48878c399126cf4198c5428b4253292b505ead4769fc355f0080646858636f8125887a5901cd30c8354f4724882eef9eb94cccdcc95ef584974fba24619dd8e4f2280ae801369621be20f4d90d99a2269c96fa355f2763746a363edf690c846a14a4ef71f69b5936ce531aacbeccb22ac3ab1a63f944187bced9e22411ce2a2f9175ce0a10cf7926fb40c778a2ab8659916f46ca079d696c20f81af64ede1b07267db50c95a6b712ab1a58e5741400aa154d338200bec6e3ddcb18596d0809175d3396439aabba40723a8fec4eb0c9cd1859515e1fdd603348f052268d95f0cb97d3cc3f33169e397bc758a300e8fddf63ec77332c73a2e314d32f5e3f7e34b6f4f4c411a485ae039787c868f5e3a1a4c8d4644e1411cd8bcd297a74d104a302933c51c6299571f2d0983851d05e2fcaeb2f2283232253e7401dbee7c760e1c0e1bcf43275371e1d7a974b365d0eb7acc315f8941164c18323c9cdca784e4a82aa41d8580840b731a693cef209d307848567ca5e5eee174b4486d1ff8fc9c2c5fa7a59ff73bcbfe5e3e69ce6ba2c9b9573795ecdabb8e4ea56bee44d4d9bcbd456abd4d629cf9bd657b521bae5550dce2fab75adadcdd3d35fff03b475effeb30b0000
16	\\x1f8b08000000000000ff9d56db6e1a4b107ccf67ec733fccfde25f41e86881c5a0608816b07564f9df4f55cf721c88719c4816ded99d99aeeeeaaa99d76e7d189ffa53f760a51bcfbbe1d83dbc763f76fdbfc388c720dd733f6efb3d2674cb5d7f3c6e979d74a77e7c1cf02a25e95643bfc34cfb26dde270c2d3ecb5dbf74f0316608cc9cfd8697bd8630a763bbcec87b17bd89f773be93687f311f3d6d8607893bbcbdc5f2dfbbb55feb35573e91eb1aae5781cfad376ff886723569cf8f9ffb5e05794e8a4259cf92449b295ea3063d3ef577c397359bc151f247809555295e2a5e22f482d739959ec69c405f159829590245a294e4a945af93d88ade2bdf82a314bb2928a6423057ffa1da8b2b828c14988128d442f3948c13ae3e780f274781e2e50100d1be680854495b977701c05c2409810312256ab110d47556165ec8c11320042e028dc05c9002c203198cc901880039ee542e488c40a117254901140032c618d87977f969bc376a9e0940523faefa31f60d38739c9392e0fa3ae4a04cdf2e0e5ba3fefb42df98ccf9b9f18631fbcf3a8efc4dce311d991b40c967e2612b52ae21d4b41129074209bd9494ec82e5e38420f142510a54852134aa1e5161b590d97c41b09599b21b10dacb1e41121b147629f447c3292b3e42ad5fcc22340445dc8aa1294d7fe51e212313006310127e0309612e7880c3123fb06e80112b111aab10ac0e81cee99891c70332722c1aa982be765cd87e02754d7347ec2a0bf7971cd24d28f6ce47a87c91b0a9540b1f7284472e844eb6fb4c8ee47751cf97585ba8c81644e35d6623aabfc24ca2865ea394756aab2a06055751c550d85bd5e50ac3271888a095c8cbde159e8dcc48ea8c65d310820d89b3319b4b2c0d8830382b38c9188c72900844b1abd4c3a545ebc020508f28e3c0813001aed4804c02a41557504c5a8d18cbf105f3e24d05e71e6afc6bff2c64ad255cad77853d6c4dde30ddd45dfd2ddde594bea709a2e54491354c75169b9c9020bfb9e1688ca454aa74cdaa2f668392a4f6c6f9531d555858a7293a65393c6f2407323f56ac228e0156d8c286a376c58764b6cb4115a7369969c0c3a46f3fa8dfa63e0a05812010243e44c7ab9c2516b8d0db641744dcbe929c1f66bf2a5f26a9e507de09f5ffd71371cb2f728bfaf71f89b63d0a9f04a2bcc3b8b34b74c2f8a177f6b47198fc2e63938987c9357615b37f14de2a1f4122b1f78309122a7ceeb2786d9204939acf42616b2b14cc6ccb57b4646829273e306edd44e5260437cc4e000288184e17454098a91555f4d76b67942522d47a7811aa396d8da99a7f2074cc7a9e08ea49246ff01879f98e7edf178639e86e760a2f8df097cd52bcf8391eefb76bfe2b56eec4167634ddf9fce236e42e1ed3ed5bf3929990cd215777550a297ac6a0dbe452ebcb219557aea557ae1c16fa5dc78d059b5c93855d0e9758944b64e49bc4fd04acd64b3ee728e3a1e99acbf57b773bc315de9955dcd9b0d3bc4eb050756c07e01345e99265e80156018d74dd79dc0c87aa2d20b0c41a8266363d7347b66525ea1916be4a739b41be0ac683e44dd50fd19d79f792ee49a58627b4fb046e72f37c3f2fbf1fc04eaf322bae86b087dccbd8b8bf572b10e76e15726db3e9a9c563ec4555d84ba5ec63e2e16d926bff6d9d9c1266b6bf7f6ed3fef2432bb410c0000
15	\\x1f8b08000000000000ff9d96dd6e22391085efe731faba2eecf27f5e0545ab0e34091a022b7e325a4579f73da7dcc9041466462324841bdb755c5fd571bf0eebfde1793c0d775e86c3793b1d87bbd7e1dfedf8df74c0cf28c3cb78d88c3b4c1896dbf178dc2c07194ee3e171c2a39c65584de31633fd9b0c0ffb137e2d5e87ddf83c6101c698fc829d36fb1da660b7fd8fdd7418ee76e7ed5686a7fdf988796b6c30bdc9cd657fb52afd5dacfcab65f7323c62593fe3711a4f9bdd237e3bf1a212ee3f72c17f91a293a570d19ae4264525664c791a772b3e5df82048480812f05d24aa24273948add2f45e165e9254094e4295e4a54469415a11ef22fed52cc14b68128ba428294b8e52bc54cc71f8bf098ea24542929824615b2755a57969f51e329ef72fd3bb0cc6687c8ea091b1b073f318411ca261432ce5305245e55e1c410a23261c7c01f550075131618483540a0b1ce04889fab460c0c3154af59922d50e87089474d8fff867f9b4df2c4d18548821c01c7c2011e1fc3d191c97fb439fe32406890271c37a3c6fadfaf81b7f3f7d0243de3f71d93371b77041bc3a6443a2ff8c2b0932a5581b882a2741ed33a16d0692a5cc3c91c054989952a51669c96046c26c062ab0182a58e59e66150ffec81d0aa54a41f29234a4c841bfd30b5a8c4b88c4012588864d3c330b2108865d596550db92955c6370308422c4cdc6b84b8460d7c9150aabc62a9b6844272be5814c07a3196cffaee812967654f6f5814d391b4a2f90359e95dbde4076c5ca4889bfd95a8565e671e878d15a5882e895bc50b411a7ad929575d7ab5c7c63b1b27d90509c2c33e7154dc06246f90305bbd19106bb2a32e9de8519766019a0bbd0574859efee623dc6645d00b3b6c58e56fea82a04c1e61a8c0ba3b259986028860c84ccc6ac9a2e44e74cc88750e6ff9d0589457ace02e752ab096b441cd737539a5907b12343e37e41cd38397c66606c0c0edd2532b56cb2f8ff8c9911b39efc9259a63c4f1c357c8606ff1355a68a86853e28d63dbde22c21108264b1b750a68db6d4f24f4724f1442eb0b3e8d8a4f086a4667ce69845b499df66f35b242cf59e40cd5f5aa2b3e2a9b46342f38cac73f74013442046e108229379779831411a621a6c126b9412722f2afa283a918d8683423bd35a7ab71673b2d90dc08b47f9c21567564c305dd1b05cb718ab1fd5816dfe8cd76faeafa0f439e6e3c20f69e1e65b81d6d5dd8eb70befa86e326c9164978b67da49b5e79ce9008c481ef43c9d8156bbfc66dc6ac580baaf66b6e68b2c89767d8199e7ea7b676706646d591315c646bd180e938078ddf632c591b4512d66ec95b138aa6c6bc2ab9d3f544362b091b927a42a65b2fa02cfe1bfe8af0f581ff798ef3d76d55f56b830317fd160aff66e72e764f8bed9adf8fa751881af53b2e7a7f301af2cf1ed36dadf5c7591d9e64d71659f89ddc11792c0dce3cec7e1093677b6dc33f1cda277237c0ad9eab755ecf712bd359a895673b4fe56e3e6171b3f5bb326eb48351f76d6abf9022d738e35969805a227eee16bbfb510bf56332532a108d61bbba9bfb520aeb68e883a71fb6a37c46c376de07f389d9a529644b15b52d9c05499ec48ac8a7c13edc74de7e6cf752bdae56437dead57145bb07c9a96df8fe76750565d4fab30d52985d5b45a4e93ab31698cd5e5929d8bd343aacbb22aeb758c612c9ac2ba462c58553fad1fc687e1eddbff9cd9dcb3d40b0000
17	\\x1f8b08000000000000ff9d96db6e1a4b1045dff319f35c0f7dbff857108ac678c6a08321e2e2e8c8f2bf9fbdab071f8698c48ae40406babb76d5aa5dcd5b37ee0f2ffda97bb0d21dcedbe1d83dbc753fb6fdbfc3016f8374affd61d3efb0a05b6dfbe371b3eaa43bf587e7011fa524ddd3d06fb1d2be4bf7b83fe1dde2addbf52f0336e0198b5f71d266bfc31223ddfee76e38740fbbf3762bdd7a7f3e62dd88038677b9b72dfdd5aefc57bbeaef762da57bc6ae96e271e84f9bdd33de1bb1e2c42f3f4ac16f51a193567011ad1427c58bcf58b2ee774ffc7461ad582fce8a771292242b3948c55f126bcc5216456c161f24580955a29194257b2958c2af8391e825468959123e8e5292541c6af80f6a160e21b137487492826444709293142e704b8879d9bf6a360b0465241ce9b0115a1005a7878027082d8cc33d78f2d481984e43a83684cf164fc824ab92cc954807094054e229cccc509fe74a241c9ad4c24724cc04211bfa28ecb0fff97db5de6f562acf89c2985e7c7bb1ede5e3bf25f11c57fb836e0111c7bf880fc7febcd5bee47b7cbdbe62c64ef89fa47e26e61e4930ccac678d3390cad190a34f125b954103b9579648504a72068e80e2d546506a66e25a234a2d12b40fc82a292b6eae62f15d44ebb0b26c10a73d5259bb19416ae0fecc6243070e0eba080a505c86b1ae31725a1c76237b13b272c58924e6a83032229f22c54258e53ea6d37a88dc4b650a8162980592a1eafa2b3a7343e942eff6d339bd448d362a89cfe8dd60536862ef6143733bedb754afb9a1200852c4014055ff455a032d4abe38148f2c5b884a34b34c6cd4c90762ab78508f120a9b170ec986d4d59d2e88afea5b5406d605d5487ec5b064d7e0324fc711c95dbc06265a5548e39141bb285341a1f3f8549519c2996657d2450ea6618362aae1214828aa4ced26353ec52ab61a351f6490e267e46e1d2666eec339b3a07d05b95f63a6c4c4dd631654a9453fdf788d41aace4ca3852f1c47745461eeb40bfa86a5c73843b5c2a5eeecdaa456c2082a4aa6120b3a9a668cade09864745f26274ed422ecf4a403f51a1adb13cd8f02326c2d1a140de61b1c44e6584c8ca922102b131c2dc490ca8de3325052896d9e432a99f248e48524521b21c813e940754dda799843503e699a53fbcc5c76663f0b57dd8e4a4315f66be0fe70db4125c738efb5704d2e698f164e32626bae28ecfd292936a34e5247c051c9d04d5eb94e7799636f734a46e5e4dbf5c1e16b68f0a87722f0a9893fdc7a73d3d13d58dd065ed609e8d54754e0ed74fd425ff58cd8fc0ed14567c1a555621bb73ac59199dec4d48ad4ac7651d453b0903aabde8f3aea0b0b7e7752fa19380e75f7c9f516281a1d98bfc6ec0ff71a4646d5fbdece904db351a71b6979fe8a60d96b4b474774fb01c37ba1a8632aaba6664415309338082da97304968bb5d244cdebcf0e9d7f74094a9868665860e636d6173bddc405610bddcf271d3b383be80f174f31f8c9e1d58885ba103a321c928044dffa92b941ad0bcd6d681708272bc2e54da6da235732db42a425fc0acdce685925368dca1b9719de41bc67ee12c3c36a3dacfe399e5ff0bb3456d3e75c4b7665ac39a450ca388e3e64f3e47deec77e1c4d1ee3a3cfd1a6fcd8bbb03263f531866a1ec7e0bbf76fff01ac201346db0b0000
19	\\x1f8b08000000000000ff9d56db6edb4a0c7c3f9fa1673e2cf7bef91523385054390eead885eda43808f2ef9de12acdc5f54950c84824ed2e39e490433d0debfde17e3c0d572ac3e1613b1f87aba7e1c776fc6f3ee036caf0381eeec61d360cd3763c1eefa64186d378b89df12a6719becde3163bf559869bfd0977aba76137decf3880676c7e84a5bbfd0e5b920cfb9fbbf9305ced1eb65b1936fb8723f6ad61607e964bc7feee94e6bf3bf67fa7ae65b8c5a91ee3711e4f77bb5bdc3b51f112ae7fe782ab48d1c952b88a598a4a8a52b96533eebef1ed0a67bcf82cc14b7492ab1427254b6da20e1b5749782701bf2cd14b0a92b234bc2e58cd82003d6c340109c54b49529d542f2d625955344ac4af484a92f16b52b10516f23560dcef1fe70ec305386a91ef6565de69a5f209705aa159a54de08be6271a804a44705c139e1001c00149e21342024e408b3cc7180d6be61a824ec49e1b61323c84a28474d8fffc77daecef2603a66204bcfe71b802f28ceb9a4c1ca7fda1efac0c401cdeadc787ad9520efb1ba79c30e397fe5ccded9993f72168a689010900d7d4b5a35ba2ca7e0b404cb79b1f4312958034b5572905cc829b25e004e174e5522c20d5522b20742542ac07bacbe9246b6512e6ae985f5c892f8401a58216fa92dacd1034b876593e891968db34008300f53dc688516611a0f000d9074c59542d08012b513980c64a079c48bb080b49781a5aefe913423cacbf20f71e10a64ee8cb100141a2e50f6812b634af412573eb18198fa77ed05ff955d8724e5ce56264feadc4206427a69c1c8ea65ff15cb378366fbc07036aa905d64d0a86a88dc79a64fb4b0aa51244c506332591085a5f0b1c3601ea77a9110017cc1502d9d06f8a4e5de71818eb4f44c03103c7b7292ad7b13ab8e3437022743f6041b869536107630f0d9bc7906c968ca05be5eff84974e237767ac25bc02b2f635d28c32b4ea25516c9416449ddfb1e651ff454263f167672955694816b8b3ea16364961acc99bec45533e6c52eb2f848bc6f508a118ff8d49335553eb4f65043d8bc63630048a154be22d6974ab34d56b0510e003369be95ba153ecb0326a0401bfc62602a026e21d9fa8d9ecee85b4d60c78eb2d87985841ce52ba622b2a216be513f494c8fd3967bfdb8badd5af73490c0464c2fa25b23e99604083ee47681fc86203392ae232599271fad2208b9c05ca19c3366584025913ea32e17cb0d906d3dec8d02e87ae93095c8994a1c591e66c3d4cd6f44383f51c5b63594b51aacc10d9ea230c9603f30c90c00357c594d370c17736114c840b30c601a758243a6f73cb113ee0da4606c4a2ea35a524eb13395cee9d5dfe4c11fb64f05fe4eb93e955b38d0754417ccb172a7ea9386f1f1f8895a2127b6b653606e2a37c642a2a4750365e82858c798e691d4d54fb74a34061b99365df2b9542c801a89c3bd657f11d5710c8c0737de2159a8751eb2a40833f1a6fbd5728bbb53303c0d478daee5218eca3c7f40e010033fbc7580b5653d5e4d49a8bec2f5f1e990276ce937b43919a6e69ffdc784f52e69041fa2e72848769334fdf8f0ff7f8b2f4c18d7edd6a6c634b377a33b59b9cb5dee475d131a9773eaf55e7e4a6e4ea7ad2d9d551d74d4797f3e8cb3c3cfff30ba25cbdb59e0b0000
37	\\x1f8b08000000000000ff9d96db6edb481044dff3197cee87b95ffc2b82b0a028d212224b812e361686ff7dab7aa8d8125649100460488a3d5d53a7bbc7efdd7438bef4e7eec94a77bcecc653f7f4defdd8f5ff8e47dc06e95efbe3b6dfe3836ed8f5a7d376e8a43bf7c7e711af52926e3df63b7c693fa45b1dceb85bbc77fbfe6544009ef1f12b56da1ef6dd5395eef0b61f8fddd3feb2db49b7395c4ef86c42fcf8218fa29cf9abb0f25751e957514be99e11d5b6781afbf376ff8c7b23569cf8e54f2bf82b1c3aab830b97c566c9595cc4279b7ebfe6db8517ef25388941629298257949590a563361298b20de8a8fe2b3f82aa10abcce4672919af1b30d628bc01b87602bc5494170915211eff901164ae28b442311d188b3529dd4820fdc12525e0eafba970572221796f305819085b45cb6ea3281121c65e11122a106c9239fa01dc290be3210db804664471a3e66ea8530a6436486708aac96bb731228376946ee8ac213651d0f6fff0c9bc37650718a412f5e3eefbfbe85b225d19c86c351433c6854b88b77537fd96949f21ebf6ebee062117c42d477621e41847d1132b1acfd0a1168238d0b56429490489384fc0cc13b9a478f0021926f76ca2a61bf743789f3f49aa6c36820064b2f25cc948518b142be5648508cb8a61b8410c05c2c24ba1b99a4ce5e4310b322867555b5cc90325160a63ee4b41a9628159a82e6d6d281aa141aeaa262b50cb06b6c07a2ad9688273dc8aebf04a817877ff68aaedddcd2e38605a6c607f8eeb8b9b9021e708377aea933b7dcaa5aae5459b7302c4afdd93b32b717aa42db2fd56bef396d4dab76c3afa4de662d0dd636a3134d9b993bc56ed91880668dbd6dbcc8f52bd9b3588a360ceb859c2a1363f1d669340b69a2536810062eb3f7108aec0dae0a877f71ee476dfc645b5b433f25330e1bc62cf0ee2ae937cc6e787d5e6ec9c120b1a8e6fa67e4949bb847e4aa1208e827f7951c37ee22c905c3f1198a4eb7d04a1de3c7b12531c0383133a9a26cd10933d8acd851e19e0d150bc9b3e5e0bbfe5e75a462121a8e3582f3b4bd9afb866317ea6296b09ca6c4ba55cd0d3a05597b45ab094290d0132454ebb477fa50a837ce84b468a0471b131bb42a2df3095be44e28aa0d4f0e10ca7ac0ae79fb7876de832bac1b67ff0cdc6fce3b6c07b25167371d1798c3d086662a3cca417d65a93af5dc73ce11a823d3cc19d90c25d4c246e6490803759a35b4d6e83cd289c1c240c1b0a503a9d1a1db86436e24427cab163d83b182c4462d68b36b25e88154b818dbca4843c5a9b480eec62368cba1931295443db5d9a214db062337c1011f15afa378f07cc4ecaeedecf53f7f7fc2e9b160da59f4ffc0f0306cc6e1fbe9f2823f72a63eaca6d04f268664d2b8b2439cd665eda73185bed89ca6ba5a4fa34dfd6a4a21e4f568061757ae4eb9afc1d4eee3db7fd669d8f4280a0000
38	\\x1f8b08000000000000ff9d96dd6ee2481085eff7317c5d17fdffc3aba06865b01dd0103c3290d12acabbcf39d5cc2430c3ee6a1425c1ee6ed7a9f3559579eba67979e9cfddca4ab75c0ee3a95bbd755f0ffd3fe3828f41bad77ed9f7476ce8b687fe74da6f3be9cefdf23ce2564ad20d637fc04efb2edd663ee3d3faad3bf62f230ee01a9b5ff1a4fd7cc49622ddfced382eddea78391ca4dbcd9713f64d78c0f82e8f8ea53f3a65eb9f1d33ff76ec49ba671c6b499ec6febc3f3ee3b3112b4efcd34f33b80a8fceeae11a522a3678290e5b76fd71e0ddb58de2703b8ac7592f3e4832929c942c15cf5adb2cde884f129c8428294ab652b158c41a8b0d38263689c3ff2c214942842825611981d63822b0dc17095e4295e8250729456a7d828e97f955135957cf673becc5a1d282728fac2106b11122f2c2302ca3255c412da4302e37423e544142a070dff422253ed1a96e088b5c43c6c8081a0bd76001b2845c28a3a665fef6f77637efb7aa8c3a14826bff78ad3f4f0471dace8b6e033217b027e0e6d45f0e5a83fc8ce5dd273a84fec14cef8979c40c66452325288a0f66a023d6490c12b3e28277413276d214dc15aa418e56bd3112b00df869201205afa8c8ca95382c8b485ebda0152812d80f5ea948867189c65577c30b91031f5509b93024a02ba1c0e819a7b890b4baf818c636948450a9b4c2c994a1b4900274428b378d72d062725a828eea21d5661614dc802638f07b56574c57645e7fef59216ec54279c0ea0e922242b807909265515b63e406126d0e7405b5ea60303a03a6387553b332da1786ad11a3fa0c9baa1480ca6a8f428a5530dfc8d6b27f2b23a9610aaa61f6da9f462294a0b1cc0d28326275c3095a6b150fbbed5af9858f0d5c825004471ca77d9d5410f4311ce443249454e593a917d2227732a9aa5a8915f979ad072651b4926060fa159612b23f40b13fae3f77b03cedc3df479d75474b59897b480bf96aafa77c43cbaa99550bdf6a6b55f615f2d7d2bd36157c46d16280654c40471bb5a9584d8d4361c3c237f46cd1815b4383e5aed5c0795a39ea8acec99a6e60253e90c5a97414379e61d9639087880863436b2548402cab8d1575a8d69f1d029150e0752a36d51caf5cabda9da5d520f28dd4ac8d8bb4d15ae12ae9beb13e3715dbccb64178c74adf240810ff1fabff7a65a168519fb68dae4fb0b4a3305502de5696831d5ea004b5395cab6b0c1a26e49407dc766a38eab7b4971a669ccb3fc65ceb2ea34ddcde6a951507dfe025061a706102d13543a037ed8552e2bb907395e73408dfb2ec13688208c489ca2c5386f2e095a52e46d70ab1d4c7594e66c80bcaa14999714eab3c9dd09c254da996160b2bea3bb1fe8acd7ec246afbd826377dcb75864f9b3ce3eb0bde9b7929593eecbfe38f09bd7d2036263d5adf015e57c59f06525bcdf00c6c576376ebf9c2e2f3863fa7ec8c155570613cae4c7b0a9755353b479184c1db653aabd359319a7324e3ef4436f52dd844d8e7570d3d4bdfff51dcbe293181d0a0000
18	\\x1f8b08000000000000ff9d56db6e2a39107cdfcff0733ff87ec9afa068358121a0436035408e5651fe7dabda930492b0e7e8885cf08cedaeaeea6afbc5ac0fd3d37032774ecc74de8d4773f762fed90dff8e13be4631cfc3b41df6986096bbe178dc2e8d98d3303d8e7894b398d538ec30d3bd8a79389cf06df162f6c3d388051863f23376da1ef69892c41c7eeec7c9dcedcfbb9d98cde17cc4bc3536185fe5e6b2f847cbfe6c95f3ffb7ec5ecc2396f5248fe370daee1ff1dd8a132fe1fe9d0cbe054727e570d1f03e49c50c8b299b61bfe2d385b3e293f822314a0a928314fc34a9459cc5cc451357c4570941a2939825154955b297dcf0da657178592434895e529492a514a9415ae67b80b21292c422d94a8e92ab142b2d60ff700f284f87e7718682c7820d3de31240e1c6ce610444c0c04889a3403808110b465991216c43f20b241115418e1831ab0224888a9157e8c4c808c81b590074e60844e4c62c6658d3e1e7dfcbcd61bb54705e54888f3f4e3f969f7b2a725c1ea63e1301f0943998f570de6931f23b5e6f2e64a2fa1fe2e933b1b7c4236795c8c4bb4bf5900292cd4ee5806e8e02d728b54a233541c90fa49d8280df282d910f67496b14a70c902688d7a4a04440a4c77b4f32255312901fa9614a643343dd74a51c60500ccfe7d8343312b6ccaa8e63d0c2951c79c5822a4a5d398043d8aeaa960a70782ac74a5520ac32a404c002f01c54e600e0acaf567a3640ff55b50fb920087e110eff21dcb564f036de918b1b9a7d124ba51277532c40523fc570a915503aa53bd30bc931efae5c23d5dc1440c080070399c4744ba98daabad049f0b4444c2c624a11bb0b3d28c41275160a057435b5586b2af4a5565427b3d43d1702492f8fc028008598d837d02dc0e7dfcd02a481714bed2a022a80542ad5b48480acd977c303aaba11f9221d606f8c9699587d8374ad95fd622eaaf5552b6e8146967f4f2a154afc2da9583700cede912eb52aacfaa09c8356a7555ae8b05aba6ba2f4c687e48a57d7d45e87a1abc156096f36d529694f2dda569d4a5d596e540c5a5aad054fe96abe922a846e79884b9e810321b0b36a55181b310211011c00309cebb62a5a21716ea4809868ecdeceabc251ad02d300b2c40a44b6c88b208911918016d4dd52ea52b0ee882fbdd0f260c9bd67fd8658bf38c188534d94aeb4020b2a542151514b1b7ad6348b4191dc7c80c1203c863ccfa0dae603cee991d33dd7de7ca90d4dab1b34d2a5816daf9f8b17d6f29f0eb04076135527f18991b155d6132c1384679fa6446d36b8f6c8a8de45682d2fa6a185575a3fb30058bb77d708d8dd7cd645cda27b8b2ddb8a36ca6f349b6d756d31af9f4f06838da56843fe90ec452f28bc9cfdd8ee57bc844d0304ec3a993b8bbbd879e26de7f5b6b8bf38e1d0d14bd6145abc543790083ac0d287a8775e22f47ad14f28de5fc27c3cd14afd8a91484cabbde5f413aed2635d7a5e4f5c3f209daacf03ce521ed68ea73daa327c6546ecc7954a3cdb586397574f011e83621d5d6a353c2e24be7b366947d7361d1523d07885d6ef45b5df77901412496f079ee6c43eab97284b7555f96f3aa753f3f9f9ef373664866ca6b77a66af80e5665cfe389e9f206f1b075bdacae6f53295b1449b5c7b18da831d07b71e2bc6b1b95c6d1bd743195635b69442082d0fe5c19592cceb5fff01ee84b75ed30b0000
28	\\x1f8b08000000000000ff9d56d96e2249107cdfcfe8e77ca8fbe057105ab5a1316830ac1af06865f9df3722ab8dc1869dd1483efaa8ae8c8cc8c8acb76e7d185ffa5337b3d28de7dd70ec666fdd3fbbfedf61c46590eeb51fb7fd1e0bbae5ae3f1eb7cb4eba533f3e0f78949274aba1df61a57d97eee970c2d5fcaddbf72f033ec03d16bf62a7ed61dfcd9c91eef0733f8cdd6c7fdeeda4db1cce47ac5b6383e15d1e7d66eb1f7d96ff2cd8ff625c48f78ccf5a92c7a13f6df7cfb83662c5895f5cc8e05b7074520ee7b6888b5293a48a259b7ebfe2d3b973e2aa782fbe4ac44b27d94ba952ad58631632b7820fbd8424d1490c92bc6427c548b178eba58ab5e2a3f824be48b49282647c94f9ad171bc40157165724609b22d948c573e317c0f172781d3e70601b7d2c73202ad8381446f00c8f189968b2224138cb75c4ec18d906dc013ef079c6c11d320154e071c4898c801ad01c712139240094952b91279201626024a6f1f0f3efe5e6b05d2a3203542ac2e71f50f6e5d182a21c9787513f41ce555c1004eed6fd79a7f5c86bbcde5c29c502f8d44f9f8979a41f6807274063aee543eaca4f08937a304385cc054c3ae606a6b2f840ca285e86fc92a3942085ec46ea6704a6601558095942bd30539805846bda2643ed4a232bdda8071891fb9449f44c897da2949ed11df9c05d502088e3ca4530c4f665124ca3270a9d58a884a3b2232580066cbd29845f5b01224d64a21597be8ba702d92bb1ec8d8c8ff4b3ac4538e1817e5f8453d954ecbbc2b142412910a76be52a95b34a3ae8852f92658e14b9190b9c3a4a0bee42242f51abb654661d2458f56451bf5a1534d33ef825d3209d8446d51ba9401147516a565f5f8b57b92db6f3a1a907af04d612ef2a6160abc82d695004640399137364eccc75804fcf2203da0b99003ab154be44564e61b5a2cada25a8e06445a4562ea8be9bcf7f18d0df38d1dd6a965981a87af77b9aa962e21e69c6068192052bd792655261d5da49fb1c78434365ff687dcb92adac7e74b424a5c12a5852a96db478ad78756a4e14264fa51c99027a64c44f54a21dcba138f5f28d628981ac5015c040486e1c5b61906bdf7a20b00208c2c5d6e73c112174e452d652208a48f7610bc251d5911fc10359696a2203827453b3ac81524fa0ee18eeda69e6e6df23c351380233bfa7de2f469d035c6670db2ac138e7100a1d04533f500b7dd0014d238eca45b69c3604e158364ad3aa76d2b434033472d878c0452dda2a9bb674347ab1a1f5c027c4fbd22a9d5611b6533a810661b17366b30430222832f10e2cb1d5f43c6939a4da065f512501c2d28bc881604bb32966047197e6671dd5148cfb27ed00c8e18ed52699ccf73ef9e1bb5bcd38d5c526c5f3a9d99b1e65788cfbb1ddaf785c1b7b28d884ea6638d79cce234e38e1fdb1babf1884712acde6b9eb86ca534cd15168f4209248848e429d14288a6641afed0ed3874df932eae8a2aa8715a7dd563b32a8d586ab5d90c330f25401cfb17ad418357d69a6568bcbb7a34be60e491b7261f4d28400463677371d5c38d5f5d0a54560a555456a63306a97d7f1995568a28c6d0e561e6f3e062133d1f979f714e36ebaa7d7438cbba36b2516a4191f58d1eaf2e56658fe389e5fa8f090e210d7eb1862704fbdf5ab9a87beae9e424d831bdcb2f4ab129d09abecfdb2e4a7b8f2b61a177a9f8277be7bffeb3f8f819279000c0000
30	\\x1f8b08000000000000ff9d96c96e23471044effe8c3ae7a1f645bf221046b3d51409536c838b0686a07f774456cf0c298bf2602041ec622d1919af325b6f66331f5f86b37970628e97fd74320f6fe6effdf0cf74c46314f33a1c77c3010bccb81f4ea7dd68c49c87e3f384af7216f3340d7bac74ef62d6f3194f8f6fe630bc4cd8803116bfe2a4dd7c300fde8a99bf1da6a379385cf67b31dbf972c2ba0d0e98dee5de36577f6b5bfebd605f6a5c8979c6b69ee4691acebbc3339ead38f112563fcce02c3c3aab878fad896fe2ac938625dbe1f0c46f1fb9c7397145bc97d42437294d5a905656f218c507895652951c245729414a911aa5564c27a9e282b826c949ca528354cc328cc774c6a7f824a149c43ccec7062b157ff30a225ee6d7a98b70388f67d4846dae07908c6788423cc70330823208c0f9d5721d05250661ac46858caedba818ca1265202ba60025182033a404a149474522c54222051de76f7f8edb7937aa2cb5de8b7e58fd41aafc5c11c1699c8fbacce98990088566335cf67afdf88cf9ed1518f2fe894bbfc3597770858c79a477c30a38ac720acc0fc6c010a4d2acb44643aa786c2b343c59fa49689136391bd4310c047678a58141268d466f1dee41661a0016610bac86f7494a26eb6b5a4dadc66e4777111c2130a0eff45549bbd671414ceec613a30d8c1879b3a01f2a113c72251282f2e610b343a76444e7c03217a8e1f9700049427e97f409af0f7fe8b257a7c3076a7a71ade6f029b50fb8149622fe1457767ad7a1fa9618a384c2ac9151754cb1215102b15a5f6a1160c7ee1c965a2948bdf46c61858f121ccdcae051a5792de20e34b0760316c094c85ae8e55b3dcbf78699d33a8abdac11bff1e84ab7a1841111a6e8250a54818899a3acf7093113ed6faab33018e72ac54255602f4096496586b8dc3495c9ab85bc4356fae1eb2a5b9e7bb1b9ff206bca2c6b03fb05640a4cfcdd0a535e31b3f6af9005f6b4b434c49e1f4bc02f3d8d3552970221ada2fd3029d8b09451d3326d4a459b14a8d4f2bd06ad128d4a3c6a852676bf0636e9b62ba22fc55e35ea69654c9c93d47c2d571cdc969609558ca421124545d73b23d4132876f71b03c9d0e6f5444fe910abdd1cc9220ba8cfa917217a25d269f10eb470058dbd3128367f0bade9a55325bfc2ec7f5e62aebf99a45c13abcc7df114bf95fd22f7dea5975dbcd3a696bf9761d457102cb7faaa0091a4971e2c587a5561e20ad8a8ef38d70b50db626f9be88cace576838be7e959b1b76204f0a24e6a3c1ca84d1a2a218046735dd4ee5cd81b38aa2a31f436585433d9a50e1c4914b7bcd32cb3826c6da6a04d8ba9f3abb6e87a0f5354e12328def9a4aff2bba43018b7d3f8d7e9f282ff59dc18adaf9bf598d676ddd6b9565bcbe08612fd58728d218ede8d36e7270ca790a6e6d71b5b4a784ad6ba52ccfb1fff02a7b48cf5f8090000
32	\\x1f8b08000000000000ff9d56c96edb4810bdcf67f05c87eeae5efd2b8430a068ca12224b81160703c3ff9ef78a4412295126087c30b7ae7a4bbf6abd779be3e975b8744f5ebad3753f9dbba7f7eef37ef86f3ae1324af7369c76c3011f74e37e389f776327dd6538bd4c7894b374cfd3b0c797fe43baf5f182abfebd3b0caf1316e01e1fbfa1d2ee78c02755bae397c374ea9e0ed7fd5ebaedf17ac6771b14983ee4d1b2bf5b95ff6a9577bf5bb692ee05cb668ee769b8ec0e2fb876e22588aebe69c1b790e86212f62a218b7751bcc727dbe1f0cca7bdc7832a21890649594a945aa405692a2daea4c73b95e8247bc9517212885da3347473e8d563b99388b545b24a6e52544a9696a465bc2ee28b0427ea4555128a38a95e6ac0b2b00290d7e39b31e91b3a7399025e8fee282f781478170802b58323a26278d086f50d4acb564efa64e000c7f3252801b66747dc812318005b6615900619a056b2800ae0558890a04ec72fff8edbe36e3468668113fb87cacb1f0458d18af3783cd96790d7912a70749be1bab74dc86bbcdefee00f6dffee9a3d13f7c8b5421da95b7337ae6573ad8a82435b9c01b5d22021b9423a0aef256275a4ea544a17d37c334fd0398a3689454a910af9eba2a34263ac856285ba5747c720bc77f4dddf1887b6e883927c01471abb296fa9733620a88ae5b3ec819d2251c26dc0030c73195422a154b3c7b622f0e4463a95d80139b30608835221443648b655c8a4fcecdd621b55bef14f6fbd0351ec3edf1e5877e7993926fe9167d89ad8e260c2007df7ac5226e420560b135ad6455b4b8a07c1684174dcdf30be2af300551753b0913dae41019e227148805fa23a6bed930444a5d8c6803c0850e4de60a2cb8d67ea97ba90d452eed819859402b739bf2c45811b91a055a8bcab4487de8defc00840d362ae5961f07c9a474724dc40f00ca2127fb4a95149939323feec193d32b316eb28b65a486e3c835e245affcc3373ccb2f9ebe9184cf4868d7beb1915cf1c3faaa6a9b1452a0a6563c42299404f8ebec0115291c1b204add010cd16261b7f1c9396d4463139e1bce52f39ee690e603082f6b711d3328f436f5bb457aa6f05e93ad56f6ca2a639e72faa109d27220048c43a27199d539ee7263003105f45db7480d6fc1cbd60d1ab364994f905e6f88b74a9dccf46377b759f2e1b08fa674efdcf39c61d569600fc68155c111b6b8114ed9872768aa5590a0c886c8270d4056ee99a2d3d942a14f337f1e84066921d76257d9b77cb3917da322ee9a1a7d438b5eea285e4a04362b8e6838c432cce71a9768ea241a1573c712caedc733cba988e608e808346eb5eece8b2f90b84d1e249f08caf1dd0993c0035cf731f8c4023b4df9815ec6fced55da6f86b2019a4875ee166dc4ee3a7f3f5153f5c9e35ac6bc96d3db51cf25ac75a26a7d3d8eae4874d88be4ec5a74dd8a4c1c516dcd4a6d1ad5df15937a56d42f7f1cf57700ede39fc090000
39	\\x1f8b08000000000000ff9d96dd6edb461085effb18bc9e8b9dfd5fbf8a601414455a4265a9d08f83c2f0bbf79ca1145b4ad40601d244e47277ce9c6f66b6efddb43fbcf6a7ee49a53b9cb7e3b17b7aeffedef6ff8c07fc8cd2bdf5874dbfc307ddb0ed8fc7cdd04977ea0f2f235ee52cdd6aecb7f8523fa45bee4ff8b578ef76fdeb880d78c6c76f3869b3df754f45bafdb7dd78e89e76e7ed56baf5fe7cc46713f68f1ff26857fbad5d5a7f6f9bfbaf6dcfd2bd60db9ce371ec4f9bdd0b7e3b51f1129ebf7bc1555874320b170dab4d60556bf864ddef567cbb80c2e02565495854c9517295aa52b3a8c3618b24aaa259bc9758243649558a9392a43a2c37d122c149c05a90982427292a0d6a9cc7ba06d1243e4b8812bde420254a2952abb4fa0c25affbb7f1aaa4d82e6cc0c660f1704e885461027870e553637c44522acca60fa10bbf4406d5514bb6b54abd10570a9e90171280daca5398a252becf14ea82246910495587fdb73f87f57e3398362786c1fed2f91f27f45bc53d93c771d81f2e5f2255e6ac783bf5e7ad95227f637dfd8512e17fb2b37738eb013ba4ee91088c4e5fd935eaf7ceac857827b9d0c25ae6fcb4894fe635de79a98d6eb6202d590d2c8254d82dea8d10ac515640c197744e23eb2504230b70e63e5c2fd50ae32b39c46f563d4a0010840815bbf1005d88883303cfac0614010369403034217664a1a0202a4dc87c6016f8839d4a88c447798585c19c4d6fa973fd35cb62d674cb4dafb4c2959db7fffc2d34350b71467900ed8e96b1127d442bb1a39064f3378de6acdac2a597e82d8a365a919b53444c9256a3a862da9d0d56315828ac58c901354d0ecd7a28227337e382930166a295559227a8ca55fd81176035d4d28c2b9ab3ac5a9a0b418818c998ce5322434676082443223b8a4bc881221342317ca658683228c8329abc1a67606cdc781928b3db50cd6afe09b2cf56bb30536b36774fcd5b0b569b78bf00cd90897f042d189b86546f5a2cb3d03cd85813c0abdcac43e24ce5d23b81c663cea050393dcb3cc59c255fe926c7a64d59cc2c8ce06a95dfb80e849701cb56cbece2645d72371dcb5c52711e801082b838bb913df5058649d494290671922da9e9c23b1284ec6ce3c0bab1995a4853ae213108874a35ba730e54c970960df5d75f1a8efe4aed8e9872e21479341bef88fdcf8586acb38d9a1b6034d2c63f2c4a57282cbff9e233629150036712f3fd6c27abce641d98ac09e7fb90170baf44e38592e76c732c8714786b623435b57eb9b9cdf2851737f17ef43ca2cc23110a4abcb41874420d8278f28264e841d464776fe50c840c9b90d9f0b0949808720a76e1dacdd6acf9a0bcf1cc66f72352f9092e7fdf60332c9c76df605663c8353ec48587613d0e7f1dcfaff89f983cf62de6d5b89cfa29c4e5505c9cd290ca32b661588ea586715a8d6139d6362d9bd31cc7216a6d614acb719a56ddc71fff028e0b9d6f080a0000
42	\\x1f8b08000000000000ff9d56db8eda4a107c3f9fe1e77e98fb855f41e8c818b3a0b01019d8e868b5ff9eaa1e48d6449c44d15ee4b167baababbada7eefb6a7e9b5bf740b2bdd743d8ce76ef1de7d3df4ff8d132e83746ffdb4ef8fd8d00d87fe7cde0f9d74977e7a19712b25e936637fc04efb21ddfa74c1d5f2bd3bf6af230e608dcd6f88b43f1dbb4595eef4ed384edde2783d1ca4db9dae676cdbe2fcf821cf4e39f357c7d25f9db2ff8b7125dd0b8eb51acf637fd91f5f706dc48a13bffac1059f82a28b52b8ac52823827953b76fd71c39bcb282e8a0fe2ab042fa14ab4128be42025ad649905503ca226c946b2938c30460ac2383c4e62b38019e7c54749f8c5632f258a3548b3b446bc95602464894112426429566a925a56c0f17a7ad33a962531931ec43962728ce42d568497181191b0044e6041a690b102d8ea882106aeac644948c47d9580812b731f2a0276002d1a52cb00e0ca2a230b42250dd374faf6efb03bed0745a6fc3ffcb362f44f176e4541cec369d2fd0894c4a350dcdcf6d783b622aff178f749258aff533bbd27e6997664078101f8b376490a758b4e92231fe416ba1595781904641671811444fc26d25150656cca8033efc92c25f792a0baa7f0d6505a7095c441fc2c81840a4c96a11cf01b3b932e09cfe079e3b54646ae5400c8981e51c9394046a6f394a3100912573ea8040a088c0ca532b1028e63c4a2f8814c3545716cc2004cc4e85918f002e86f95f38f2a229fd8b9785eb4459e69f7209a4a86104f4463db274a93c367d58a58af8631376305d05fd55eacde362fa28b83ba2991f21ad09b374f410636039c4c69c044545f81783d9e6868e8161c7d9ce0071c28dae0c6cc74839a48c608d41bf9991774aa8e6a59048d85ad64150d34660a604fcc86c84ce88911501cdb0a85002eb0659e437d406e551e4a8e1ad0b3cc76f373be839a2b67ef360351cd18caf34c2aed3270f2875aa952f0ea13ad680118065364e63080b7eabca456294a436637aac5aa8e3fc7f949c1a2f66624e3a5b6f263a62bc17fae776f364e4c5046c0dbcdc1daf137b57f998e81c1a30e28300ed7b075d46200c7a4b98d6bcbcc4ca71ea3f12233376b160243faa8935b2103526248d4841a808b0b54879a08f5e6314b99d896bf2a759f8177c12857237a265660c3338cff33b57ef32a8b3a3a304008fea75a8efd6cd118f6e60e966ca8561b696c44af6f239d73e4a6e8eb2a691b726416754f51459d8aaa9435de938e49ab6c171a80b66c8d4c3d67de32cc8028cd4d995939e29ac1ad532ba85f233121a3bea40018d82ad96f4200234034671bba4a28134d68891c185524ea9588b58d08f53a2bb9c17ad4cc3e8ec29b7afcf173e50ae4c48ba07cd6ed5d3f57165eba2ffbe3865f64530f159b58dd021f4a97eb84af98f03153188b61370e5fced7579cc9eb9462ac9b75b6c5f57dddba711bec60075736292553d639a5cd50c771d3db14f0b0acfb8d198752b6d954d37dfcf31d5d469d17350a0000
45	\\x1f8b08000000000000ff9d56db6ee248107ddfcfe8e77ae8fb855f89d0ca1827a021786420a355947fdf73ca661650323b1a4188dbeeaa3a55a74eb5dfcdf338bd7667b37262a6cb613899d5bbf97ee8fe19265c46316fddb4ef8ed860fa43773aed7b23e6dc4d2f036ee52c663b7407ec741f6236e319574fefe6d8bd0e30c01a9bdfe0693f1ecdaa88197f1c87c9ac8e97c341cc6ebc9cb0ed19f6c3877c65e5ea9f99b53f33b3bf325b8b7981d99ce469e8cefbe30baead38f112d63f8bc1a7a8d1596bf8e48ac428c14a29d8b2eb8e5bde7d72498293902425c941aa95eaa546695e9c756b79ca1293c422c9496a92f1bc486dd2acb48ac74e5c1497c5370955a2939ca420089cd01a9978c00ae2b38420214a2a92a36478686b00791ddf862b9056994286192021003cfbc055624406a14b000504c6e3336006268476162bc00748a008912b4fd40084505845a6016c992be487bc00331585897d400c6804358d3ffeee77e3be576848011f2562beb4fcacc9c3a91f27dde31ccb0884b8f9dc5d0eda82bcc6e3dd0d39e4fc3fcaf41e5c7d4119c023b140626e2943f2288c960099167c83b4a0d5b32c0298836340051f9ea4a72029323b6759161704ed1c60add5827c1a4a94c937fe82928a2d45d0bd600e79c52aa9b2371e39b32c086c84c41080532ff40144c0c0582c3020120e6eb0f8c00c6408a9f422098204a1f482ac8017a022db0b69023ab0265dcd59100abd301fc5de3e234d09d31f77fde7e7cf3d75e8cc0642e317cc3d50a68431ddcf29cb555aa47e42be5319aa94b4835187c4ce43569441592a1e0ab95c64e62946e8a466955953461818f2613734325e9292cee292eba62465c95e3b22ab92936af88e314ff76ed13630257aae898bcc8061ae2d70aa8ae0892b1d0f085d6805f48d2a422cca11980a0125eecc2a706053f6901e526227680ee89306dda373ede72abba56ce68abd74c796aa0cacff1e5bca958af253b66a2570747abd258b032b725a511f9515ad8123a7a5ab80d0305e1584ea71d825d54658b8e43655023a3aebbce35c99872aa9661fa087d1da946756e2ac3644795017262b07b1ca0945a70ba77c38c6874fc72a73ae3606f16c0660650fd1f9ac1800048c48bbaad4b836b3334b1a401319479a9a01809063abb24e0ba67baadc0d510f6cb987b1d838feddef8aeb7f8e30685f9b2dba3b6d053d823492f7ecd248d8d4c03c0fd1f34ba18bd65ac73e39c357abc9290be9b01ef17abc7198faab3875a0061599d5ea461e3a9851e581b14009f1d461d8c808705df484690c99969107a83c7a3830b952c1573a9d4f3ba0048c6867b1454594f322a84c704a12328c5e712efa42fde6711c7e3d1017d22c470a697b18888df793f2f093b4777d47597931dff6c72ddfc3a60e14ce4c99155e58ce9709af2ef1e38e5e2cfaddd07f3b5d5e61b375db1036c986cea5b6e9f3308421dbe4d2f376db15576c1fab1d3679134a97fad0d5e6b761d3c7d27bd73adbccc75fff0254bb08392b0a0000
21	\\x1f8b08000000000000ff9d55db6edb4a0c7cef67ec331fc4bd6f7e45300a599663e33856e14b8a22c8bf77864a4feda22e8a2281bdd2ee92c3190efde6b6f3e965b8b8271577ba1ea6b37b7a735f0ec3b7e9846514f73a9cf6c31107dc7818cee7fde8c45d86d3f38457398bdb4cc30127f55ddc7abe60d5bfb9e3f032e1029e71f81591f6f3114792b8f9eb713ab9a7e3f57010b79baf679cdb22c0f42e8fae857fbae5ffe996fee9d64adc336e2d259ea7e1b23f3e63dd898a97b0fa9f0aee82a18b31d8e72a3e4bcd122b8eec86e3866ffb26dac4ab844e4296dc49a9528b3444ebe24afa205114ff453c823789515294d249f5d8f5e283f82a21492892703b48695271a153ec2bbe057c6b96e0257692bd1495e2a5d61560bcccaf56478f640c6aefa547f6c0c8dae101689097499811f00001f934e1291307533319f047c3c073a807b0014733712a2b00b262a81a8b01c8cc938d05012ee011d269fefa79dccdfbd180756202d80709fef1d7ad28c3799c4f762c31bc7a518477dbe17ab006e41afbbb1b7128f94fc9ec1d623d902c7901e224556f150372130c94560a965995d4260ddaf791a581e8982425c989ac52d28a12b99f488bef8c4f688baaaba44c5db4337ec926f84e2aa9099aa61432c596d03bc59039324a23a32d585ab60e156b1f52577610f0010c5296b228015c40469d2b0146666266255660496a9d550c61688bb22c00ba3344b05a8857ca43c5bcb09b6ca9b6f4f78a45eb2f48d91e28f68b542614dbecf752a12ce06f50e6ce5d919e03fa14acb06a6a06a96921aa99b51aa180f5887ab2b4a5191735e01e8f8d6c72a05f5572304511a32dfe4b3fa56627c07cf08492fa5bb5ac5ce8e2e91a605abc11d3422e20302823022910204ba5f7009a6098974751004002083bb2472dd627a632aa027822e5c16af300d0735b1c4cb158cceff4d21b8f2db2a9517da71710b287e8fabf91cbc442ba0772d565e0e133dcca65c6e2444bd40d8d891e26e16c36a30305d3e538115939c70f1c503ea61d8fd13b190466f34e36ef81520ea16c5e0b360013e716867153d2ddee87a15f58c7bd6c2669e648ceed1e98ccca88c388c106405cc61a50031373266b9d8e2899df7c1d08bbf117e0631e7a8234f766ce19eace9d60e6fc80f427a9d484a254ddaf52051b87e1a154781877d3f8dff9fac2dfbe18473facb7630dc1e721d69ad6eb71edd3386e5b0edd34f95c63dd8c43d44d5ba7bcd1b4a91a74ab25fbb671ef9fbe03576325143f080000
23	\\x1f8b08000000000000ff9d95c96e1b410c44eff98c3ef3d0fbe25f1184a0351e5942644da0c54660f8df53c551bc254a0243b63c4b3759e463b59fcc7a3adcf793b971620ee7dd7834374fe6fbaeff180fb88c621efa61dbf75860865d3f1eb7831173ea87bb118f7216733bf61d56ba6731abe984abc593d9f7fb111b708fc50f88b49df65852c54c8ffbf1606ef6e7dd4ecc663a1fb16e8d00e3b35cdb563eb52b7f6a57fbdbaea5983bec9a4b3c8efdb4dddfe1da8a132f61f9d20abe45874edac1854b92acf82cd563c9a6ef6ff97491a58973e2b2f8282948a9d292381bf01b97b2f0d85325544955b2951c2457a9416ac402cb05e2b0364a28128be422c54b2dd210d622d3c249c0cb26d14b6c92a264fc34a9495a5e42c9fdf4a0a52c904f900dd16ae23e484066c44cd401511081c0b1e1aea81e54cb1ba88632a44540e88914093599ef5017f442556610140ae98d6218722e0251f82eb31e16e2a8ea303d7e1d36d376506d5614837ef9f98fd50f122dc9e3384c075d89fe5af6933d5ef7f34e0791d778bd790389e85fd1e933b1d7d0857957b26fc115a9a419b3b63d4a41394e5a9456b57baa029dc77bcbce67d4eed9f6194b0c12d144af5cab12417b9b34b491ed479bc417650f82496031b20558f78e5a413c86c1635954664184520822335b65f7992fab14a0222448863c32652ea887b4c85464db2817523c0ba95a0561330aca4335d04bb6ad2a3d480fbf237b05f6fac536f283917e4f0d538243c12745f0276c1f78292d0cca155e098d4aacb5bd05e6940866463b8f128bd57efe22420bea904727c9a953bc22cd3352efc5377512fad1d446558a3ab185d988f8698a2cd2eb33dce2d4c96f99711a402c889f8d850c7402efa0093a10d5a9cd0a05208da28094cab46a170e8feae0542ec8019aa98c5158a2a3d454e7230455417b71b30751268ab9a8baeeb4179f7925f791194922e87f220b97185790159d4d3637bd3719a698483299d142b38be2e574acec79d0c30fe5f314b23462a32bc2c586283db0e438f7270bc683e4aa1e412c23e92967490b0de54ce861f49e59be1cca58ae81a366e18e9906d2224fba78063a98929ec92a0cd9b99007b9ead0b312a5503942bbd9b01c9c7239d80b6b8350058c8a2999cefe37b3307b0c1ff78119f5e334f3ee2a34dc0c9b71f8763cdfe3dfe2e8dd3ac43caec79c438a63b72e3bdf5acfb7abbe0ade36b76ab5c7dc873cae56bdfbb1ba21c6611d56b6dcaecdf3979f3fdc75d25a080000
24	\\x1f8b08000000000000ff9d95db6e223b1045dfe733fc5c0fedbb9d5f4168649a26a043e811978c8ea2fcfbd9bb0c49181d46a39110b4db97dab5579579339bf9f8d2cee6c98a395ef6d3c93cbd991ffbf6ef74c46310f3da8ebb76c00233eedbe9b41b8d98733b3e4f78959298f5d4f65869dfc5ace6339e166fe6d05e266cc0188b5f71d26e3e60491533ff3c4c47f374b8ecf762b6f3e584751b1c30bdcba36df9af76a5bfda557eb76b29e619bb7a8aa7a99d7787673c0f62c5895f7e58c1593874560717298bcf1207a9154bb6edb0e6db850be28af841bc9750250d928aa42ac54a714b59584952a48acde2aa642f0523277608980c629338272e4b182444895e6296e4a546ee85242c2de292782b011f27199f88fdc312325ee6d7e926c36293be970514259ee81206d05678b6e50c545646f496e1551602068e201d0a714ee1a0502b745926c17c0ac565ca426ac8002203e78a26c344b2a3a4e3fcf3fbb89d77a30aa3a98aa0bbab8f9f5f7e4918a7713eea628788583508a2984dbbecb50cf98cf9ed174404ff094edfc9f0085c08aa1c29f8afe0022ca2bb95017d510085fc2a7db2f14a3b25753c77a04cbcd254d869954c20788fd589f65718367812b084060e31d1a914581379a0a9f0f02bb9c040d8ea9401e3e110054775c4065788044a2103d1222721ba26864f0c07fdd00a1949cb6aa0660c2a0785d2a1360f1d72d192cadc56072604e95dd33d3adaea6ef8f4eb63e4eeb9b14e2b0f2d0fb8fd024c71897dd8695a063568137c02eb761056523f935a0a1ef5da4d966dd6a9004950a28ea677a22873ad8418b54b8153bd603fa66bb355f18e2ea2314a9002149e346ab9230621086073efa8c48ee1d1966e670d8828feda37b018013dfb06422109b143ed00adaaa074a404c1144429ac012d36df2b1149516556958149017d17f56bb77dc2baa1ba8dfadc3d38cd17a7873fe3e67b173fe206fbd052031cb8bb212dad4281e2d6ca5a8bcc450b4f330201bd3eab44ab971f5cc9b4a26ad1076db1a8975fd56ec4243e7056995b1a07fb22d8625eefa58c2bd7d3bdafd40aeb19c715df8ba17c344fe90270fbd6de13d08270a95fdf5103fb70edb2ac1daacda35ad9926486d4922acb1c2139c2643d720e17436141c7f07b66ee4ae946cdff0f333636fe0cec6366188cdb69fce77479c13fe3c6af921f6ddd8ccda5d2d6a195318fc98db6e177959b8bb1aefd98dd6a88a1149756ebcdc6c596cad4dc6a65debffd071ab0134b5d080000
25	\\x1f8b08000000000000ff9d55d98e1a410c7ccf67f4b31ffa3ef81584a26118161460228e5d45abfdf754795016b2211b452066badb6d97ab6cf36ad6e371df9dcdcc89395e76c3c9cc5ecdf75df76338e2358a79ee8edbee0003d3efbad369db1b31e7eef834602b6731aba1dbc1d2bd89598e67bccd5fcda1db0fb880358c9fe1693b1ecccc5b31e3cb61389ad9e1b2db89d98c9713ecd67030bcc9a36bf5bf6ee5ffbad5fe766b21e609b7a6144f4377de1e9ef06ec58997b0f845054fc1d059199c7b2fb988b33072b0d9748715b7e74e825471d86e92ad6427c549add2e069ee71411c7e8bf824214bac9292a42c39e1b8898b129b245c85fb2c15beb2345ef338cfe29ac422294af152f18d529b34ec5bbb008afdf8ac79cc111c01e0a1e83dcb58f0140b570ed1d475c3aa304bc4ac346c8170002245ac1c813138ed02b10217f79da661bd869579654a00dc788854911d32a891888ee3cbd77e336e7bc5a5ecbfff805e7cecb408fa58508e533f1ed53e3161e40272ccbabbecb40ef98ee3cd8d4654fe5d39dd13fb50b9a6d80388f3b7ca81c5202e8b0f542d47ea5b26a2a21290903f320d8924655835293824a7d0d3aba4e0125f58401c270ddfa8ba83952abe4870122d054c9594391bef744360c08a30a350b0a25f57557b042da2af7814baf71a5ab12052e219d03a4542cf5846c2252a0a85fc0018d0a83532450240ab5a7b2a01dcd97f54cd5fb5b9534e1feefab8570dc5c0545d7ca0da6f72a958e21eca85b4230b8ee575db67809cacf68e9762a51412d79879987a052959e61e40c2d43450d04e9d489214650cec28f65ad25e2ad7a24611a3675250a1d0c42868cb5aa0a4f54e33808063386c148000027d2786291a1761541ce2b30c54b4f3301d349e3625ae0782a90c8ea4c2042a5cb5991a9d5581f45450e2d3260dec454e9a4ffbeda6cff0d0eebb578e4990d7f26fcaa96e2ca63f2be7d868123184e2ad72453541b251e94d2a9e27bdd394232e567e65b384aac2c147bd4e9ec0f9c4d169b5cf2cab98a3b04ca2e1df08150322413dc7ae25c5ad7e98900807f770d848381155faae1ac6b22b18a768877902a86cab49b652d9808d674979cc9388c845a782a74ba41709722aa7c0f111094ca74525f0a98e3e57cce9c77e94cb53008e88877261d16f86fedbe9b2e7bf62c9be3abb5c2dc39056a124dff9611586e68b7735ae539706db617b9586b42c7d8eb95bf6a93817d7a196cebc7df9093c48ed1759080000
20	\\x1f8b08000000000000ff9d56d98eda4a107dcf67f8b91e7a5fe65710ba728c1950187cc53251349a7fcf39d52601241214cd228cdd5da7ea2ced8f6e3d1ddefa53f762a53b9c77e3b17bf9e8fedff53fc6033e06e9defbc3b6dfe3816ed8f5c7e376e8a43bf587d7115fa524dd6aec7778d27e4af7753ae1d3e2a3dbf76f2316e01a0fbf63a7edb4c7234ebae9fb7e3c742ffbf36e27dd663a1ff1dc1a1b8c9ff27059fca765e19f56f93fad5a4af78a55adc7e3d89fb6fb577c3662c5895ffe9a05ef6244271de12227dcf74e62c4139b7ebfe2970b8b554e6c161f2458095992936ca4e2372f6591c53971415c149f2418494130ee5ca438dcc69e5e2c6e17095ea295e4257b29562aca2c5c1287adab44ac8a52bc54dcc17fac336109206fd3fb7801529c243c8c7580840ad8ab785e6596b45c8c2b004d5ab0f21ea00214ea25d6036aa0cc2c802bf403d8c0c55ab8cc6c041823afd0263a23743e5ab36440065a823a4cdfff1b36d3765068cac0dd3f2b063f9e7f4bf2711ca6833e9c053ae144d146b7eecf3b95223fe3fee68a2572ff9b3bfd4ecc23eed06dc16f949caec9035eafcc18d297408e2571d6d8b96502c148b384406aa35122302127b5b06d0ec083f62211f461e485e4972485e4531cd8aa726ede8b2f3a3d2ccf64ff96bdc03258e8953120a8000cee4ba38500b89c9327035a8f9327eaa475732397d89ab8d0161003a135d452d4160a20f1ca6b675607bdd09103b80bcfd147eabc12e16ee9c3408007ea7ac0de1d6d4a9ad847b4417a41a5eaaf598307c90866129591446b248e9ccc717aec06bea11f9d842451ed703115f90074748ff5596907a959dd659a650de90acd76586b25533ad8dedfb00600d8dd56bd210486aad89b2a5b00238aa246665180437d94cb4a611445903403129d0300ea2bb403f40015ea2c04b49142d305da454700ea081423406710c793a6f3b3e91c8c72c31a260cd721b19e634d3903f30f5883882955a6e20d6d9a9ec8327400036488d4689cc5396d54a9ca8d6f69583806c8b9d003cd899e03c5cca9644f7a4abd38919a00638d534b353028836ae29ab4aa8e84bb74c0408582a56aacabb48aba4bcd5415869f6505a08014720b4e2a8b48bca67cd6204027a410ad255550e2b2a23dd8391290dc4822b0f6acd1cc4cda5d4e325ab0719bf1139cfde5704b951a83a06e03d2b182e1bc38f0a0a479a654a570793469aa7116817684881ba3d6b81632ede8739509050394c0f6eb7cc040db0c0b430ac01dcf3ec394be3fdb0251b816ae74416089621b83c0c49a698e6ce04b4a7d224bd462d4aa7abc294e00d004246c0053c6d805d0a616dabee1367358646dc13ec7985383f1c7de990c20855e7d8aafbf1c6856658ba0a0e0aef94a3c87a93674133413391c8d12ec17e8f3a8a700722db59388f6c1cb01fcc3d34985c057104d968b396dd1f798c281cd8447e52330de6eec55f5048769d4969a799e6f417308ea19c8f361c1602e2ce26ad30a20b1bce2498acecfe75f3b3151ad71a55a6daf4f2a054d580c9c2a08f1d930bcc4e11d4f6a2ce0ffc319868b61330edf8ee737bc7ababeb72bdb7b63fc2a59b78ad1983eac56631e7c2c61ec630a350413079353ce25a7b5f91aea9856ebe4533f749f5f7e02160b8bf7bf0b0000
27	\\x1f8b08000000000000ff9d56db4e1b4b107c3f9fb1cffd303df7e1572c74b4366bb062ecc817a223c4bf9faa1e3bd804872820c1ceeeec74755575f7be0ecbedee793c0c772ac3eeb89ef6c3ddebf07d3dfe37ed701965781977ab71830dc3623deef7abc520c361dc3d4eb895b30c0fd3b8c64e7d9361be3de06af63a6cc6e7092f608dcd2f3869b5dd604b9361fb6333ed86bbcd71bd96e1697bdc63df12074c6f72f335f757affd65b0fabbd7ee6578c46b3dc9fd341e569b475c3b51f112ee7f92c1a7e0e8601cceaa979ab12534ec781a370fbc392b82c4348a26094ec0640d5293b48afbf15e66aaa238d44bac929c2495eca5646978cb796ca8e283f828be4a6e52f0304a7552551aa0cca2842a11af2789596291942407c9d854ef01e479fb32fd040284bc8da8ce62701f5791e17068e689400a4488951256000d88081b0b56c00f90801233a1058205bcc89dc80a390069246c24885c0ae159bcc81c013a12d46efbe3dfc5d376b53068a6c0fb1f2f245aedbfbba718fbc576673b916a303e1dee2ec7e3da8cc86b3c7fba9088cabf0b67f7c4dd120ec9c10f1e04f94be5a2c996cfdc831d305b9952312ac4abe50e4abc24105fc97a017b4e491cb80e016e38299bd5a48701f8b63743c02c200daa36b20f0d1a557257ba213602d522be2be5ed104da6bdd929301c80222ea3043e02688041d8d8883511177014ae4a21e2c0985c458207d2c615d2441e1540b8a0cec6b8fb5535271f743bab16c8ffa56ac849e8e21b9a7d10cba412bd2556a4854154bc944acd85a433480acc15ee861f2b12c99d1cd0082ba350903a9264b182c8264d7b39689168e5973249cc458a52176305b443a593c6c18c90cd08c0a2576a355495d2a2d5cef50c81a3b369121833b21d90f74410ac111608f0927a9e8a1572204cc0207a2405dc4064e5c92c1dc1254a840c3d6505b25e826aad03aa7f55664a614d2ee0bd164cad04c1a9fe99642618fdf9b9644ada12a8bc2a2f1cef682f16169a5a3949628d31744d60e200ff411935e5c08ad9da5c8c7d80dec45bf72c4609f468d1ec0a0ead3e410f0a309c550dec6bb0c4a5640847c13c09ef8d0b71718cb1cdf28295f01a179e601096c4b08c620f499190433418299fca281051b41e9d091cb080873e704c82d09b7502a8870cd2ef14d3f7124374fe7e500c54b204d29f09f6c5242b4619532f978a2153a286fbe8c84a8b7288c453c3ebcdd23355cca044bbdaa0ca7de4206b4e2aab2414109b1dfee6f7499839683cf48ed634b35583f6861aae14ab26fad9288d21223b2f5d639d94e3a6689f5e00e24faa103663dbf08a56ca00c3793d4b861b5842ecd5c8d601bdb8b3594240abbd57a815190cf55953d4ab12f3bd1f7eec88de0c97ac11bcebf56a5f2977f80efab6da3cf04b6c3742bd2e92dd3f1c77f878896fb795fd62d4254ea54ce817badabce76429a66db35a4bd61c4d38da9c72aa8dbfc45ae5c03a0f3a6b24c1dcc7a2b1ef9360fafa2e08c44211b26f798a0b6b153c6f26fb95ac8d011ab098228c49097c6fa4d1e6a7954cb4dec86f8b53c1dae403cbbe4b6e5a9a904c23d9940ebd8d03b8323e37362643244cb2302d3d63faa40e2fe75de82cfffa81823ccd1df5d6f7896d5f3c4d8b6ffbe333249ee6d322370d7e5a8e153f531897cd3df8797cc8cb360f6554977d9c16b594e2fc54dc5ce7d1eb384d698a210d6ffffc0ff0aa203edc0b0000
29	\\x1f8b08000000000000ff9d96db6e1a411044dff319f3dc0f73bff02bc88ad6cbdaa0608816701459fef754f5e018e29044917c6177677aaaeb74f7f2621ef6f3d370340b27663e6da78359bc98afdbe1fb34e36314f33ccc9b61870566dc0e87c36634628ec3fc38e156ce6256d3b0c54af72ae67e7fc4a7e58bd90d4f1336e01a8b9f1169b3df994515b3ffb69b66b3d89db65b31ebfde980650fd83fbdcaad5df9bf76b9f67fdbec9fb6dd8979c4b69ee3611a8e9bdd233e5b71e225dcfdf4824f61d1512d5ca6283e494d92b0623dec56bcb90c12a2c428c94af652aa342b2d4a4be22c422db3f822d14b0e928be426c54bcd52b1b0e231fe89c7a149a2938cf0516a91e6a571b30be2a2b824be49b0128a2427d54a6d886eefa0e369ffac792c796c95aaf7b1d1069e82651157d08353714ce533488b7a626db882740a74884cb59e12a1c321c925b2c95414b80d69220788735486749902a23288e6d66045a1a679ffedf3b8de6f4655a6fefff22708bd7ebf7677647218f7b36ec9e2f0d3d4e887e1b4d56ae4673c5e5f8022ff777c7a4fec4d7cf4c64bac4af8273f304346e2ab1a0c945669062974c021414b83829a16b324fcc0212b857e111d6e0789780e3a88165904155e733f688a77ac9ba40cc00e9e81117ee3153f08c061d847609082634bd55588a2125079de7510541310890a545779e31e542302111fc5425e8a9d73d252f3d485fc980235716142364ca1da1bfc2e61f93786d750af1156962c6ad7de40f80b3bdf4be2163b67519f4c39e44b76676e855033cab3b278615373d2b296a583f78152ce709276456025b013d85abd7d31010b0c295210c1756b1d92d0ee084e429554142bad0e1ff039ed37040a749e301d83f719107a73a018181662a106077a72816e0ab308cf2bf50d9cf4024d4f49bd0890173941334f689a58a31e5e65ad6d080fee0641fbbb1efc1341246dd987fedf08f696f6b708065465624fc77249b0b04650cd28d4acfa49cf77424c9acd1738f47acfe53efd22876cb7960de8682d00f5be0526b808471a9dc15055828dd5c319ac6d481751019700210287218aeb9da34159449083c3718832e13806fec6903a67a372007aaa410259e7470e7d98569594cffca01a7ab5e590219249ac37b663665eb9bea9bae667df80b98f0c3bdb6b729695577558fc0bb9bfbcf6902aac432f447f3537b1296beff58158b47f9cbedb4aef2d7de560fe040ca54647e93f66635487515a6c3d771e9d25f7be83053a58df5b37685f9d3b3bf2b57935371d4d4683e990cb3c83454b57a1091a708873e726e471fadaa5741dda6401f9512744e6aed221218612d5090a655119f6daf23a8796852f4deae5acbf450d897ce476a3e5b20ecdca57c03bb817fd6eb3f062be6c762b7e7d9b0760ecb4cc025f748ea7195f79e2eb15625c8ceb69fc72383d614f08d3b81a9cf325a6d10f61b2f7768af9dee7703facac4fc1ba5486648b4d350c754c2dc6b01a1fb28fc94ec5bc7efa0184482f1a620a0000
31	\\x1f8b08000000000000ff9d56d96ee346107ccf67f0b91fe63efc2b8210ccf2b084c852a0c38bc0f0bfa7aa49792d65e52c16b40d519ce9a9aeea2afaad9b0ec79776ee9eac74c7cb6e3c754f6fdddfbbf6cf78c4c720dd6b3b6edb1e0bba7ed74ea76ddf49776ec7e7115fa524dd30b61d56da77e9be1dcef8b47aebf6ed65c406dc63f12b2a6d0ffbee294b77f8be1f8fddd3feb2db49b7395c4e583661fff82e8f7639f35bdb6cf9ad6d5fee5a4bf78c5d738fa7b19db7fb677c3662c5895f7f70c1a7a0e8ac14ae9c93e8a41629014b366d3ff0db954d62abc42031492c92aca42ca5488d52f35a5655ac13ebc567095662946c2557295e4ac2639b05cc842cc949aa928d942c15500c7f016655c401170a44f14982911ca4a0b8971ad640f272781daf4870083661352b571ec83a25e29608232b3bcbbb441c3c8a4b815b8f46415925c5472c7a97891fe00aa1147602b09e15d121ba007acf462aba0615e8d210d5f1f0fdcf7e73d8f68acd8acaf0e30f999e2fbba61ea7fe70d4952e88d51f876fa776d9e928f2339e6f3ea944ed7f68a7df8979a81d791147f93e6be7a238500a660c85cb458975caa1356cdfb17bf0ef4166a5fed1930c10a4e2926a01648f121017b445caa3fa91664cafb7aa1c7951993389aff84937e2398e0bab59120d54380235b01db7408843790e79074ca260516a12752c0d7957f1881368f90c6d0178e44852a1b9139c4f646cd129d8f93690c1b0c0ba55ef27da195c9efaddaa877e0d29ad0fc4bb534d35c3043c508db39b931acb7e968dd30a396d94e0d5731844f361383514e8f44ea9c8ec316385bb6a123808de50161824384e7e76945e1d89c7954e9b0d938c3a5335bdf31bf44275948b617603f5426957298b2100bf9823e9f99efe9bed064c385bfd861e000f30129fa1a94c40c9a92aec05d8a2fa8d5d01650a9a0a680e860b5f9bedaa147936774e2bc48eebd7b452a5d4953fd50a3a2586437437e1e8a8129208f3ef01197d264e67467855b557a696560def35df54354d25ef3990344fe50ce4acb96955289a24aa239cba2acc810a4631c12af44d32460eb75f060058f232ea201587a930249570d5eb7334571537a134771522bcd21f348c01497d161437d079aa16352b90958e2bd9aa27ecf85fa5cc7d2c7abd2caf3b6339b288e132bfa6d6ffbccb30db85d3946ed250a32c14b6acf1af6457d1c90e9a769199e13532c13a722779b59e0eebc7fb2f2e7e5bf428cb8bacd20e208eaeca9c6a5043452367e1260b359a98503a238127a28aa73f000f4fd33c3e5191d430fb2331f5d4139a9281490e149a7de45f51f151d124274cb7bcc6e6f8f74b10264d955cbf4a42ff49b5abc5fc9dc1b24ef7a317992eee3763ffd7e9f282ff604a30254ddef6654843ea53989a75adb4d1356fd2d05b939a9dac2ddfa669a8be0eceb4c1e6b1b6a1c538f9eefd8f7f012b32c4e4060a0000
33	\\x1f8b08000000000000ff9d96dd6e22471085eff318735d17fdffc3ab20140d3383418b6135805791e577cf39d5380bc46ca295258b66babb4ed557a786f76e739c5ffb73b7b0d2cd97fd74ea16efddf77dffd734e36390eead9f77fd011bba61df9f4ebba193eedccf2f13be4a49ba71eaf7d8693fa45b1fcff8b47cef0efdeb84035863f31b6eda1d0fd852a43bfe384c73b7385cf67be9b6c7cb09fb36b860fa9067c77eef54faad53b6feead84aba171c6b399ea6febc3bbce0b3112b4efcea9f5af0294a74d6122ebd155f241bc9055bb6fd61e4b7cb2a08168a442f2948b692bde4283989356e25cb2c3e48b4128b246cc19320c54b8d52331e5b273688cde2704b90102554895912e2f0b8b562a3a0e4ae88c7962cd1480c92ac14b38290d7e39b66b2443886e26d96711323e1561bb98a0c8a4b6de14ae3238ad395a53e48f0152b26a14aa82eaa62688c062b66890a6015a8ac3221084e0c57910ea53751f3f1c79fc3f6b81b541a0beb454178fc21637eb12287d3709c750f0e8b33e258fe4d7fd96b07f2331e6f6fe090f94f64fa9d9867c882d6dc1a94eb8e99674aac294e1bf1a8b927bf9ca53033a2235517951a4ae7145940d598388282de2757655dfd153779257189bd42588da4970210c6de018b7aa5d5ef41213312021142e38373f85c02b5a0d8a6b54b51cc519b07eaa84159391509399e50030551994bbccf30138ad455646aec176bbfa6a5ac9c18165799d97b5a14e782def625ad074c0a09773cc10431c5b07f72bea564b5971108bd61d868c80d938ac5f4da71283429818457884e21c281a48466ba9ac5b109325ab390028da74570eaa74033919293ea1a4612f1f7d602799cba92a21f13efe136748baac0cdde356b390d55b98268afb1d55a480432691af58f0abe9aa9680352adda2e328d4055bcc470a0209feaff4dcb35563fffa9b79acfee99d9d6d6f8ffcc630fd494196e79424dfb27d33a39dd62431fbadac44bb157ef5c6bcf7450014850b3071a8555080ab6b69606992b6fc331c7a989cb5051abce6015911e0e262ddf75563e8e43c840dd719d56148a1081b7e920cb0cc938ec04e80cda23ea36ab9ac08d8f201e22a1c3fb06895dc596e2aa308d8afd0c80ec1275ead0ae1c1050fcd5307cc065d4606d243e98acb2fe1c4fff0fd77fbcbe6265b5f8823077b4127b921ed0cea4b9026d003756ce1110a6c7501cab652f5a2b0c4a3cd7818409639557f8f49b6f2f3ff36917aba336e8a8d571c57717e2d040e18e592d0ca00ed4774a66b0707d69d19b95015cb84e457d4f79d35c07418ca9d890485521d13637114c6a2f2aa4ea3807db1041ee5e9d56746624e6e8eca7b05f9273b700fde3fb0c835a15da7a4bef5d7fa82cbc74df768791bfc5e61e2c1bb26e61f093ec32e3f74bf8b8e38cc5b09d866fa7cb2bcef49ba18c693d4eebb2ae9b3e253b8c2e0517d2669cec26e7be1f6218cd64d77d8c69dcd8a90f691d822f9b21bbb1fbf8e36ff7bdf8d22f0a0000
34	\\x1f8b08000000000000ff9d56db6e5b390c7cef67e8990fba5ff22b46b0383e398e8d75ecc297048b20ffbe339453db75dc164582f448a2c8218743f5dd2cb6bb97e1601e9c98dd713dedcdc3bbf9be1efe9b76f88c625e87dd6ad8c0c08ceb61bf5f8d46cc61d83d4fd8ca59ccd334ac61e93ec4ccb7077ccddecd66789970016b18bfc2d36abb310f45ccf66d33edccc3e6b85e8b596e8f7b982d707ffa907bb75cfdab6b7f77cbd95f5d7b14f38c6b3dc7fd341c569b677c5b71e2253cfea8054f51a28396705692249834a90926cb61f3c4dd994b12ac8428214b0c92bca420c54909d2e06be6254b93e0255a894552939ca456690e872e88f7e28bf82a01fea3642bb9498be2aca7811787ef22285f2a52bdd420151e1b0cec2380bc6c5fa74f20cdd15d6bb8084c080227b8c3656458f8afc404a8c08180f42133c00632447605aba45001a266ae02b10367e219f26a84ebe81319660277118b864c147625a8ddf6ed9f71b95d8d0acd8b9270fee3cf3f8f64633f6e77ddd26ba2d816b3188e6bed437ee378794111993f13a77b62ef1117a3c44c92f2256f1e51b08bd4132b8b7a9422cd4a0304cb2239416a4e8223a1a9b27e05d5b4bda09d181fc93c69b592b24047ac1bebe1518f26d1b127aa53d6941f32e26cbc66ce0686c155cfc04d5b08be3c890424044788c8860146e040f0484b80061ec4ae3cebfd114e1c47850b806cd719f20488d8bb0e7957c2ed2d8642204d76598775cddd0d73fa0fec25dcd28724d82952efd0f7136fca9ab87bbca10e1086d354cfbc25b6380275e650b392c95ca99f8ae9bca242f86dac019588be4d2761c08e05849029bac66627bbec5e5e2f67526355455629564abaa1cdabeba0fba8be389ac0903429024429b69386e808982b23584a94c113ef2115c0248eda798aa751f18343a00bb4448ac82c9354ac38259c2aaedcb266bf521c09b390c91565e01ddd0b75fc19654a98caf34bca98237bbcf7e0c5908c5a9da243b2cf411d41981a4a0a7a3d512f4cbfea0cc4d82c2cba362c90e30054e81443d151518aaa9d0658d5115c74fe3a729692720aeff98ab2c691853b38a2b41ac3c24b3df54da357968280838669b937056091ecd2a72711a6aec1d8c122a6eb8a046e40556ea3a600ec894d81941b6593be1891f693a6d307ebcc9ff0d37cb4f46675fefe095dbf79d29043e0338557eb92adc65e850492b289b63b0fb0aa2f1a6004d506675ed1d7ce5387fa6264ce009755a689bd9d7b21d1f5ac1e044d8129592c63a4ba30c5f445f3d76cf1a5d3574a85ad5277a78e013c8e37df290152602a1c1744e00889616d970d29695d3648853c9031ae02b3687cfcb84a4c0b6970d1a036a601927ff9a05d4a8d63f1466170d9b87f97312cc6e534febb3fbee07f32b5a5b9b56e5ee669118645886ec8c50f2ecfc7314e7e788ad3e07d49a996e0624a631a16713e9ffb696a35db85f9f8f63f778700740d0a0000
36	\\x1f8b08000000000000ff9d96dd6edb381085eff731783d17e23fe9573182852c4bb151c75ec8768a459077df73866a6bbb49b7288a06964572cecc3767e837339de697fe625656cc7c3d8c67b37a33ff1cfa7fc7191f8398d77edef7472c30c3a13f9ff7831173e9e7e7115fa524663bf607acb4ef6236a70b3eaddfccb17f19b101cf58fc8a93f6a7a3595531a7afc77136abe3f57010b33b5dcf583661fff82e9fed2a7fb42bfdd12efb4b894f629eb1ada5781efbcbfef88ccf9d5871e29fbe97826f51a18b56701d82042f394a2d58b2eb8f5b7ebbb645bc159fc5570959629058a554a9562ace5adb242e49a8128b2427b9936ca57452f03ef2bd14b15e8295e4051c52955ca42429196f835848c2fe4e8293982467a9556c67f1df3d41c8cbe95533592338a21409d886f8088163adc313a440054ef5094f908ad88567e2097a6b64d0a02b3d055a04e2ab4aa98931b9ad6a1e505df964994fc954c224343724b0889a4f5fff1e76a7fda0d2ac2884873f289a74f8679f08e43c9c665d1cc1c0a124a88d99faeb413b919ff17a774389f07fb0d3efa4fb8c9d65c90241c57c0b8f9b509aa08052c70c903fd26ae88ab82ade936b2812c1a748f6521c4e63f15c27ce130f930f92b2d2033aac215b8754221b2359a58eae70525323e8efe82138a2f04072801ac4c1d989d5852aea4023f15008a41248270845d0317ae1a3a3c494f578501282a90d19d82215a8cb3c9329170aada93529922ae8ed0ff07d044fff10c50dcf7b8e36b0b6a854fd04e40341e587433e21c8943b1a001cefec078754568a152aea50b718a8b566148bba663a28760441c6042c35b7cc7da47d51342082bd33bc5368df56c34a1bd1e18120d1f459bd5b022b774b101a224f89855812c3f240f609844101e3a859605ea8d191c1c740610886630986d0d9949e46466ea90d1d922f549ea988a8ab2641297c87c6ca2a3cfd4c10c16e40b96ffebba1f7e841abade37e0f9d82d3c51f9baf6be9251cdbddb2f36da871dc689681896a43bb86b9f933500a21bbc57cc872193b5ee1eaf8e578b5ac3fbb3836b83a3d5dd0e2c3c518e091fee0e8bd9f9dbed3918add55eda7913817c912029d563750125bb0309a8e568ebc4a05ca20a8d805247371d41762f32964439b53acc8d051b5d31ee468a27aef7fe5be36301f3ce83fc0a73c30ed7f13dfffdc7bce2f232df907e371b615bddabcde7b49bd83f116da0d819ad335512fb0a2f3b590728397b5c31a7fc74b33b5cba6dd6ca88a53db7a42a3732bcbc98e4f3a7defaca758edc20422bc1ea5c5859eac7772503707ca40548502e9d085dee99a0fbd5248b55916da21acf0c8e8b53ff272a747cd8a10757a22716418ed375d8fe65b5c67ef5cb820fd995e258c207763f34d7fe0acbc982ffbe3963fe1e61e281b31b3eaf04bee3ae3774f78bfc38c8761370e5fced717ece96b0ade6db731a6611a7a9bca340d9b61c8294e1b976a2c7e1a5c0dd6f5d5fb9873370d79d38769e353ec4b34ef7ffd0729480ac9660a0000
26	\\x1f8b08000000000000ff9d56d96ee3480c7cdfcfd0331ffa3ef22b86b150642936d6b1173e325804f9f7ad622b89ed194f82418c5872779345168becd76eda1f9efb53f760a53b9cb7e3b17b78edfeddf6ff8d073c06e95efac3a6df6143376cfbe3713374d29dfac3d3889f52926e35f65becb46fd23dee4f785abc76bbfe79c401bc63f30b2c6df63b6c29d2ed7fecc643f7b03b6fb7d2adf7e723f64d3030bec9dd63e68f8efd99b3fcbb534be99e70aac5781cfbd366f7846723569cf8e5472eb88a149d34858b5c2427715592c39675bf5bf1d785152f59109cf5e28c382f3e4bb152c25216368b834923214b2c92b22458c1224f186c70493c4e04095e429168a4e0e3a554a989eb6271be4a0c12a364b80a52add488f376091ccffb170d6451023de034d02de01fae61c4f2cdab5b58f595263dddd7049b7c334405183112af275220ca9e6f8658012b7367661c9eee6992710173d5530c86d8674c87fd8fbf87f57e332832234a81fe7362f0e7dbf792441c87fd41b7d98034023da2eea6febcd512e43396d717ec90f34fcef43798bac3996242dc56c3fb242d90308653242074709a2423bfb5455704356eabb822de311d099f2ad94965062dcac0320128069f240549ca0d28d07c24413048a943ca22a94b4e32e82852c315675eedc35c658281046e61b91466d8c0199de48c37705ee8cef125101b1c33570b20074c6220d5880040536ce432487209185c8b8c03202dd7628b07bffd4c99bda00c945cbccd2bee863bc7d267d6ee9077c39a7226f6aed2b4b4104af4d7a4515c4e4943b13b0dba4a71e4b8b18604454d7b951055748812c8722bd9c44a08b09b28e5ac0a99a58484a87c2b3316ad24a3a49232a9e58a35382f3c8355cdb1a75f98511201111060d719658a606800fe55c8709a4806838844c117c442acec2e6434103660269a481a01707b8dd151bc94eb974abb7c764d3a979cc106752bf57b942961ec2d7728036040d34ef1c9589c3b5ba4feb407696aac79a72ca840fc7bb6a3661bffdfdba38d2cee994aa35d30b35fe58fe42be7ad2c00c1a890111409bad65ad426951933d31fe82466dd061c5e95901b53800b1ce03e51605181395617e928444a5c4a47247480cb345a58b1c4e99d62738c0ee0b5edb24e022308e6f7cc7da80e50f97d2335948534efdfa1ed8b99561dbb12a6c5b5d210a0d5c46a6f099aa8d621752821594c3509493ad6224558d0c64c9b0645cb1e52b3d428e75deb3b9a6bc80312838838efac36df8fee7a4d196654e55137772f35a2320018b8833dd8214559cb87b38a648246c61da96ae02fda29626de39623019075be692700d4a40459c602d4d969374084c1ce90aed9723abffcfc479a6eb4c531ca4bc13749fa6a883156f48d70a52dcb7b06bb88516de5c60eab5a6b18158ad8a82b8d9e97974aa291191d71811784593b96da4d769e07f3c54447077ba521fbad8f6292d4aad2bda109e6c32c696a37d2b88ecaa830e0a75d2808021e552ded9ac4d1cc8d94ae218ea8e3ae286eac690bcc1a029a646d85c02062ab0464a0b6fb87fb85aeae07d9fc65f512727bfd400e7923b07729c3cbb01e877f8ee767dc37fb3ca5c7b18eb137769a5cefa671b2291b63fc2afbec263f94d2a721adca6a88c9f5a67761f2de3c96681ec755f7f6d7ffdd4b33b7b40b0000
35	\\x1f8b08000000000000ff9d96db6e22490c86eff731eada17753ee455105a759a26a02530e290d12acabbefffbb600648d8198d14a1aeee2afbb73fdb9577b3dced5f87a3797262f6a7cd74304fefe6db66f877dae3318a791bf6eb618b0d66dc0c87c37a34628ec3fe65c2ab9cc52ca661839dee43ccf3ee88a7d9bbd90eaf130e608dcd6fb0b4de6dcd5311b3fbbe9df6e6697bda6cc4ac76a703b62d717efa9047a7da1f9daa7f742affdfa9b998179cea111ea6e1b8debee0d98a132f61fe2313fc8a041d3581b35ac557c9555cc596d5b05df0ed2c8b73e2a2f824c14a729293542735494b7399e16d90502566494190e612a554a9459c8df8eebc386c28129a142b0527ad542fb549abfc2e415c9658247b29781fa53969f06add1c3a5e776fd359071ce154f63ce5d40fece92ad2313d65ac2014aee9a9392c211af2e89472a0bfaa167e4224d0dc2a7332434c895263e1223120c86cb4d812430ae5a269bffbfef7b8daad4755e64411dcfd38b1fd01c1cf49e430eef6badfc3b914f104b11c4e1bad443ee3f3ea0a13e1ff84a7efc43e8297c517894d43fec90e89f53df95552cf7f642a1a026b4c1522225e700f8ef94d2800ec0b9d2dc1698ab2239d1ca4201359f9322f559a782f11498b5a005932125f90b81b7470e7794408bc353a85210aa8ea1e863d39421fbda31a0804822127d138311668a28a48cf84dfc57185e83c45652db8cc58a0b81024c30fc4da25dd92bb43e62fe4c20f76b7e460a6d096b70fd0dd315362acb4af99a1da3d6b0a051a6ea82164e5c56e4a9ab7c68e40a1b200852d09b3081afd68954c51b6b953addaab8e3d452281a90294d2d0b4bd5b7a4f44cf764e681e4b6e995d7bc30ddee806c5818067d094d572eda55134d18e3987444880bfa818932ac3bbda31922b8a88461012244390b2aabd16a0932b86d828333148448bc8d0885dd42d397b81f5d50f82d3873b781c330e0edbefc15374e21fc1f3da5abda6afd015260cb5cac42665e898d8c24043af4eef98c5de4fb90fb1c48e4421e83c54ba68ab9009a6eac0d244b99e77e496cd8a4eb05a27bda3f1176fe76565c038dbd4ac0d740c9b2c5e761334b077b92a4d538dcf7401dd4a0b2e78906da505781e9fd0cbbaa8f6cc96d3b6f343f00803f21928e26665a30aeb2f1bef530bdacf5333723c43d9efc1fbc555077835abbe744d0f71f216f1da97bc918ade54a9df5441c7a4b60d265e2a3aab70c95c6e3aa6b7730114aff5efb485f399bd4edb3e90c081e55135d39ffa2ed21389853e65799dc16808fd3e8547daa726964925d8c4cea66a4f11bc5b666cc7403dc48850d2791cd0a43f0f5a67fb65577462d6d2fb4eeff1fc05377b9990d7cd76fdea0e1a860eaf88f8101a16e36a1aff399c5ef13f8ead612ac3b0a861394e930b8b342eaa1b5c4ecbb86caeb5948af5761c7c8dc9a66737b4a92e1721d9858dcfde9b8fbffe03add1e202260a0000
43	\\x1f8b08000000000000ff9d965b6f1a491085dff767f4733df4fdc25f4168350c838d82613580a395e5ffbee75493d8d8261b458912e6d25da7eaab533d2f667b9c9f86b3593831f3653f9dcce2c5fcb31ffe9d66fc8c629e8779371cf08219f7c3e9b41b8d98f3303f4cb895b398cd34ecf1a67b15b33e9ef16bf9620ec3d38405b8c6cbcfd869773c98451173fc7e9866b3385cf67b318fc7cb09af6db17e7a957babda1fadca7fb4cafd32d84acc0396f5144fd370de1d1ef0db8a132f61f5b3147c8a0a9db5824b2fd54a88e2f9c6e370d8f0e6324911df2478894d529052a43469515a5ec9b2894b0231012b938426d9497152b3b482c7411c565bf1781624548978eca504691e8f5d155f2459495e529484e50817a5167136ac20e3e9f83c5d65607f6ce32ad61586c4569e3120ae71eb6419d05390e78eb88a2aac70735c413c0442506adca3a8d68090bc6ad40c8d856f32bb028910c2abcc94c20f49f3f1fbdfe3e37137aa30adbe13fdefed9f4f37c28a504ee371d655108180c80237b7c365afddc8df78fcf88e141be08d9fde137b8f9ff3d21af9b0b66f00c9256bed9356186fa18c1621acd39c5035271975b2cc93e54fd2acb4a0946ba76c593882461338f242f12a41136356c6817c3c4054c9f8dbd84eb5de50645804c07eba0e0210027b7bb283ac56b561823e042ec7909e80201bfa10dd53107282480ae115b282586ae215d2441a909789197923172ad5f6c84c14a4bbae5b9496c5fd08cef63fb7f832f4e32e93f812df076e4a4ddc3d6e4cdaa26fe1b0fc1e1cdc415b796deea419c17ba93b502ba4c542cd81b7488c740fcbce923abe10aeeef44ea225ff8c06af525bb75f10b0669161a518c80d7628284eba81568ae20fbdd8452d847d83ebe5f51aa21212e4420ba3f1190453160293675685d0a0c4926a0d1c46cba2aaa12bf69100fd5058c2d5ce6c12c0cf5f01fbe438f7c97ab7e4302cd026bf4d4eb989bf478ed96823bec7060c68701f59550c35e44d3321a6d5fcc46953136b563f06326d48b2f58119388658b5a84ef26a98d08de8584c891861858dccb2658e630ccc166fa0459622f4019619137ba5d2bdac76d116824a0ae16ca3731c352174d371a90319cd996dc707a550a33091114453499f8f4de746e9a68e1c43ecc6f619d9958eff68b3abd7ee50733a2cd167e9f7b0fdcf41c7f957799eb81bbf29361e2a7ade65ad7187d3c1215daf4314e749569fe4ce955e42df33653457569b569d7e0583a67b0d8d1c691c9cafb45ae434ab5a5ef6c57b72ba2976f10a0b211bd7720bc7e8852392578542f4c4ee87206708a2291faa5741fde02b54ab139424419b126bebde0bda3db51f7b48c9e71f92be44773b1afbe176979bd5c951e9f9376e2ffa31b30862beed0e1b7eaecd032876586661f1d57699f18d135f6f08e3627c9cc66fa7cb13bf87c2b00d1b175d2a634a63c8753d4ceb75f471c8db5437d3a6e66687c1fa18a72185f57a1c3df2aa7e330e43dd9ad7bffe0329a4ae60520a0000
48	\\x1f8b08000000000000ff9d565d8fe238107cbf9fe1e77e88bf6dfe0a42a74c08035a869c02ccea349aff7e55eddc2e30e26eb58261e2c47657577597f36176d3fcd65fccca8a99afc7f16c561fe6af63fff738e3328879efe7437fc204331cfbf3f9301831977e7e1d712b2531dbb13f62a6fd14f3325d70b5fe30a7fe6dc4028c31f91d3b1da693595531d3f7d3389bd5e97a3c8ad94fd733a6edb07efc9467ab6cf9bd65bf19adfbaf651b31af58d6923c8ffde5707ac57527569cf8cd0f32f8141c5d94c3b5edbcd8ae939c255a4cdaf7a72defaf1d9615f19d782b3148c2b748aa92bde4b4112c1417c407095e6227095b44a99d542715d1d6591c667871497c9260252002a666497cec248ac5e222b948e9a4382955aa0598b0018eb7e95d5359237645483ce52acbfdb171b51c1506448c5018301101c2390e3c112170e108c80111184ac7512566c061280c350b40cbdcc56b5a401939201ce00552629aa7ef7f0efbe93028b24e5404fdb18260cbc76e28c57998e6651ad2acdc41ccaebf1eb50a798dc7fb1b7d28fb4fd5f49e74cf540b1aae02f5ad645e730c805f256515ab28b11086b925b1565571cc3e830e7c035274f8a328a84b8f7da3f82c5e3903fb319165db91710b762d3926815142225360bd248a7e2b5b45b1701166621d102034760aa4b5a884548485048c0084d0ce2ee264a2707c96142600c58c11d20262cf8818214f800740cb99c16a1e40add5e789d81378495fa5fb299cfef8f6cfa97c0eacdf0948ce94b5f844c107e95438b1cfa47391959f89eb463acb12712c152484e26547941fbd64fdd288e0859c435ec776a4b0da0899bdcaee8a02dbcbe8c5c08eaee95f61a3366bd4fa68d26595d74a8a77ba59f620f64ba4b86acf27758635e0d10ad8ed1c05624080a0ca68cd917115180900296034f13b0205a2c06d909655a05e23382604a88ead58354fa462e357d1dc9d629df69c7e1ee44279b00bcbafa9d576724fd5ca6a78454beea6d324b0bcb51bd8868e8251adaaceb7b41932ae6a2c6a6c558db689012283535bb5e4979d0a9250af64018ba34ad43ab0d08050e9ac87746f8d4eb70eb2b42642610fa7bc6a482a109b02f478f656595cd4abae84e3891238a2da5f55fb0bcda49bd7026921aec0bc80bc342f419a7141f4688cf641aaaec9f54528e48caaff35a1fee71c433628efc443eb56a8b4344ea39389c6c633dd422b1c64c04d699a451bc7d231f51cd2da65ceac7c4f1ab25a4ec92a756e9444bad7e297565b33f024a35fde6ab5185269e798d736e3d62a56604c4489550f56a7a6e75bdb95d648e813659d28d1c90c8e549a07265527320f6073cc0bc9b6b3b2f93612c787209ff695fde285f6f128a34129217767d987bea6ac9c986f87d396af62730f019b4e66857796cb75c6db4bf8bc131783613f0edfced737ace97d5f5e42b78d2f35effa6d9fc618bd7f4943f06e08759bb28b7d897637e49d8bc577b1669786ed188760f3e8cde71fff00a522f2372e0a0000
56	\\x1f8b08000000000000ff9d96db6e22491044dff733ea391fea7ee157105ab5a1316830ac1af06865f9df37220b8f019bddd54816ee6aea129927238b37b33e4c2fc3c9cc9c98e9bc1b8f66f666feda0d7f8f131ea398d761da0e7b4c30cbdd703c6e9746cc69989e47bcca59cc6a1c7698e9dec53c1d4e789abf99fdf0326201c698fc8a9db687bd991531879ffb7132b3fd79b713b3399c8f98b6c6faf15d1eadaabfb52affd62ad7fe6dd942cc3396f5108fe370daee9ff16cc58997b0f8950a7e8b0c9d3483f354247aa9e212666c86fd8a2fe7be480952a2143c34a9562a260569f86b0b9907f1516294e4257b29564a92e6a525711647cd9d1797c515f14d92935ca538299899a5727d169f24e0af49ac92b0110e7152b3b4bc809097c3ebf82104c76059c6aaa2c7d686c51c459e8a4d838e0a05e0dcc0fda119d27066ac18417ea086143950bdd4c5898809014068751831bc44c195c7b5c668184817351d7efeb9dc1cb64b95664519dc7d58e15941ec823c8ecbc3a493990c860c35663d9c775a887cc6d79b2b4864ff894edf61ab47e89c3825e4aed105a640539a99d56c154f4f6f4154114181b6b82a11f9c9128bc241a0362a5a88459a039617499589ab95596f969915075956f955964e6c9f85714d0e47e2141411b3ecf45024815986b64ed273c35a2822e40e35a91e1c1c080e814066e239fc0ec5423551095baaa630d61ba2847a15c9217280d89abd68ba05f71d36fd60b26f5fdd416c80eb2e56f98ee21d3e85a770bec59759be4c9dbdc6c7ec221dca15d1d154a83f1477bd58cbab8426881151a3c515cc42b0e4caeca29643201b7acbb2ba09500ddc92f2f75e3cb2186811b2d04cd299e906206b5fad51680628c2b9d8b9721348a404ecc2139df4a2f36406add0859323d522044884084f8288a66841251d650a8734f52502440ceace6e6784433716f7d07bee0bb0ab0f770b0fca593e8f0c78874ec1897f840e812383b9695d5e754dc9ec40bd67b1a355c2d31ea2d6f2da03d07a88c6d1a0597b1bada95d9349f541cd8b2caa297b63759649e900002e26b6cd5c3eba2a00fbdbb6295e5787f0d16c3d57f5ce0c01da38a9a8508b6bbd4f42356545e65ced96b407fc0219a929978eaeb0a5392e6380ea7014521f47ad6b7f5175cfee0b347ff3ef1be3a15b819e77ff0fde7fdc785eab9ecd9350ae9c27855489071d2869eb8bec9c6a9ba6b6f41f37d6e52ad31ee3bb07d0de82e5a5d6b3c6c6eb798556ed5d740ff907b546470b87836ebc759ddea9f084f6dac60d34c95056745f6661eebb1c62a5370b954142649524bd560b5b2047957a21ac6829688f84c052fa2dd9facdae11f64acb1745b7d4dcd78bee62c1cf57e18e5ac52486ecafb1bde98f9a5910f363bb5ff167db34006267656616bfdece137eebc4f71bc0182c37e3f2c7f1fc8235aba7e2cbd2951287929f821de26acca9bab474d5ae476bc3ca2e5d74b5d612ddaa0dc36ab58eb584bccaad3c15f3fec73ff0960b875a0a0000
57	\\x1f8b08000000000000ff9d96dd6edb480c85eff73174cd0b71fe27af62180b599663631dabf04f8a459077df73384963a771b7280ab896a5210fcf475279e936f3f16938770f2addf1b29f4eddc34bf76d3ffc3b1df13548f73c1c77c3010f74e37e389d766327dd79383e4ef82925e9d6d3b0c793fa2add6a3ee3dbe2a53b0c4f130ee01a0f3f23d26e3e740f59baf9fb613a760f87cb7e2fdd76be9cf0d806e7a757b977aafed1a9f247a7b4ffd5b1a5748f38d64a3c4dc3797778c4f75e549cf8e50f2b78170e9dcdc145cae283382faa78643b1cd6fc759144f1136e5409bdc45e52955c2457a96e290b75e21014678b04dc51c95eaa4aada2bde703481b459338c488e2bd242f254a418084fb41b26816a7e211274950894912f2c425743ccdcfd3bb0ec718a96750cf4c08177811981379322e20137a90d1531d14539a673059403c54428a6762d401c15012798592a097aa9461589e52a983198bea584fa5386a3acedfff1eb7f36e34653d4c35085f7df88fef4b72398df3d14ea1121481a4e4b1192e7beb487ec7fded152d36c10743fb4dfa7b0c6b340ef0bbbf66080b8c5e7012bd44608265590a41b03c435c697dc892e071921a586fa5176a7cc01e561538691da0525041afcdff0616f4d04460917192445043ef6e287ab3914743c35333e33aca008a6431118b371d0521b5d18aa690c929092540207b8dac4c30046603c91a20afdaad2c95a22185093c0b4df55dd52dc74fe4f4fd3fd4854fbdc5c7066b7d7d07df276e464df42e371b1b9853ea3537d04e1ccae0d9aa090de9e870816d348cfd0fa881c0090e0ef4368178c43a9cbd4ee06610eafe8072359c8ec6b6190e852d6fdcf140b821070d889bdad016cba36f0d0291486c84d84d914a62b00810a194c7fc06d5fa90a35778cfb173a0ca330c2b4b26d0d96661652695577421db88a2b5bf98c10f709c4787cf9e846ea971bde09f2db8df8066c8c4dd83a6da9a1541fd0d35cf66a4a3d6d0a4f1362dfecd93605cb30d9c2357c02f6d6da6b6c348b49a6bd9a062660a8d32ee180914a7f418ab32824a918215e57e1a37a493d0f6816be380c45cd364a894805c9eb3e16cda0a03d1ed4861cce7dab68546708db66e5106f4521b19a25448e7cb83bb00f5b297fbb6548b2d914c8d3f33d32f17667fb33c3ff383e3685143f21bfcfee78597f95ac3de2fd7f09c791bac4b7be30257725b87344639a57891441b15ec23aed244fb6d95421e3a1a26bbf2f6528c4a4270a2146b6acc0cb710fd2eec77be077bfa7ccdcd31206255a269b01136b5392896a0bebfdf2a73d9c4a41f8d42d69e3299b736d8d114f17db3404110cf7721e735b006c8b491042f14156d83fc72ccecc37d4dee1335ceadd8ebf90e355c8cdb69fce77479c2df3a6b1f63d05a55a7b5a67133843ef8b0f2531d52099b69d0615c4d114f8c651ab373abf5945d0c7595928669ea5efffa0f1d40ab542e0a0000
63	\\x1f8b08000000000000ff9d96dd4e23490c85eff731eada1755ae7f5e258a569da643d08664941f462bc4bbcf39ee0c4cd80d834642d0d55d651ffbb35dbcb8f5fef0349cdc5d1077386fa7a3bb7b71dfb6c3bfd3018f49dcf370781c76d8e0c6ed703c3e8e4edc69383c4c78558ab8fb69d862677815b7da9ff0b47871bbe169c201acb1f919961ef73b77d7c5edbfefa683bbdb9db75b719bfdf9886d6b9c9f5ee5d629f57f74acfdd1a9f0a9b3a5b8071c9b633c4ec3e971f780672f4154e2f22d17fc8a149d2c858b9c2435e941bac796cdb0bbe7db054e74495e7291d2a566a9555a919ea5f7a52c4216c59624b94a895293d426ad4a6f127cc2862241458344958cef519a9716a4257c0ff88ebf4d348a36895e2abe74e9493a5cd425843ced9f2d920504c0076df018fc1733d7e9a4f7d961e021f8ec742e3051b0827ea8848ae8e9cf5330048586152281766853e405b14239f4d124234d54aadc87a019175e748a3aecbfff3d6ef68fa3493304efbf605ae2fce8df5f2f89e538ee0f76046a4c153cb9f570de5a41f2199f37bfb06209bc13b477e26f11844266ae4bc9d70491da26190cb3612a96e6ca580050c01d3ff8942c62e0015bbde0c15ed12a115291ff2025184302646a252441e52bf8ab01f1ac8f0a1cf10a1e7cc230bf30e946aaf2306d34730be74497cd3d1c7502c9a60a8e958b4aa150a2de5825d3a4068b39a74c5ac736ca2cb6e80c0572abff2fb7201fc85d70e927dca244f3a537c07d2066bc24dc22563c6920e094ae89b1ad3cdb02d9415756b5cec2d66059073b868b9e4106c8a359c3184fa4b5b2a7d8b6914c4ab686444a33f3066045526731b0a18d56631f818a5e41a3e3c8b38986ab3525ec659aa92c8c42135c28a5c0b3c16071d0bbf144201007455a66d66cd53077ad32063432fd62e5912be8b61241e4880cfa5bfcacdf2e9ce21543ff3fdcace9613ce4af71336aa23767a5e513d17f1c95120a2b34c79fcd60f3ce8612f21b08153928364b9b32ef2dcd538aac11743034d6aaa5d9ac657e58f0d1ca3f5536079a225bdb704a61c2faeb6ee3582cac9eccd9d5ade52387335979fa869f9aad94a0021eabd1411dcefed83a255ea646348e85da2129cde4100b24266b5952a2d4cce2e4fc60292184f48551f9fe1c7fc5784daf715e23ccf03578bfb9e812cb0fe618d7f5940cdd6ea2c2f1c12ad6f95661f651c1711e39c08309ab0671be15ac60edfa8a4cf9dc16d6b3a8f57ab90721a95b4fdaa84401b19be33c68afe959bbe05c230508886ab79921822a68809b99d10c0f2e83418130e8c8c60b0030fca0494d5e31c9f3a059703a5a09769d2b8f81f0a2e7c1ce98a03ceb6ff1bddd72fa36383f8ccbc00b02bfcb4d72588c9b69fce7787ec2ff391a213cad625db5755a872177d59efbaa97d2fc18a7ba8eb5c4d5a8651a7babebb09ac6dceaeabe8651435cb9d7bf7e00653b59fb2b0a0000
41	\\x1f8b08000000000000ff9d56db6eda50107cef679ce77d38f70bbf8250651c1350095406525551febd336bb781b4b45125847c6c9fddd999d93d7e319be3f8d49dcdc289192ffbe164162fe6ebbefb3e8cb88c629ebb71d71df082e9f7dde9b4eb8d9873373e0eb895b39887a1dbe34df72a667d3ce36af9620eddd3800d58e3e56744da1d0f66d1c41cbf1d86d12c0e97fd5eccf67839e1b50df60faf726f97b7ffb5adfed72ef7578c2b318fd836d5781abaf3eef0886b2b4ebc84d52f2ef814149d95c265cbe292942a91af6cbbc303ef2ea31471413c7e51629298a55aa9416a5ac93248f012f1ab92a3e422c54b8d529bb48ac74e5c148fb459529484ff2a254975520b1e23a3159fc437c9b895a55969415a91d65600f1747c1e26108979b02d635761c20a54160bc0416e66219c9a0803a97cc30a98810859b3e32a121c905406610d91581aa3b09c46702d1035aa02578d10230a610513a0f1f8ed73bf3dee7a856545c97ffbfbc30dbfa21ca7fe38ea162fce0b0af6b8b9e92e7b3522aff1787ba511a57f534eef89bda71ca97524aed46be55c411e094e9225bdd9ab444d0a6af293382a67f2a489144c02804e4bc292b84a7502388440502e4b69a4ad4565a6d215c14ac03fbc614935192d37da217562cd89b43b4d84b87407d021a54f13d3008ad44816a80830030513472e011ed0888132cf56cbc8cc5563154016080bd53962f47cd43c6b6c00f701f5defedc4ff5dcad7a917e7512da1df5dec9a6a221c61dd9aa3602c0a91b7ec906462c6d1ae0eca0e2341a579927ed6e72b48a99b4179b360d652355be689b42b4a0845929748634e86da93bba551cb254f65d0079a007fa42fc74231c48443284f3148b583283c438719e351ef66923134d6504c4b70486ec9a4cc705d070178a0158208a6c4f1408dcc0eab4ab3d4b28756a5d548b6a883cfca1f17e93cbff940c49f5e256378880b46a898fe8a6aa11fd1ddd2425a5b55ccb46d1e85d8ea3a4645017b453e6ec80f3a74957d92d985f30365a65ea2867e3347530c6a007bb25ccedda8af2e0ac1a1d353496826ecbaae93c89f38d6edeaa4d6189c90dc880609c0d4bc02302dc60bca8c398a268c745c241e6aab9aa367dd4898b4a0019e8d8a78de115990ed2c62e9c40325f6b2c1378d98dff12ee7a50da3b1333b08381d97d4cbb7f1c72303a0c87415fddb578490fa2c64386ecc3ce960a737c28f39e87a023f5f03365d6c1d9dc7cca151a9c1329aa2849a507456d9ea4b3f04e1b3ad23ee016c2d11bef86a5656044d3e3cc6bbe9aa60e049aa0a1c9c592f0747af0b86667e9144fda66a2501243a016002f5493fa7bd6a04378b6248f5ae0d0d53c44dc0cea63879dbb5ebd978ea3407df126dd8b7ecb2c82982fbbc3033fd7c60e424e7a9905bea2ce97119f38f1f546642cfaedd07f395d9eb027a5566cdaf4b9f37d8c659dd33af9b58f7ddf0febba4943c9b1ba4d0cdef70f61ed7cef6c293ee71cba3eb8debc7efa015d6e3645520a0000
52	\\x1f8b08000000000000ff9d56d96e2249107cdfcfa8e77ca8fbf0af206bd5348d418b61c5e1d1caf2bf6f44168c69cfb03b1a09992ebab232322223cbef667d38be0e67f3e4c41c2fbbe9649edecddfbbe19fe988c728e66d386e873d369871379c4edbd188390fc797093fe52c66350d3bec741f629687339e16ef663fbc4e08c01a9bdf70d2f6b0374fde8a397cdb4f47f3b4bfec76623687cb09fbd63860fa904761f5b7a2f26f45b9ff84f82ce60561bdc6d3349cb7fb173c5b71e2253c7fe7826f41d159295c5427d94b6b122bb66c86fd8abf2e824427c94b8e929b1427354a73d2b015fb160e6716f155429668257a49496a9216a415bc4f52c44509f8240938bc484168146723c311db24e0f82019af9a542f3548cd52cb3370bc1edeb4900520f0d888b788031ae44908c302005be1813808cb4014c8561a373642414acf15e00327f054624325c08e482e50136a01bcca33501e6b029ccc55656da8212ba6e3e1db9fe3e6b01d15990ae0e4fa15c4de1656ec33b5388d87a3ee6cc0a81f6430ebe1b2d336e433de6fee14a2f09fbae96f38eb816e68574f6982bb970dc4ba263e48084a7e93d4d5b3521d792149115445aa0e7e0a19278f5d562f2e89cbaa4e252d095d50a584ab7014507c228101b2430bcb2e498192dceb16c24d1c86014aa416f8a1ab8f9c48e413df3542496c28364e2324e40edc09d8000b54913bd1aa404c507a4a6315c09a7c97b829cec4d6000199b83ba89f08f7b33f76f6e5e6225671daef8f34fc229eef1df148bc043e402f6ab9170fa87d54d3b9abe94ab99aaab3cfde849dcacd72aa4db6b4502525ccea822a0352933aaa741d287ea572c1d1d96015ca65f5778557f24c3ccf96e7494a34a02053b05d2ee041529e4fda09d6324955d73952c466a27d8ae2446aed51560739812abaae5754cb47ea850a5118d150583a1afd25f5d7c40bb3af1fec57d00a304bfe35e1ba91fd43d745f6588b5fa6a56bca6b9704e329ab72b016d8f06abb4253927ecbb18762c97abbe9da3efd0aca286a55e1e145cb780e18f41ffc46d722d8e9c02c5f85e3fcd230357b5193faab5400c8cc41b4157a27c53ef6a25e00a175dd5252df22336f0dd6a65e520ba2beae2abd8a326934d84e1b23b326a0ae8fa6e5bdbdee25f3d7d139d7cd530a807e3836bf28f73ff71c78493a19f37c603abda774e4e03202b7a5de944bcabc530a39c1d4569c7655efb9f8e938076b399d8259272aa3ec759e161611c2d57590b0585abbb9f9bcd499eb42770720451d844a3aa025262ab6dfbc00823c6aaaac6d53998082f7590141f8aee9bde9bb56a82a29c8e6ba560ab1bb0fb5a2c8c441fba372b771381b94df2d17e69a752af0b10f35c362dc4ce35fa7cb2bfec1c95370e360cbe462590d693db4e532af4b6dd5ba65598f90d2d9e4573efbd66c5ce59c4b29cdb71c56619597e6e38f7f01cbb875f9240a0000
61	\\x1f8b08000000000000ff9d96dd6e1a491085eff731faba2efaff8757416835c0605030ac0670b4b2fcee7b4ef5648d89bd1b458e9d81e9ee3a555f9d9a7935bbf3f43c5ccdc289996ec7f16216afe6afe3f0f738e1328a7919a6c370c202b3390e97cb6163c45c87e969c457398bd98ec3112bdd9b98f5f98aabe5ab390dcf2336e03316bfe0a4c3f964164dccf9fb699ccce2743b1ec5eccfb70b96edb07f7c93af76e5dfdae57e2f98b3ffb56d25e609db7a8e9771b81e4e4fb8b6e2c44b58fd5b0bde4589ae5ac2a54fe2ac9368a526acd90fa72dbf5e3a0952c4397158d02404894d50d15256b274515c159f2524494e52926ca50569158721d4127b827804ae12b1b34a2a52b2542cf1b8ed05274609b81ba5e05f920a01515a5941c4f3f945d358222a0e4ec23d888d5038b6462a48aac071872c210d1a10ac20876529d485b84557360a85846af9c95127d4342e14240259a1f20ea55361e02ecda579e8a3a0e9fcfdcfcdfe7cd8a82c5654ebaf7f5828fe22df15195c36e74997412202a306506f76c3eda8edc76bdcdfdf9121f0775efa9dd8af78e52815caa2267787ab30fde059d3e4a504e655509026adf5bc7da01e8fe264e28e59b2978a7ab02e641505cdc052a24055b2930c684015b41e5aace058d7642537748254d4b17e20d61a7b067b7b9f1446d5c660b955008fd6e2576a41b8ca95149fc933510d328042e8881adbab580877fc54a91bba1c3921bfaad27908526e964984cfa0f9cecbdffdd89f88418395af803d90524ee2be22455d966d54c20752dd1841ebdd082b630916b6d93ba884557734f54e614fd6cc6654125806915e9b1a149314165b1a7dac24d98f8eb0900e1d9689a3b9476f39763a0fcaaef30f14001dfa112179bc3a03428930f58a437355906106855b084887aa72a873ea424bc9657628b2ab1c1e6a651a0d79417bcc9f919a39d155ef3e9bcdc6ff1ea859cd4235fc0a3685a68c3f3758e02cd22ebbc756b4ec911922e954756655ad98b371ee754fae185a1c3f96e32a27b6a77678ef2cdcc06e45426eead1ca9a00175b5a2ddac1ab1731136bfec82d4bef2c6dffd40962739f6785e72b27a8d22ee314a26d2c85f1f08e0d12115dfdc51ce0642889a9e34eaa2eead2aa49f83e76ab7605f4d74fc1f91fc4fc1db3f93a7ca416e8feaaba7f05daff3cc5dc3c997c7a6016752c762245c915e683475ecf94b3c573a031cfcc6711679a9fbd845ac3234837350e1dcc5e420b2cc78fa94a938197d3c1e9e62759eb4df1f02823191cd8fab843289cad3586b8a65d119de2705493dadc58900ba108af83daa9422851cb2127d22bae7b0ec92115084cae53464a4467b5390255f311f913b90797bdff99bd48cb3ccc4aaf6f05689c7b7eaffac6b2f062be1d4e5bbe944d036876686681d797eb6dc28b4c7cfb401a1f36fb71f3ed727bc69e6dd8161bedae8d763b6eda36e4947c0ad5a66aedba85ecec98d66bb7aeeb1637bb3c94dc70bddd0d1bb7f5c59ab73ffe01fabebb4d380a0000
68	\\x1f8b08000000000000ff9d56d96edb48107ccf67cc733fcc7df857046141d194254496021d0e1686ff7dab7a94581456491008a0399ca3ababaa7bfc6ed687e3eb70364f4eccf1b29b4ee6e9dd7cdb0dff4e47bc46316fc3713becb1c08cbbe174da8e46cc7938be4cf894b398e769d861a5fb10b33a9cf1b67837fbe175c2068cb1f80d276d0f7bf354c41cbeefa7a379da5f763b319bc3e584656bec9f3ee4d12e6fff6a9bab7fb52dff6ad752cc0b76f51c4fd370deee5ff06ec58997b0fcc9056741d159295c94202d8b77d21a966c86fd33bf2ef02949c812a3443cab80cc92a5625d5cca224a70128a244c58c9454a9252a4666988b448e21036880f129dc42029487152f9dd63de4b1197c515f145a2958403ac148fe9b8048cd7c3db74858138d823ba2b31240f2918011ca2e3540e0013b111ce658e325131a6e5a8122040141ec23c92a2e21c52026c2065605920bd48e88967b68864240122211d0fdfff193787eda8c082a800aefff97c906c10b3a418a7f170d4c5ae09b02934b31e2e3bb521df31bdb95188ba7feaa6dfc43ed28da4002ed0077f2b5c4072858225a4e12483a22a4ca52131abdc07552525c9417223ed8593249ae239886bc93b084c517252e14170bbb20401b0b6d134902426920d1b51fc32532f50efc0bd893a140d82239debb2202ce56d9d6c60aa3c94a3469040e1b911b8491f567094d428c096990d536c8a91d0912d72225cda0089272288575c7309ed8d6c4e15b8d772ae62a631aaf8fa40c53bf9543c718fe423990db874c5bcea7c665578846af47b6c92e8521281cf5199c1b34aec3478659ede4649a11f515b4b9a4ba4d561920a07905650a3d2a2aa1a5d427360775167dc0a0757451a56b4987ba1629f565363b84867f1c4a22eb1bdb608383272a0a4c800d80022123b520264e2d1516626b5172feb3a1064a06acc05707f609a8b765b695e7fb6bfdd555c119a95a7ff8956aa145bccff6b959563749e302b34f19e4920f91c954aab5cfb9f75c6fa0894933519d84ac176ab3fca0cad05d70079894a62a58d598facb146bfbb4419d85db54da18e94173fd3ea5a1df5da5a8182714b571ce0bcdaa546d51f60d8164bef75c0c5169a7be5002254d5294fb080125555c55d0887234d01481d4fcc512b3c497b5860087f5b64febeae602c180c69fe9956bfb9ce703b8001f4a738eb8adaa9e0bfe47ae7600235f496469e5cd7c2912ade7785f71d0860e5b42e875e2fa425b06f81a266d5a9ddb3b4be652f64e979a5553903b933b1a829eedbdc6d8f988d8ba98d868fb1cb917ad1e22c6d72817010522b10e8d11f4bbbde678998012a7154b5a303a89a08e92119226fda461d136b6ca38f2eb4cf47d0cae2effe364b941bce7fa81706e3661abf9e2eaff817a68e2ee7569e531e6cb4d6976108e1799c8655b46d55525db729fb98fdb4ce531dcb6ab5b6c3e0a377715c5b1fcdc797ff00ddcf1602070a0000
74	\\x1f8b08000000000000ff9d56d96e1b39107cdfcfe0733ff03efc2b82b0188d4696b0b214e870b030fcefa96a8e13c91b658300b6458ed8eceaaaae1ebf99cdf1f4325ccc931373baeea7b3797a335ff6c3bfd309cb28e67538ed86030e98713f9ccfbbd188b90ca7e7098f7216b39e863d4eba7731abe305abc59b390c2f1302b0c7e157dcb43b1ecc531173fc7a984ee6e970ddefc56c8fd7338e6d103fbdcba3286fff28acfe5194fb65b2a5986784f51acfd370d91d9eb1b6e2c44b587ee782df82a28b52b8284d9c0d528bd48633dbe1b0e6e30582aa842431482a52bc141c725293b4ba9485f7e2a30427214b8a929ae420c54a2bb8cee100c204e4f820b14a7152b254dc90a579868b0be2708195e02566894552921ca5b52560bc1c5fa719066e6c48c6a02a48cb38de9f981d772340164419992616ec001880903125ec801d90983d666e03a1028803270b94843a0034f35254871a70b3c5a6551687028227a4d3f1ebdfe3f6b81b1598155540ffb8fee13f1656ec926a9cc7e3490f033854482cc26c86eb5efb906b7cbdbd9188caff104e9fe1aa07c2b5406d8030a45bdd408f13a7fca2aa182527a9512a88a22c58810df18ea4830acad2a4810dcb9a21892be251769380fa21aba5ec8d1c46156e56be487624326b7354cfb6b8150e99918137210a18483bf27207384c4be6b9ab8a00b552bae60806d9736f22c0626664223aa066d7649ef45a85637a7e050c445c75c33882ef983e2be76fb49b05bb5dfb7bf13a9d28c43e50ef936c2a9ab887b259250becd85bd9bc769d1a2ea934968c81156d6f540318093f55b2a74dc0289987af52e7a948c4d72019b1e0b76acfd3d9b36e6895484aa24a9aab5abab1355ab9130e390bb0e0209da4dd848e20fdada9c390b3cd3e2acc58baa1090daa3219c0032560648e0a9405e4401466df023bc165365ce45a7106f571667114bca3ba97cedd99cecebffde927c7b1cfd1a2bf27990aa6eefca964202b591d42fe56b2a87d019b15520be4c9ab27526f42d0c386a4684985f21ff353bb17f8d8c1eab144734aa356f459e8c447f637fa8e03121336730e7751e39d60cccf8b3ca71b01e06a3605da2c6892e03bb380c206883a0600aab979566705081429772b01ab9fc76c54fb7fb4114aac49617ad7bb4a073edf11bf9e91f384bcfdf8fee75eba404581a1fd9e76fff37ae3fc483afcdbdd982c9cc7ae7e50dca81f7c819e6d3a691addc81996b4ab8bcc63cacd443855bed1b0552724d8a6976c971751dad7dd75f0a655bf81f37bed4af70c1fe3cec4444a2877b070e385d4123083be4c29100003195f804c151415a044db65a67b5c371b2a8a0a50a744d1d700b0ea9b0f9aa2a04ab17fe6b420ff91cf3e7abd45e903ca95879a61336ea7f19ff3f585ffabd5e0c6213a97eab44a6d3596b0893eac573127576b89c1e610436a05ebd5b4ce214d61ed37696357a1396bdefffa06a1b112921b0a0000
81	\\x1f8b08000000000000ff9d96db6e1a4b1045dfcf67f4733df4fde25fb1aca361180c0a86888ba323cbff9ebdab27011c9313455108cd7477eddaabaa266f66b53fbc0c27f3e0c41ccedbe9681edeccd7edf0df74c0d728e675386c861d3698713b1c8f9bd188390d87e7093fe52c66390d5bec74ef6216fb13be3dbe99ddf032e100d6d8fc8a9b36fb9d792862f6df76d3c13ceccedbad98f5fe7cc4b615ce4fef72ef94b77f75ccd5bf3bf6db684f629e71ac27799c86d366f78cef569c78094f3fcde0537874520f1fa39422b149f5d8b11e764bfef898c5e394171f255bc94e7292dca44469b8e93189cb8224829768253a29552a9e1569158f9d1397243809b8ba4ac2412f2d8ab31e7f2376547145609ec7b620119767c9454ac073fb04252ffbd769569278068f700ca21818d7300cf405bd3767ae225520904f5841359421722e5c39ca83146fb94a540a6d8c8565630650ebb815292231ca67c0169091209f98a8eab0fff6efb8de6f46d5a60c2e1fe1c73f56ff842712398efb836e866e9a298e3eaf86f356ab91dff17c7dc589f82ff4f437b1f7e8d1602f09b65ed3f34182a5b109e0a254c069d2e8a39dfdc78fe282f84297e055495201cffee447fce0abd6e4403c33625addc435a587c745125ccf74d459473637f8bc1a884b1ace411442e05ec71504213e6391826a0b1a57b7062844c848264883ea500a54878c28179fd482e458a114c055d38458464e2f05756631cbfa849f53dbbdfc02d3def2637d04f2bb83ef0337a5a69b3fe506e768b6dc345dd48ecb125472ecadd798b7e686ee77bd381b6d42e9937e21e1c6922fea5f653781478567812ec1a0e6d91f6a3748a060d0efd9d3c5f23935b6079ef7566aecb85e2dbd5b7a6d44a775048a0c38f71ca42176643ce887b8ea6614841029292adea885894f95a6c304424b99db1ab4fd6fa05d3e66705619fa8fd0bc4240d67f064d772b934fa135f289597be0428ddea4799cc1d7c42a9d3bad1bdbe7a1576c182b554766d496ea6397632d2850ceabaa53d6d280c63ae6184227f786655d605be148aeecd91b6c3a5fb5776bf9d1529e57d7a44b470d089309a44f5f444cda6299ca10adc34baa327302f4ca83604e468a61f1642ad451519805b46a042852d5e10e377f43ce734afeda6928051444fdd34efbbff75b653f4173b8865666206c2230c9f4e16a82b1b0935a9938e4baeb208fb74b9d0d815bc9f2b5c816c30bc5b113b455f49da2adaa65dd5fa429925a077e8d0cb5a9c5e2b54ef8f2e2255a159097b4f3e87350b208c1991754154216eda54c8195ef64926b1cf610e509b9e9fb012a5d9c2b00294077ea4b4d8a99943bc0ac76c4051aaa9413f303b0c6df0aebe10e302cc6f5347e399e5ff0bf1a174bc9530bc10f752ccd0d7955ec389436e55ac665487958aea650578b71e9978ba9a4d5629ad2d2355b17d67af3fecf773752d87f1a0a0000
86	\\x1f8b08000000000000ff9d56d96e2249107cdfcfa8e77ca8fbf0af20b46ad38d418b61c4e1d1caf2bf6f4456e385f1b03b1a1999aeae23233322b27837ebc3f175389b2727e678d94d27f3f46ebeed86bfa7231ea398b7e1b81df6586056bbe174daae8c98f3707c99f02a6731e334ecb0d27d88793e9cf1b47837fbe175c2068cb1f80d276d0f7bf3d4c41cbeefa7a379da5f763b319bc3e584656bec9f3ee4d12e6f7f6b5bfead5dee3f832dc5bc605bcff1340de7edfe05cf569c7809cbcf5a7016253a6b09173e4a8a92ada484259b613ff2edc22571597c15df2427a9516a93e6a47971d62e65e1245809419295ec25e38826a548ad988f9c47dc283e892f129cc4283149c1274ba99c0fe2010bd1ab80a8e2a56669f8141ce096c0f27a78d364164081588573d8083408cbe3b14c16400608a5623b4644eb19d505c6480486e849236642231eef15202b43501c213b2690000123248a5c803f3015e48cb49041cec4753c7cff73b5396c578a4e89b0a25f6efed341d0af256939ad0e475dcc340415c2a9663d5c762a483e637a73c31525f02f83fa4eec230601b65af2e46cb8a53078894830486ce4b7386591e5bdd60e65547ea29df9c958038e83342d18b8c6f2ca0aa2e41134078aa144694925e0c9a1cf128a244821690d498ebf23104870328e0b24b06884e875992c0830f2d844ca8018984819230076ab04e1c90af20052e0f9e48fda42b82e032227028e8a6613004657023f51fbaff4f92b772c71b80e3aa9f7dc41b0147496f480bc1f5853ce88ed81ef102e4b850bec2d6911ca656d123e0855d41bea9ada19f34eeda48ca1e6a82bbd57a5d0945e0b990b4940be502db44b53cde258507db453637d6251df24960dd6ba650cf170328ef3144264b0ca6d180053e0b1a412254768f6074ee09d65b4a8d46502238ed9ed400d60957385641360e421c813e900a28a0ab92345a09d21fdc46d61f6d6cdbfd97396def98134149acef7bfc69a7226fea1d732154f7eda2d6b5ee67ee9e843d2626722668d83658a159d36759759eda7a51b0d12776c5ab192715407756537042dadb75aa49ca817d49816b3144e8b4aea2d6d08883371528bbdfdc13df1aa8d4610642fab273cd12056178627308821f44609700010660ff6b61042efbec00e64897931dfa2ea228f102e1381037fce9bbf92c41287cfc13d635a44d7f4c2fa05befee7760bdaa100fede65502aaf1ebac8b13d42a668192d5cef36b5197d02429cde508945e7f5503b21ec0544d95837289906052b7ebef992b6a9a425c65da2d55413c6fbc618d5cf58a6deec2da6b8dec1101f111c39003240e1419d2ac778cece5d10f84a9cafdda21d1ab07cea1d935ab15d47513348c4d63b2dd45179ef7ee5cb7ef5d627776c6a77945555b77684079461b0da4cabbf4e9757fcaa0929c731fbc98575b2435e4feb9a427e76d3e8e2da563b8ee373892d9531da950dd68dcfb9d690d6790ad5a5663efef807c7de5e23190a0000
40	\\x1f8b08000000000000ff9d96db4ee3401044dff733e6b91fe67ee15722b4721c87441be2552ea015e2dfb7aa1d2001b2a01551e4d833d3d575badb3c99e5b8bbef0ee6c689d91d37c3dedc3c99df9beecfb0c36514f3d0edd6dd160b4cbfe9f6fb756fc41cbadddd805b398b590cdd062bddb398f978c0d5ecc96cbbfb011bf01b8b1f70d27adc9a9b26667cdc0e3b73b33d6e366256e3718f654bec1f9ee5daaefa5fbbf27fed72f65fdb6ec5dc61db94e27ee80eebed1daead38f1126e5fade05338745007672948cc12bcb48c25ab6ebbe0dd5992222e4a74129b642fa54ab55293388ba366d8e124348945929554a43829459a95e6f0d82164125fc56349925c243729516a9456f1dc8bf312a3e428056767a9412a223469e51632eec707cd63163504b679ec42f4cc530a94ce0ae3210236e047a51ec4a83c1d12a9070a6ac34fe4405d15d17808255251e191c80c59406e65564818d940b3e3b3c4bca03e464ada8d8f3ffbd5b8ee55981505f0f6e5cfaead04e8258f7d3fee747dc64def601e6e2ebbe3460b91d778bc3a8344f66fe8f49ed86be832d031cbd8cec981a4844c72194ce04453db195cd1880bc41da284a4e965350e70275bc90e1f3c0ecac71251c57d6b492ed3f48014e14d90d46825e8390ba6365ec0d3530189e74282e3597ec28fa03c95a63755840081e7433964217428133a288496a845e7281cfa12b12235e886c2ac15806079b2386a09386608cd54f691df0766fa85dde7342f111622cce2d21584efd8293971d7d8516f259570012fb0319c2682824e490954a2d33c601d4404f664cae49bb102175541c7a9b39c12f28ad7d3bf04a7fd891f13a0a1287298ccf6858196f6a357cee1d1d8cc03b4879c365e652110921616cdf58c19280641c819f2a1863d6f1583a74a2a29272a900e6d294e5d9b754ad0d3198bceaa7a0644eac81349842bf05e4971953f35ca05b0ca47d0fd3d5e4a8b63e6735e53c7c0bbcb31e9bd0e42d8e83872685056b0fe5488cc4a9b11fe24358ab0aa76a55a028d45394da32d71ac61d0357b0286b3245a9db2915eb2515fda2d5c104358ad7f8bf5dce8659a7cda654175e060751ef2a007b195ad8d94e639cab9b2b01a089ebf90173443dca9fcf44d50a8842132f380663635d2676ae545d727ccce4724ff4e20ed27ddc619ca01f43d785fbce330e55d51f3d2393c3755a663b259df52c886af8a789a95f04507213e95afaba2d9eb28d55988d7919b5aad910e8cc2846b70b5695738b518f50d7ee83474148b0321d265a7251e896d3a0d31ebd4711607142546d017179df61a80ddd2ac2a6bd3d4660e916ac828242d82f0d2ba1c8550dda6b2889a03d4ba30bda8919de758fefa1da75fe1e23abc6f39ab4d7ced35a7abfbd5d0ffda1feff1ff4d2d43caa10ebdeddbb22c43b7eceb50b3752ed51817bdeb96d5972ed9d0d934b725fac53ccd431916f345b7b40bf3fce32f081e06e6220a0000
60	\\x1f8b08000000000000ff9d56db6e1a4b107ccf67ec733f4ccf7dfc2b0845cbb2187430445c1c1d59fef753d58b6d700e4e14d9323bec4c777557558f5fbad5fef0d49fba0795ee70de8ec7eee1a5fbb1edff1d0f788cd23df7874dbfc3866ed8f6c7e366e8a43bf587c7115fe52cdd72ecb7d8a9afd22df6273ccd5eba5dff34e200d6d8fc8c489bfdae7bf04ebafdcfdd78e81e76e7ed56baf5fe7cc4be15028caf72ef98d6bf3af677a7f44b8c73e91e716c2af238f6a7cdee11cf4e54bc84f97b33f8163d3a590f6735492e125442c39675bf5bf2db5995263e480892545294d2a43969415a9ccb4c250a2af759629654257bc9496a167581af9d449c6a92a3e42ac54b75528354044196591074db7bf151629114243b29556a945ae740f1b47fb63266488f888c8117320314e440e8ecb88a96b4210056400714c8c94535501139b00074a0240842470980dd1a12726575009d6744141c89d3db46f48d8514223aec7f7e1fd6fbcd60b8acf91f7f74fa403d3c223a2715c7617fb0cd5a582a02e1cb557fde9a0af98cd7eb2b7e48fb076bf69db87baca11e2701b4846bd2d8d22c1e3da8129344b4019c559481248e4545f61c5d0da00dbf45325829d258aa92b9486ae09c928d3334cd78ad68129953a8026a49500b7988cd1a8d0091cc5e53877ccc82206a0701c15b705fd85c825226a2ec661412990c89bc3ae241c6484428027801c48487aa009722301d555651284106692cc8f4cc95676dfa86eb4b02c3f4818e4e3fb704a260ba21dde1ef1371461b347087b888ae200f34a19feda69eeda1aab364e853c1ee853653032cea8dbb6aae2bf48bd9a95cbc04a0be927e3aafb02f13a954b56251288a02d124b373a42e6e384b0cc8607c2146a132b0b5defc89a8cdbc01284857c817704763a1701b4b28466ee44bd462ae547282aa801f183513b6b21400e531948a0229dd3b6cf92bbee83312f58bd7204a862f7f46951125fe1e5528234276a8d25d5385b4c980dae462cbd4e45f2fb32dd0773046b68194e951630aaaced38ce1d853e3d01b4f9e6267c7d4f9697ad2263a0d6581625232b79a076fc62353e1d0a47f80405ac649464b22844a8b4c860332a632fe1a5165f244c319c0e4a72148011aa354284d950d6e302515d641fc36215178b65be27f2ca66f9e7a9f8dde38739fcc8521208ad2c39f71f6bbdbcc73304667d3fd8333e51432ba12ef0cde49814e30ea4ccf2454ed36b28b83fef0ef9ceac59b90031a9e957d9c0664b36b83eebadc859e8ae05c6dbc485ab9f557a0bfa29ff40f44cd2ec70be9cd72341a2599439134f9a9cf80c44b2a4f34032306242f3a1403cc1cf4e6afca220ac7c764296fb77634b7a15a424ff157aedcdb1576b9cede7f6eb972747dfe62106231acc7e19fe3f909ffbcb831e49a46f5b584b4802e57e36a398ec5a73a2c56212fb4c650bc5fa4bceca3cf61519743a80bed5d723e95eef5db7f712dc4c6010a0000
62	\\x1f8b08000000000000ff9d56d96e2337107ccf67f0b91f781ffe154108e8f1c812226b021d5e0486ff3d554d25b6bcab64b1b06ccd417657577517fd6636cbf1a59fcd831373bcece7937978337feefb5ff3119751cc6b3feefa010bccb4efa7d36e3262cefdf83ce351ce629ee6bec74af72ee67139e36af5660efd65c606dc63f12b22ed9683796862966f87f9681e0e97fd5ecc76b99cb06c83fdf3bbdcdbe5ea2f6dcbbf96ccfed7b6b598676c1b359ee67ede1d9e716dc58997b0fe970bbe054567a570e56c94e2a5482958b2ed87273e5d65715ebc9550243a895552911ca41669692dab28be8a6f92b2a42a390ab82e4daa95d6f0da8b2be293f8220131aac42031494a52235ebb200e11b2442bc94b6a92bd347ca2b4b2068c97e555eb5801446bdce750c00ad99181813cee5a624acf2d02bc40804489e98118900021731d600323d038e6461d005d999e2bb50ac06c5c896251161047cb22f04de02d12d271f9f6fbb45d76930253fa8358d10bab3f9ebf6bca709a96a32eb39259a60328b3e997bd3620aff17afb491b4afea1983e137b4f31d603c0a0da7d560c9c3b7149d98e9222592b20dae2a955d6bdb20e9081a0b225eb5945739605633dd9a06291c287c6f2c916250f129c84a0ede025220058ae52ac947aab193a0ab96ac20aa62500a0c176dc0111bb0a1f0a0a88597baff226120df266dea106e064df50271405bc04a42113410358a46a281be510f8e83cabf88bfd5eb5a113aac08fff915ec0c96828e98e605f94529dc4dd53aa39498e4494fc5929ea0bc4a4130d867e0c2c8e826a130a3b55602cc9ead4390e1e785392306614d9a1e0c89eae20ba6226ffd13890b5007d9a4e5662eb171d94ea6e5442f6c4add50dd62a43154e0fc567c442d51dd23236e270e42ce178f616b158c2f2d771642196d82283609a811a3003df710622674145d7fe2d1ce9ef141adaa061406b187375ab90e7d3a276f613faa83a10f98e3eec444f9eaabfd1a7aa0d800675283465192ce7e1354ead2dd336e87c853330dc0bbdae6cd6ab4674c1a0aee8a4d5ab4651a728704ac959a419a1471a6735dc68d4d444c97e645e404056c4490c93876f611a492ab1794d46658aa2615e9d893a5ca068021598f698c70ca248f50d7566948b62e820acb3b238f4d21dfffbf813c697bb4ed557cd38944c9f7e4eb5ff3bb1d0cb6af72cf543b54178bd1a5c507ee94fa0820e32c685079227ed685cd08e2e6f64456d84aa4575d02ce3042945e78bdc73d5d51cc111cfc3ca51c070b45bf7f37453cf307a2c554d10b90a29b24eea7596f414aa63ac81bbe8e9eaec908f10e9c6c30981197002dfa130afb0c619a5f317f2b0dac4d1d4e3fac7dee73e496675c2a0fc1707e4a1871aee4b859b693b4f7f9c2e2ffc0fa5f4d0366d76a14f76767d0e68d76637cdb65c6cf79be6b0622a73b2313d95dc7b7b7c9c66f794627f6cbd99f7dffe063846b5e2e5090000
64	\\x1f8b08000000000000ff9d96db8e1a491044dff733ea391fea7ee157105af574370332032b2e63ad46f3ef1b91c5d8803d5ecb4242345d5519912733bbdfccfa707c19ce66e1c41c2fbbf964166fe69fddf0ef7cc4cf28e675386e873d169871379c4edbd188390fc7e7197fe52c669a871d56ba77314f87337e2ddfcc7e7899b101d758fc8a93b687bd59343187affbf96816fbcb6e276673b89cb06c8dfdf3bb7cb6cbdb3fdae6ea9f6dfba5c89598676ceb264ff370deee9ff1db8a132f61f52d19bc8b1c9d3587cb142537c157c48acdb09ff8e7d215f15e7c14df2424094db29312a53aa97925cb2049b254715e92979ca4657116a12c022d11304bc8129d246cb0d282b428ad486bb85dc405095602640589565296d4a462855b41c5cbe1555d2c1110273729d884f895273806800cc68c38856212452046f0bcd795206ae052488728ea885c4b3faa8b2ee04f7526aa825fb881f01a69a1a8a5aba2e3e1ebdfe3e6b01d5597e6fee12b88fdf8ac48e2341e8eba388ba7f28affd6c365a735c8dfb8bbb9a143e8df99e97f38e913664ef3054bcede42cb522482469102178109ad6aa3553a82bf2a1eee814ea197240569475ad5b1b844adc1313f11ebb264e491f9f33d59645624015824b39a1488628f77e0a0027090651e9c1902676bca29ae314c2354e8848840238403cdac45a7e7c912ca21144a92d5aa8170680adc086b7002795a0070096b505a13b769594234eaf74778f691dc07b7f048ce52262ad5e54fd83d405364e23e83d69c6a4a158e6ea941a6956b72ab24e689cd96434f1189643620dca7a040ad3653eacd1455a2b62bfa20162605bd5150742cffc43ca1e8512f84aed9bf3664bd4306920885cdda0c888ea81c01a1f71e2740d221b184bea80132f5a52e2be060765ba542a8a8da98966221ab855e402c8ad2cb11a661c1511cafd8e628aa5ff362b374543fc042358b6bbd217e83959212ffe950444aada39592ee5859258104349d7b9ef55ad5a5c22287c419e22b6da3438b563f9d6a4923edda3f853450b00459e9bdf758d0b47324872b44e272da69e10e1794e0689cd3ae43ae69576b03448d8930d5f14a27056229a0a465025abc05fd104ab2bc68d4de189b2da54d4d71dac3300857d019d8c4ecfaa2d51cc2cf88b98ecb5f3f4c76b8c7e5b4109c4ef3dfe1f53f0f31a7cf17cc98da6e7135964450ff493b8fc030727ccf0cc761d1bed31a2614004731fb2b0ee7f41108dc919d5174e4d52b2f7be5ad39ec3311004ad1e718b373ff2c6371d63e2c59298da1718ef71d1f54e060cfce805a0842241d7bb58f0dc226086af7dae33a5a33854786ed38e1e1e30946bb85fab532e11fce9cfbd0f59327da6da739fdb0cffc03381cd007d62db8377d535904315fb6fb896f63c701183b2db3c04bd2f972c40b4c7cbf438c8b71338f5f4e9717ec29d1d92797f254dc7aaeb69456d66ef2530ebec6d6e2bae6791da73ad9a7711c52add14f76c4a7b669ca6335ef7ffd07b1812e23310a0000
66	\\x1f8b08000000000000ff9d96dd6edb480c85eff73174cd8be1fc8f5f2530168aad24461dbb90ed148b20efbee77094addd26dda2701068343f3ce44772f43a3c1ce7e7f13cac5486f9b29f4ec3ea75f8ba1fff99663c46195ec679371eb060d8ecc7d369b71964388ff3e3845739cbb09dc63d56ea9b0cf7c7339eee5e87c3f83c6103c658fc829376c7c3b02a321cbf1da679581d2efbbd0c4fc7cb09cb1eb07f7a93cf76b53fdaa5f5cfb6fdd2da5a86476ceb3e9ea6f1bc3b3ce2d9898a97b0fe2f169c4588ce16c2bba852bde4245ab1e4693c6cf9f64e836894e02439292a254b8dd282b426ea742d779857d124017f4d228ec892abd48af98879accbe23153246152254729416a910643775e7c9510250549454a9282bd599a4a2b6b08793ebe4cef427078abe2b10b92600667789e0175308743030d4228b4641e8911344307eda6c2a18983909230822bc194151e03afe007a4d6cc5133c72885069d0a9c5e44cdc76f7f6f9e8ebb8d49736210beff5371cb4fd7a471da1c675ba9056284a7e2edc378d95b22f219f34f578c88fe3b397b27ee3372199109e233e2734dce03884a74ef61c7ff26c559f0638fbc5af08b64bc45488a54070f3b180c481e924127e2f0262932cecd31c8e203b32226490091a4810d12231bf56b6ed0006880cf5d9ec70321c94019cc5972514da216588b5c08bdc50ca7dc31416aa41dce798a859cc64c8037500f658d3ec143b84391dc076761d0bd4bfa909a5e710b57cf1ef1be6117f08621099fa0fb81991103ff4f9859f904667a48d7d00a43e091c1de42eb2555926380e95164d849bab252512d8820aa96f5987aad194f84aa23adc1cad52db58860470b1698216b32121fd9ae84a7cedd6003496cb4d70060b87176741d0024c08c018040a8a1c5d00943188c67565b348d4cadc632f52617856ee967caeb82185ed309bc53cbbd96ac6cf503707a53699ee5d47fb7bc90d596bff5f778192df6968f79a9a56060fd866b5e3dff91aef44cad73190ef60b75d6aaa8c32f58114536bad6a970b6898f164e4734a8e3856beb44032aa7593614ab40ed9d91257a4d0b32940759e552108f6ca55712adb7dec6587016dc6423a526988ac403ed9007db91fbe0463231c1f7d608d150d7965e582d938a8dacc6a03ffcba3562c1422bfcccca51a2a6df63f53f3759b16c451442be4165bdacd20b6664608741fa2f2d8ba058dd7605446b95d1a02e71546b40bcc47093a4a5a1168b9ea5040a9efc9af1adbc7e5807bc597e62c5f359fcbee73d4c1101b301eac0b6b80e844223cdf48bccaa87f758ed6d0fca2884d2e18992296c72d4e807a45a0dc23f2b4fbbe2aca678af754d3f1696bfc1c5ee69bf5b588c17b252f51ad6ab7da2ac820c5f76872dbfc2e611e83aa161e5f0317699f1e512df6eb062b0799a365f4e9767ec896513f3fdb40d6e0ccdc59cd4b7bc6ddb31c48d4ef7d3e4c6fb6df3d98d719aca74ef9df3f9a1ba0774a98dcb3abcfdf52ffd25a5e7290a0000
67	\\x1f8b08000000000000ff9d565d6fe336107cefcfe0f33e88dfa4ff8a11148a25c5c639f641b6732882fcf7ce2c758dedc6ede1102390447177766667a977331de7d7fe6c5656cc7cd98f27b37a37dff7fd5fe38ccb20e6ad9f77fd012f98cdbe3f9d761b23e6dccf2f231ea5246618fb3ddeb41f629e8f675caddfcda17f1db101f778f90d9176c783596531c71f877136abc365bf17b33d5e4e786dc2fef1431eed2abfb5cbd6dfdbd6fdd7b627312fd8d66a3c8dfd797778c17527569cf8a77fb8e02a283a2b856b8b352fb6eb24777867db1f063e5e27c9e282b828be9314a53829494ac5ab88b50ee2b19225588959125ef102be73925ab10ca4ae139fc4570945929354247bc90884346b64c4af8a7712b2442c5b29f80529f909305e8f6fe3020379102d59eccacc82b885370087844cc19b2881b94a60f08eb090363adc013b113a469635ca006a80f15c2b8a38130aef2ac013a2f55a82675d05c114d27cfcf1e7667bdc6d1418eac39faa70f78fcfed13d5386d8eb3be1cc44671a0010fa7feb2d73ee43596b7571251f94fe1f499748f840370aa560a8abd168ea912456bac36eaab95eaa4e6260db907a64c055ca5feb16bb5aa34d0489c729d1dc929592a3675641dfaa3bca4ea165517a47bb6468d37c2212332712b7739e66410b20e84485f10864b9940282b654c8484c62a4d46800310cf1051fb146802ef501820035ea154ac513bb03022ca2d0a7781742f9caa04745faad7966fe503043226e1817c77baa96a621fe986a62d6a1d25f44a37a4282a9d27b5ac0994e1479dd9d6609d76018e446d63a42db3959c614b92279005fc045213e18e4ad3927a756ca49d690d08ac6dbff8addc2b0720080c6a2982657b89aaabf2849683012987d574641d900184a2a4a608dc04106a551402e4c0c320280995709cb02854874200d269895d6069b49eeffead1d99f5ea8a452bffa9dcad64e8301d1cbf28990a26eea1d53a0e06879ebb51cc2b5814c9c1064aab525a9b59d8e8c1912f0c38988472153554502bfa3605d518cb90c5ec29aa875de8c64c8351bc5d662d476c50cdd28d60c88d4c08c29c00859c08a4ec727831a46dec3a22412a6fdbb823283c6032a0e754441e2e5922b56c412e7982665b846644e2b74d3f54cf1e8d0ba6aff4fa34d76239bf5cdc4ac659a415ff9a64ff73acd1298a2ba41bc938da1c5b38c262596dd0717afdf4085174ea14a8d6f130a841e76c1b7f74eda218cf2dbf4c58d093f5d8739cf4f08c6fc3894dae72eab178ad1989c609ab1c1666425caf23d0b57400afa79cd749867c962a01351022b5a5395100c046dfc62a6ae199c86c0caae0e9c3e5a08bda797539d92a1103e3570392c4daeb71f8f3faee5843abe990afd78abdeb47cbca89f9b63b0cfc2e9b7be8d764322b7cc19c2f33be65c2c78db6b8d96cc7cdb7d3e5157b6a6f271ff238bae7380dfdf3309414f3f35083b3de4f539ec65ca24b1b3fbad47b5ce5c1a6beda34e4711aadf9f8e36fae5a0b923b0a0000
70	\\x1f8b08000000000000ff9d96dd6ee2481085eff731faba2efaff87574168656c93a021303290d12acabbef396548025a36a3510872dbeeaed3e7abaae6cd6c0ed34b77320b27663aefc6a359bc999fbbee9f71c26514f3da4ddb6e8f174cbfeb8ec76d6fc49cbae969c4ad9cc50c63b7c39bee5dccfa70c2d5f2cdecbb97111330c6cbaf58697bd89b451173f8b51f27b3d89f773b31cf87f311af6d307f7c9747b35cfda3697f36cbb5ff9bb612f38469f31e8f6377daee9f706dc58997b0faf0824f61d1492d5c362fae884b522a5e79eef603ef2eb3347198da244689597292eaa4e18ef52b593a2fde4a7012928422d14b2c92a21427a5e1791017c457494e40a1e053a4654c76f88796a58728a8b21283c424099f2ca94a0dd2dc0a4a5e0eafe34549699ceb1da63546e02a5e5558c6c4825888c34615081c1981ba3d05c4c451a64e08491c6137100e652963848d712708cf08963b83dc1a3402ecf1dcc9ac6a3afcfabb7f3e6c7bd56645317c7ec112fdc36a2bf238f68749dff45197114f0e9beebcd354e4359e3f7fa144f89fecf49ed847ec00ce27ba96dd2d3bb281375eb2951c155e22bc76710d5ac8079e4475bf48c60e8188ec5c84d712b12ae607c9b00d8660897865d794398037c94aa454cd0e4573030fd985285cb1cdde065d3c14e6886548c4891c516063c8d46640d0c5e83a626415c21cc8aa9f9ac82be956288fcfb0716c064a9bbec96d313d2eb2bea177418805f97d07306839f0fb01c13b740a4edc4374486b58815cf55fd1cdd90680b0384b44793856082aa0ea66599041b31a899f1df747e371dfdab9ec12eb0ab90f5f58548d66d47c2d5ba7dcad32c01a702ba893f033dd804350d408efc2d4ccb06c11fe42df33486144286389c5b93c6ba52e86669e60079048157cd3532cf40437f70fe88634cf47d827b640955ab84c236d34e2bec1e66eae592df7d860912007f2ef415364e21f4143b24766409cedfec4962ec9712927b00d6c21288b76ed96da7f4263bec330b0af164ca5116b65b38dca2e295e350a3590cb9cd35e1b2d8c012ef8898a8359156d31dc404bcc9e6b994091d7bead16539c16ac72824e4861bb65ff8364a842dcca62631f7614d208831b51658199c0b66829357215563da52b6c547ac398fdf53f90f92b235e7a7ce3ef96949b0b2c93f96fb1fae65ce361e0796eb0bb7c92a2c7564b2468097df4b7aa4d8225568891d557af0dceb3b5696fcc2c5938451a7a5ec19feab5e1c40fcf7dd183cd5e4e3520a08536deb072daeffcdc50c81821b0a427109e8c3880511de41f35aff27cc6f18cd5e81c407d99b3450fb52273f670096c89cab1bd3493622740cdce2ab5bdd70f51f7b42e65c5934c2ffcd7fe78872d333998bcfe2bb637fde9b208627e6cf7037f9d4d1d20ceacccc2e247da79c22f9af87e031883fe79ec7f1ccf2f989323caacda5c36eba1ba4d6fc7909b2f76ed6d5c0f29a41437eb4d1afdd8afb31ffac16e86a135ef87d1ae8babe6fdaf7f01a9748175410a0000
44	\\x1f8b08000000000000ff9d96dd6edb480c85effb18bae6c50ce73faf621885a2c8b1b18e5df827c522c8bbef3994dcdad9b82d0a2389359a210ff9919cbc75abfde1a53f750f5ebac3793b1ebb87b7eedbb6ff773ce06b94eeb53f6cfa1d3674c3b63f1e374327dda93f3c8f58ca59baa7b1df62a77f97ee717fc2b7c55bb7eb5f461cc03336bfc2d266bfeb1e8a74fbefbbf1d03deccedbad74ebfdf9886d2b9c1fdfe5de29757f752cffd529ff4b674be99e716c8af138f6a7cdee19df9d785109cb1fb9e05ba4e864295cc42621884689dcb2ee774f5c5da864f15e7c164498a2a42239484ed2f252164120c5aba897502526494e90edd2b00e330b4da25952935ca554a9416a92daa4256c88d8e0e15525aa24185529516a915aa5d1825b42c9cbfe759c9504b350782e4ba0c1a0b4e1a902aeb23d65eaa09b42018e922020f21df4431d3cc33e1f0b956a3657b019180a947abe4488880a42130369dc1428bd56aa3aecbf7f1dd6fbcd60da9c1806fbe5f081547c7eac2d89e438ec0fb6b9d14b449eb0b8eacf5b2b467ec7ebf51527e2ff49cfd6c4dda397a3855515915fe343a4a24aac21322f888a10b234cf5c05a64d8b042f116cbd41f264d0187599b9874638c80fc9c4899ee553140c9c21ccac0e62c62e27addeb0835bd8c769885b5443073b5a5942e61726031940999af5092d497aba8facb606d0380b4724abd068b26845ad70a0b050776440905e69b23140bd48fa08ce5fa8d91fbd02090bb7e0d4ea03a516ee90fb80cc80c1c83d649592492df86b64897d88fa884112d2e9490b058a1f3f77155560cd0243f6b32356b40e8ab459d14fad089ac9803a2611c96a75aa7b0a4315c2791504057ac1f89472038d55928d30514008eb16eac890825aa10f5fecd19b86441b7c649bd2374f221ca8ac96b705a22218d69b1510a280324f86d142a148bea98c0e6340c367d8ae41850b2fbdd7729c50cadad13f2367dc6cf3e7a3b24c3050fe7a4b8ed944197a7641c9975916e701639d8ff2c61c43789c937582abf3340c799e56b94cb9b466549b9813381273d672538d34a38fc1d96ed0191e81b94cbf9004c7b01cadc52a35c089259d8a2bfdd9f08460d65ca23d200f2612456623d080428a352aa3338eea268e08024a6924fb79c442deaf67a5bf00f436363f0127148d0be8cfb8fde68a43f9564bca0d356fd83040e65198781da11b30d1ca4c2db019910aa4a939ce2abb9e2ed4b08f4488a318bf4a2864c6a1550d7ae64402b3a4cc3cc1464eea1b6630cb8349272c53ff5bead5ee2df4629eeed46c7eaa8d4193546cec2fa0bdd9fd6a5d88301a45c0239fa2498644ebb5cca8022f6fc274460c116014fd8fd84f5e6a9febbb6e5afe00cdd9959338ecef50c3c3b01e877f8ee717fc77e375358edeb7300eae0f290fa9a6beefc7a4aef7c3b87a0a2e3fea93cbd9c53ce4c10db9cf430d6358f58f75d4eefdcb7f6ca8036c210a0000
46	\\x1f8b08000000000000ff9d96dd6ee2481085eff731faba2efaff875741d1ca634c4043606420a3559477df73aa9d19180dbbd1285142dbeeae53f5d529f366b6a7f965b8989513335f0fd3d9acdeccb7c3f0cf34e36314f33accfbe18807cc7818cee7fd68c45c86f979c2a59cc56ca6e18027ddbb982fa70b3eaddfcc717899b0016b3cfc8a93f6a7a3591531a7efc76936abe3f57010b33b5dcf786c8bfdd3bb3cdae5ed1f6d73f5cfb6b5ffdaf624e619db7a92e769b8ec8fcff86cc58997f0f4a318bc8b1a5db4866b67a3c426ce7a71110fed86e386d7d7b8e605f9852ca149b492bc9420b548c3616b3c1e047978dc2b929de4203949f5d23c6e277149829380d045629098a43829596ac5ed221e579dc42cd94a8e92abe4260587d727a87839bd4e1f2a2ab648c126a7317184e70ad2101b6746871554223482c4cc958a42d46cb182f6a63272a4324fb5d0955548a07008cd0d2b2497557961841650b8b4289a4fdfff1e77a7fda8baac2800fde3c5e2c7ebfff0440ce7f134eb634d9096384832dbe17ad006e467dcdddda021f19fc0f49ad847c00a928eac0233fd89cb590582c226c262c54baf27d876601e24abc428294842bd9cd4a43c136e4366141f5918b4436a02fbd4c0c235ad3d54e184b0b4437292909a67fd9bbd23167920b32616a70dc393d91490838808e25550a204360891412734217420084856958ca44bca86a24466481279405cf69d2e126b94c21599b5b2887a0c4dffb0feaef3bbe786e6845474ff0370bf10535ee21e11435ea854406dd32d31d405ad8cf89536a089aa92456496c7d122e8f0a030134a8a1b9a68ab1d08ebd09d091a506ca5e237767fe21fad8391813ad363813672163aadbb038642e22cd7bd52d49938d9a93ba22a4033f048e8a318db2ddc0d86d03893cb4c8d90c1e301b7522f24d1724812ca214ed16a0e90e9930e028087d15cfb042fbf780dc4ef79b1f391224af939608a0b873c0206e595c324945b6081b4302aa2d7d1926f0acaf9f931f568a2a84e2bea234fb362ccf6a159746806da07d521ecf8c364593d068325b67be9e6b4b4132d7ccb0cfb79c2e26cc7b06e3132044201ce6e8a451b8f614a770774d12b6a79ed3ac48fd48664a016d66197ae995766bd7dd6958e6e2af7baf44c8869e44fdaecf7d80ae7045be673d8fee75546ff14beb24afbc5679c313a159548d19748b30b94a8f32968d57508013f871b52ae7d30aad5bcd3175652a096745ab7292d5617e429f2658637119d9aee9015c660a72f6f3205ec5a7f77a1dd18a2f67906258810e2e2321db481f7203e52428acbab4b35e96b0d19251d279584901cad48df29afa8192d927e8b2bdc000b1f3ff7b8607c1d29e596d69b7e495905315ff7c70dbf88cd03d875446685ef4797eb8cef2ef1fd8e2b16e36e1abf9eaf2fd8938b1b5bcb21dae2d2d036531a928b69537dac6553ecc6c792728e65bb2d39e6969dffe2a66d1a6dd96e82b7e6fdaf7f019ae8419b2c0a0000
47	\\x1f8b08000000000000ff9d96dd6e22490c85eff731eada1755aeffbc0a8a560d34010d81113f19ada2bcfb9ce32643c888d968a408d17455f9f87cb62baf6eb53f3c0f27f710c41dcedbf1e81e5eddf7edf0df78c0d724ee65386c861d16b8c576381e370b27ee341c9e46fc548ab8e5386cb132bc899bef4ff8367b75bbe179c4063c63f10b4edaec77eea18bdbffd88d07f7b03b6fb7e2d6fbf311cb56d83fbec9bd5da1fdd5b6bfdb55feb4eb51dc13764d291ec7e1b4d93de1bb97202af1f197157c0b874ee6e0ac45a9597290e03dd6ac87dd923fcf4290843f95142517295e4a92d2a55569fd5166494215cd129ba42619efb2549c55a467bc0e2a012fa3c422a94ac621556a9386f78af7554294845d45aa4acbd2bdf420bd40477a8490e7fd8ba53243c09e7940400e334841081c5d794aeb16b3613725058a40cc1ef004b950d579389f3c6552158ec752a57068ab7c884c042a7be1cacecca03671216da0e85228eab0fff1ef62bddf2c4c5a14a370fd8089126936ec268ee3627fb095304fe01682b9d570de5a19f23bdeae3f2022f82b38fb4dfc3d70545618aa7dc4a69e59c56ea6e3af4b8ff4af232b1f2e60cc79385a9450ab171441a735f41441e15537e866686944049f1bcdcaa210d6252a9d4e20e3a556120c3ede80433c1aae42ff193ff210aec223972bc32845755304d2cad2826888ab1772c802dac8dd58558a85b04ce2c8b34c7ab91289b346c1d5f2f0cccc0ae27774fa199dca0401926fd115515491f43be83e31336238e20e33586720906bf8d46ce48258f0abb13473b6b24668661d13a992085804c3910c6cbbf859e82e1bb24aac648f7a27b134d534ce6eefc4d4e0579a436ee58619e2e3ccc692e7368b8633cdfa6ac1d8a295def76a6ad8d87c82c2c4a8ef5d038d9091742a394887ae48a9c8b2daf0304a48b54713dfc83a334fd8f03bb18fa8d43a23c069ffb9d3f07362b241bf062c4edcef4e47738ac3e123ae68756d29b12e6d027184a15259bf9c8a8176a03bd0a21c8f9d255bfb34fbd840c9506572c608c4cc6117ea95a6672990b9728ae5f63e1ff30d2e14539aa864da47187d3a66b29d413dce9870411702a9d95e298e9139454da6793f4d58f45bccd34c4566d1b4da5447ce484239597908d36449873fe1ba7e781b8f84e66fa1b1f6ed4208e96bd4fee74ec31440aea159695eb115c38699800132d5bfdd7dec33b5c9c63644f145f620a979bbcec2e5ce08d2081d0d84db32dbd5d5e2affb906597d9636c3e35a24071e9f7dbc108091c01ca7b8cb47961f1b4648da40c6af7b19542a50cc46c97e10d5d6d326a860c2014026a9fe04379e344e453662abc00fba575ed7252abae8c4c4affc254bc4c44bb866e8989f91bca5d5e7858acc7c5b7e3f999ff9b0d71ee35c5946bf3292de298743e5f2d9bf7aaf39296e32aebdcc779ef8be66b69cb50c61ec7659ffba5d7c1bdfdf313eef443370b0a0000
49	\\x1f8b08000000000000ff9d56db6edb3a107cef67e8791fb8bc33bf6218078a22c7461debc0971445907fefcc4a6d63176e8bbe042629eececeec2cf3d66da6e34b7fee1e54bae3653f9eba87b7eeff7dff753ce26794eeb53feefa033ee8867d7f3aed864eba737f7c1eb195b3744f63bfc797fa2edde374c6afd55b77e85f465cc01a1fbf22d26e3a740f45bae9cb613c760f87cb7e2fdd76ba9cf0d906f7c777b9774beb3f5dfbb75bf977b7d6d23de3d65ce269eccfbbc3337e3b51f112d63fa8e029183a1b83aba4d28a1495e4f0c9b63f3c7177a55142909825e2d0490952556a90e6a4c5b5ac9268119f25148949929752a446a94dd421d7aa8a66f15e7c9050253489556a95860819c7d87512bc442f19a19334c0404c07b4ceaf81e4657a1dbf2341485e0e9e370393200ebf931510222d5234e5cad0b4cc4058127861662242098059918ff094c801313208eaf28636f0164a446d80dc12575112aba889a88ed397ff86edb41b0c9b1393c1fe20e0d5ca895b5392d3301ded636064a886bd4d7fd95b2bf2374eb71f64a2f83fc5b33d71f7c46b8809ec4d52bb120fc1b0ad2640921ca92fd907c94685a06b9313680f4a729392a466e395e2a88aa26647525291ac9211244b017d8594b03542fc2e6c26c329b3474ab9920e2a258bd2784b990f8183095089014103bb09f0201ab2848a15f12213826341fc8da923a1a1202256a4e44a891c4093c10e2c02800b13800336a32e986e85d30f62a19766f245af25c365f6a9ded3ec462c930a31ee8885864325405bd28d586cbeca4c68deec5945f374652301388be20b094f891c2d5ec4b175ab890c49401e9400c991b456bf18043ce36733b321423313479aadd52bb1080231b96dec211922cf1e68f43d9298f58193f641cb9067c0043ea44e06d6132750447ec97288c78c5bf3d2466adde0ad0e40e319aa473d002cf5f72e5bf4f2b4d7af16f3d40adb3efc9d602697f87b82d140857d71652e704b77612ca19d31bc72fd31f8dccc1c7bbc9a14d6e18b5e69364f22739081b3095a3633a59f252165d606ce0663593a9fa3d5ddca45088e3246674d82a42dce03acda3cf4b392d99020894d3aa2aecc9a89a55aab00864d7435077364f2a81134dbc5c2db8c0eb4a295e82817d0fb5fd53285fcd530a45a81aaddb88b639ad6fb4b7bfde1210b3651946da41ff5e24363732e9981a889e73064b7cd6f959abfe8a1c8715a8c886a7cce6608f698d9838546c7ccc354cba66a23577e19b51c9491fd40d92a271a0cfc51b34015793f332c5051313f93cab7c96699991e588181dee222d9fc062c5e4b36f375794867c3654efb79aaa20c7b794d276f8303c68bb69cbb16d8f58e6ed7cf992e73f1c665140da5b169eec886c5b01d87cfa7cb0bff87d1c7a74d0bbd1657aa4b83cf21a721975634fae6c73ec5c78dcf4373434a4328e1316d5a6ebde63a86e06bf7fee91b1764a69b070a0000
50	\\x1f8b08000000000000ff9d56d96edb48107cdfcf98e77e98fbf0af08c282a2284b882c2e74385818fef7ad6ad289a4584936b02c0f3947577575f5f8cd6cc6e34b77364f4eccf1b21f4ee6e9cdfcb3effe1d8e184631afdd71d71db0c0f4fbee74daf546ccb93b3e0f7895b398f5d0edb1d2bd8b598d678c166fe6d0bd0cd880672c7ec549bbf1609e8a98f1eb61389aa7c365bf17b31d2f272cdb60fff02e8f76b53fdae5ed1f6dab3fdbb514f38c5d13c5d3d09d7787678cad38f11296df52c15964e8ac195c34894d8a148b05dbeeb0e6bb05e0f92c01db9a2089a5498d528bb42acebaa52c5c9190253a895e52945ca566a94d5a9016311fc417494e92976c253bc9418a93eaa5794c471c231e8b9a049c9124631d2254696509202fe3ebf00104c7e32c077c0b60727aac6f8ce119141102110129e22358ad78ca0a8e71190ef881131062c25355bc409389b42a13022b78024152f0c22950051b01cc4050c7f1ebdffd76dcf50a4d05f8f997e5cf92ba9cfaf1a8bbc019cc5d1240369beeb2d78ae418f3db2bb55803df35d477621f69582524b2aff95a44242b30148502757c17c958041994aa7827a130fbc9aa56209ea4352054f698ad2a6e909c98af12a52055e1a306bc78cf224955338dd9c4d435aa656f6404041cebc4510da0f27ab6f773feb9016fb43282028a3894323662230006048596be0917b512884c4555fc80a7f5e59407f0aaa8998c26dcf67f08e96fa5bc1312e920a7f240c73b01553e15fd9109a193d54afe2e20d88947f527fa84ecf0293489b381241bf30f4f303f456b5aaba0cdb50cab0065548b30a149a5cfeae3a01ea522284554466565143beb5be3ad09615752c57a6c0390ac0a462a044c0081209996043c6040bc92a949251c846673819bd45880e12818596522725c0a82281b825366e4c3c250f1b27a72c2f48974e15e37f78386b7d2d18002cb84df934e8513ff483a5a40737ae3bdcabe861247db619d3655c75e6927514d10e8dc6899155808d9684c2a6a9aaab8aacdd76bff454563b64dbea385f0a9da40a376e93817ffb5700cc7a3d4678888139c2aef181c677bcd3073c1782a5ad06682889e4888df327868b3e51201e5380b9a8969f21ce93962d6e60ccae8a5d8f7896cee177d7356d1df390eb5aec4d3efe9f68b7b0fbd80dd848dabde5c7d997ab2f37d18a2a08cedd417b5fe513b5eefa4e97e8cea315c3cda879a3a4a85c1bd3a7555f4c7d226cf394d349c8eac96c98d6a928600f9d6749956e23e55253320d5b6b3465e4d91a754078d16ed240310a559e9a2c8d83b081d4cd843a72b129c3cdbec6440d0ab845edb7cf1298bf649bff41f1df1fa0fc26178af1878c39e2e3e140c0ffd76e8bf9c2e2ff867a7f6d1f671e8d69bce55efed26b8b08e5dcca1c5b6c26fed9adbac935dd54dec7c5bd5185bbf5a675736b9e5c1bcfff51f0b302338300a0000
51	\\x1f8b08000000000000ff9d56db4e1b4b107ccf67cc733fccfdc2af58d6d1b25eb015631ff9421421fe3d553d0bd8244ea208b4ec65a6bbbaabaa8717f3b03f3c0d2773e7c41ccedbe968ee5eccffdbe1fb74c06d14f33c1c36c30e0bccb81d8ec7cd68c49c86c3e38457398b594dc3162bddab98fbfd09778b17b31b9e266cc033163f23d266bf3377de8ad97fdb4d0773b73b6fb762d6fbf311eb1e10607a955bdb5cfda76dffb62bff6ed752cc2376f51a8fd370daec1e716fc58997b07cef05bfa245276de12248b4928ac48215eb61b7e2cb4592225502f655895572925ca514696e290be724240959a293182439c9f88d92b10751164d1cde7a49b866494d8a976aa525713670bf1797246201c2e293931aa47969b8d625603ced9fa719462d0c5099b63041e31259001912224d6540800482c2b078025e4042c2ecf104e8c088dc8d2b2b31035ad34f95450065e413aa435500ecf8d49ca04ce00548423aecbffd37aef79b518169f73f2eaeff09f861afed925c1cc7fd4117a3dc22563c297818ce5b5521eff1797d411069ffa04ddf21d40dda12b0239b456c77499c43b4221edc68bb8a9512a5a07a871ea02e12eb11b9b0ff195fab3474159459f698d58bcb123ac548d2541f512abb025028a450189df8026e10a1627bbc620e0d47f44081f46e220b4207ed74627ec4f4964f918090d3533b004c60884d342880e94b23ad856043d354b24089891855905a01d0566a832db010809fd5744d1d4075b6de6fbcf6df7f22adb1fbe2db0dd23eb1a55c11cbafd9c224aa49851e2fc98265c441c6956dcd413da692579b25ea3b5832191b5d40baf09be70ecc54472544fd48b35a3253b42b54082d1a2542d8554da044ab0f2fd942620677b34101c5515cb328003189f6980f95209055e51489850052edc40229b0447eab1c2a3a26a22aab74808c88725918aeb33a501d60bb9fe90aa4e6cd65ca13f9bae60a1a641b7dfe3bae9429f07d832b15964bcac1075521eaac701c951f4c6569b60f16ea453d8332d0f03ef730a230557478d121e29136e8c8c35b4cb2d8f9d011361b8f74aae5a8fd48c53b6baf9d85a5ba0bcb3b57488c3894aa8eb4c4c09e3d6f2a0664d2918612800ca943a70a180125d283280a4081ad90469405a9026ca62393b2e338481824b3aa7754bf1d8bb3bbfa580c9f59b35a46d42afe86b63f9c63288ded45dfaf2cc696361aa1f483a64fc2ace3c8ea484be293aad1f1a4e39154e88412d4ac4abc8a931e844db20ebc371bc5379f527f9cf19274a6566d3b4e994be600a44606716adfac39b096c411219a84cfe4a3b2f7cc4b1f153d28e37cd6a182a830942a1443dcad8f52d485425aebc71b4af449717a55a8d563977e75e15773f192b3d970b60fc16be23868f8b6dce40d0fe37a1abf1ecf4ff81fa6f895f7293f8ceddea7c1e690c660932f6318a63ce61a5df1cda794e3aaaee274dfd230e4d5b4aa2ed9dc6235af5f7e002fe45004080a0000
53	\\x1f8b08000000000000ff9d96dd6eda401085effb187b3d17fbffc3ab205439c6045402958154559477ef3963d2e234b455d514197b77e7cc7c73c6bc98cd717ceace66e1c48c97fd70328b17f375df7d1f465c4631cfddb8eb0e5860fa7d773aed7a23e6dc8d8f036ee52c663d747bac74af621e8e675c2d5fcca17b1ab001dfb1f81927ed8e07b3f056ccf1db6118cde270d9efc56c8f9713d66d70c0f02af7b6d5ffda95ff6b976b7fdab612f3886d538ea7a13bef0e8fb8b6e2c44b58fdac059fa244672de1b258c94d1256382cd9768735ef2e5d1414244649f82b92bdd42acd498bd2da4a9649b2b82ad14bac9282a42cd94a2dd20a9e62a984282149c0fd2235480be22cff473c77497c108f9d38a74af15282942c051bd30a3a9e8ecf9ac8920aae3b13364213a2e2381f2822323a02f9ca6f852a10337125144310a2663ea36c684324468f140a65858754cd022232d73949d40825fcd644e54f9ac6e3b7cffdf6b8eb55991345f0eee37ad7e31f2f568472ea8fa36eb1e29d383c8308b3e92e7bed475ee3f9f606153be01740bd27f61e405fc80518639e01642497c583819510ae3c50baca4441af08fa8900b4038a238056913d6be4a93526a5eb25a11099982a4a47fc11cbc4a3fc56e157ed0eadb1b3760610c10b338896b5060e1e9cb4f099b118c4b327201432188fa58760e84a6c3b1253a978ca6b4fe9999bb92e523394353e53f814a95d88ec91526d6f9ae600ed95d1cd87955baa7e4e2f9082d6f40ebd77d8149ab87bd850b94aa521fd6e3bd2cae0c964505ba2696c42dace692da296a3a04f939ace4dae84af501b14184d017785c2eac225a8cf84153ea481400e5ce8d948ff5518a5cea841078e4ac243218541819628a00af119224e982005d10261b44455b4355b8cb22335347567a256c8c971f231644359e53e66e7b419d4d568253a95cefdc076bf51bbe5673fb05d63221055ff8d9b52137f775e56b47041c27ec62d6849bc563d69e103e7268da30d8c2183a6759c26b02aea52bd4e451ac94d1dee94863a914080145d9db4795122740b10049d78c9b2749cc9285c98830b3a20ed64537a58bbc3d10f9097f5d44849500a310819aece99de045c08f96c2df8948f9009c43a46d2214bd9c0c876427a9a8165719799c34313491ff8ed763ede5eff1c99618e0d56c3acc83af8fe01db5f5e7304348daffa81dfb44d39cbdc1b007fadfb3425e9fdc452d28d966eacf0465643561de9594d90d9e0557bfbfaa2c31008f8007ec796a06f238dd7fc7bbf5575879bcc815038324c038ed1b3be9f49a661a4e14082b13a79b15a3b0814a816781594ce0908896c046415a6179b222dfac2f065322a924546e9aae9fd94b46fdeba629ad96d8eac9058d0c1fc0bd98bfe8a5904315f7687357fa88d1d004e9ccc02bfbace97113f6ee2eb0c2ebef4dba1ff72ba3c61cfd0bbb849a52f3e141f37d1fa16e2f0e02b6ee6f57a0843e7faf543cd9bce87cd5092edd6fd435f636f7dbfced6bc7efa01829320e24c0a0000
54	\\x1f8b08000000000000ff9d56db4ee34a107c3f9f31cffd30f70bbf124547b6e3906843bcca85d511e2dfb7aa9d400085b35a0981c733d35d5dd5d5e6c5aca7c35377320f4ecce1bc1b8fe6e1c5fcdc75ff8d073c4631cfdd61dbed71c00cbbee78dc0e46cca93b3c8e7895b398d5d8ed70d2bd8ae9a7139e162f66df3d8db880350e3f23d276da9b872666fab51f0fe6617fdeedc46ca6f311c7d6b83fbecabd5bdefed53557ffea5afeeed652cc236ecd351ec7eeb4dd3fe2d98a132f61f9c6057741d149295cb420de8b77523d8e6cbafd8a6f173e8b2f12ac8428d14a8c92bca422d94bb34b5938848de29af82ad14bac92aa9420a58ab39107c415894d92958c6bd84c529b348ffdc07d2440d0202909842a564a948a9f2aad2c01e5697a1edfa0302a8fe222602121e2e48c158031b7e52559106365d65ab16a968890b41010c0031991542e514851509e2b94e814686171a899c5e102538004d4e98095b00ed3af7f87cdb41d149ccaf0fecbde3c8357aced92ba1c87e9a0e781485c02af78b9eece3bed483e637b7323165be05d427d27f69e84a830805670546e250c02e22c59f6381024806830e3e6fa217a4c12b364d41d2ed2558b3690d62e02839c40eec94b910a2e8bea43723daa98a56f9410b453e3282d7dd10fe23406087a2f3205a27815b33167a6a464fad23f88c95522aa5667d9813b2b0015138564059819136d834280b5f1646061009bb895b5bbaf3df5ad78eeaaa103d98122dc2a8786005712ca1de53e49a68289bbebba44161262da8f92a1edd48d643daa671cb0cf92344a383ba664550475815c58cd22d3020c3bd60e3724b095548e804dfbe6c9c4c6664740bd2c29d3d22dab256f25a35e9911120dd03413c3a4322b011cf452e36e514c9101c977544881a52fc83b1a5e85760a9bc622104fd4403b9b8fb500b49fd54331c47fc1744fb28bd5fc756595ee4f66836d21a4fb33c95430f1772543298ec5c58f8a6190c17d54063de9749015b6b1ba04fa1102e607e768605d1ca2a48f0d0f6bc041d44b071767d2d51ecdcd43d4e9284a3a8a9dceba486dd0e9b7820144a2d9d5008d6279462e942469724425110b40240ea424f5c0093099035cb94f2a75d021e8152d623166d12178d50f15a22a369e9b8d5a5981fb4e2f77fd7391eaab58f3a8fa43b1fee7abc68e6c248433e7e6ab76b116384c3a41729dede3dfbf5aaa25cc7111468dc4b94882a0060769d15e76b427a4c04cba3a1454720ef3cbd9241692c2d9eae9940f23512d848e721a15e99110417c995d83dc75f64d5344c892bc9e8c0485bc2a6c243ce008cc9d757c03582cb3e88e40d5a22c341179e69757db0b9514ff552ffb6914be7dc9688c0f7aa126e177e7ae5c580c9b71f8713c3fe11f9955c8b15f57db621c87557469ccab750baed971ed7c3ff465e8e3d0575b622db55fd9b6f6fde842dfafc30a2fcceb3fbf01b21d7c8a0d0a0000
55	\\x1f8b08000000000000ff9d96dd6edb480c85effb1873cd8bf9fff1ab18c64291e5d8a8632f643bc522c8bbef391cb7b5d3ba2d8a008e469a210ff99194decce638bf0c67b37062e6cb7e3a99c59bf9773ffc37cdb88c625e8779371cb0c18cfbe174da8d46cc79989f27dcca59cc7a1af6d8e9dec53c1dcfb85abe99c3f032e100d6d8fc0a4bbbe3c12c9a98e397c3349bc5e1b2df8bd91e2f276cdbe0fcf42e8f4eb9fa57c7feee94fba5c69598671ceb319ea6e1bc3b3ce3da8a132f61f52d177c8a149d3585cb9c0431f8282561cb7638ac7977e982f826214b2812b3242b294bb15282b4b692651107b34e8295182515c9b050a57a7136e27913872d4d3cec240941a297e42437a97c1caac4220927ab64dc2e52a2d424cd49f32b087939be6a244ba880459a0a957e2d7dc06a2c3493e9140e92fa6c94536994cf54133c67c77381222122f31c6281ea06a75c580602b915195822584406a98dc7908642d15dd47cfcf2cfb83dee4695a608befff89beba039772b32398dc759f703449428dee3e666b8ecb51a798dc7db1b50e4ff1d9fde13fb081f735321d9860f000b8362f68b04a4a14a0a0a0f54ac657a1826b38ae4014d92eca5656915cf7d07882df92ba3a6f03db3ab69c259af880152530b8ae48ffc973b7ef0a676791f56b56e68d97728f407f90a25d0351d96da4b04aa126d72152910329426834a541403578121405ca219162565badacbb4b1aedc8ff8ec1d3b26d9f7bf7b6a08b391677b40ed032e8505770f70411c68459069b7b0d864a88da44d01f5aee7596a95a6116aca10b4a607d58b1e6851a9f7764384f64a93add57b0d3929d2b4a8c525f196dd809689558125f61c61dfe28247cff3bd08200a8e53ef93aa4d020f39f5f6821ab8d4a447b6203d46669d51643a0fb973ad2a2830140406e58d72b84a1a04343b1a6da1373bc0fe1a98fe58fdfb0933cb7059fa7fc64c89897fc4ac38150520ee96196b30301d8c16f1351d61e8101435d38566c73442f06c9f6b67e87c6bd70e445aa913e58f020e4d879352d3110541fe6be73aed046414b58c5974df60d001c39ca09ccb9c779546aaae12fdc26a2b1d4b53376c214a56b749578d32d948c450543a85b10838d3b5808256416010a54f63ad410409710fe6a3bb52eac30dff3f7457bea24a7f86ea372f33984365214d31dfa162ed7b7d6d9047968c5986a470fc30d51a20721d51778df943e9226f8de09dce42943a5bab28a74ad8483861ebe092e0b4afd01a99fcd1e2cd76d0f18e954e57a7167ab5c305ac04776d13ab8e727f43b17f30171488d31202663ecb2a13b5a0a3c15336d5e43e0a59337891b2c2bcbe7220595fd99e233b7d13f59be672da589ca5e1076481afb17a4bec4d3f551641cce7dd61cdafb17900bf8ec92c2c3eca2e33be60e2fb1d5b2cc6ed347e3e5d5e70c60eebd8520e3ea5b0798a836f21b8544a0e71d8ac372565f794c771bd6ea36b39b962d366189ec6586c1b8a0de6fdd3ffae609aca310a0000
58	\\x1f8b08000000000000ff9d565d6fe248107cbf9f31cffd30df1ffc15844e8e31095a022703599da2fcf7abea21bb9090dbd54a08d963f7747555578f5fcde6303f0f27b37062e6f36e3a9ac5abf96737fc3bcdb88c625e86793becf1821977c3f1b81d8d98d3303f4e58ca59cc7a1a7678d3bd8979389c70b57c35fbe1794200eef1f20b76da1ef66651c41cbeefa7d92cf6e7dd4eccd3e17cc46b1bc44f6ff25594b77f1456ff28cab5ff0b5b89794458aff1380da7edfe11d7569c7809ab1f5cf029283a2985cb6a255b6941bcc52b4fc37ecdd5a5c742946825064949529112a46429455a59c9d28b4be2bdc42cb1487292b2a42605eb161b2d8b38272e4b4812aa142b35488d52abb484c780841f9ee18d22d14bf292f1c3ee79051ccf8797e9070e8f18714c1a51494128ae092d7363cffd801230902364dc11b063ba40a8c00e4c84113d9105620590a4779985006bd6bbc222003b33b015d6830a3aa6f9f0fdeff1e9b01d15991795e0e7dff542b82cad28ca713ccc1a122005a8ee4c6f86f34efb91d778fe7425153be0a780ba26f62b01011fd557727f2d20981447aec87127b8446910c5a21796415c150002fb24a6b009b253a172971760106555166c9ea4825248d1f03893237423d541b49318557db6c88d7c40803cd8415ba213e078d3854706c7fd88b232992736a0cd9ad75786a16b322144cade1423d0c44869bdca8eeee32ea88c350064e1360dacb57641742b9efb2cd9bd3f77ab1f50523e22be2bdf07dd5435f6ed7ddda296081e53be311ec2c046545693e44053944a0eba7258566b36f2953a5589d437b5085abf4a56cba1b7e93af4afa583d4b76c89aa64479a3a47b6788bd89b92c71bf180404dea18082c915bab26400808991bf14ed12061a2264585e4a8a0a3001b1801a3f19957b8408474ef8229bcc414a89565a068becb59e000fa1dd65d05efaaf661e156441d4c516bfa1d115542f15f9acf3ad2c0f911ae55a4672b2757e8b602c79e43565940c597a94752ab0e57a7f652eb0572ee9bfa567d090714ed81c6c90aec419d1db55174bef60628e9d67b92685017d4cf4d7765facae4d8f322086030990a691551e14e10c0111c8dcac64209a94f093e4335804c54eab440f400a89dd2d4b01035a4cfbad94ff27cf9f7c17c680b68e1fdefe9f68b532f78cac26958ae65038d7d42915dafd486c6b3a4791d2860de678e5bf43bac9375e4b1d8a22335f4618b69a52713154d3497ce4cd7fbe1fd382593249a4e81aed7c22526a12775fcb1599cd68d6e636e2aa28320130fb2a5d4cf4680c2bc532b912df407b2105825d27c39d5429fd3b68bcc7332ab7ab9cb0ac3e9c4b827dd277bd95feb463a2b8f21e7ae957bd56f9b4510f36dbb5ff3f36d1ea06397cb2cf055753acff8e4896f371ae3667c9ac66fc7f33362a6716dd358dbf0e0a752d69b4d1eb3b76eb3191f82f72ee5c9a5508636b8e8538ed137df46975c1cdd14ec3099b7bffe032ad3a6f1620a0000
59	\\x1f8b08000000000000ff9d96dd6e22490c85eff731eada17f5ffc3aba068d5034d404360d44046ab28efbee7b83a3b4092ddd92811ea822afbd89fedea17b3394e4fc3d92c9c98e9b21f4f66f1627eec87bfc6098f51ccf330ed86033698d57e389d762b23e63c4c8f23beca59cc7a1cf6d8e95ec57c3b9ef1b47c3187e169c401acb1f9199676c783591431c79f8771328bc365bf17b33d5e4ed8b6c1f9f1553e3bd5be74cadb2f1d73ffeaed41cc238ef5184fe370de1d1ef16cc58997f0f04f2ef82b5274d6142ea393982457490e5bb6c361cd6f972e8acf1292842aa149f152a3d42cad89b330b674457c13a4b858294e4a9092a46059b0c163839726d14acc92bca424090f454a93da781cbbc405715910550812bde422cd4a4b0f10f2747c1edf8414b5e26833d317ac3a8b15d4c12dac3b0a825028802397b9824e2884712ca01e5ae9060bc4018194132913311555960b5608afa8c84607889411d6368b9a8e3fff5c6d8fbb954ab312443138fdd3c7db8f073239ad8e93eef74e7ac811df6e86cb5ecb91cff87d7b458a05f08b9f7e27f6337e082c58a6c8951b7e59f915f24b51b2557e098120fac85406f151021261197d024b508cd2f0cf4c147281e4807fe4c7490a4c2e4b80a98199243e911c521d711abfa1488a96c7354068802f78e88ce014865dea34e11f3e7cea5c2085ee9452a22a780e0408d5d00511912bc403b9d093790ea14139a51127e22e5aa8b5284046c3aa9a55dd13fc00dafd87fd002579332eff09c93b840a9005fc3142c45359abbe5e138c7387f8ce30b03dcadc801a69cf3f125b25378dda1172f3ac567658610b38ed5fb438fbb44aab383e0344e22dd38fbc92bd5380ed1dc048d46e6e5b4ba71d26b485ee425b5385c09ba7756885a6c00aa2af4079d0c019b34410500a390a0cf14074a96f6305adc908d0ccae178c562c197f915f8778c72f333941c7c8ef00547ce23f03d8385c50bc1c36572d08a6487e6415c7ca81c3c8115040788c4d50c7d2338af986118c2c20334a8f648acec5a8fd8be918e651dbfbd7911f6b206acf144e453641d0f2b899a0b043d21d531535e869237401b1b72364baee951ba1b8b7b702cc540829a17480109b39d5d9a9aa1bea2af921b80eb71769537e3ab3dfe3e364533afeede1eec3df528340ab51e7dfa3f61f375fd5f207a1744dad778c23374ebcacbde578b5cc6d1738ce82de3b1c3dbe57b2522d7aeda15379dd60b4f1fa033b9d479d1aea3906bd70cb7cd154cd50cbefda4ec726edb056a089ed06937ad539ad0c584f33454f2f7a83252d13de6aa583cb2aa2b07b114a65ae2b4d2228680ebddc101ee624a64b9e7b10716961fccfb179ffd31d40eda35e89bf00bee86bce2288f9be3bacf926370dc0d9a999055e95ce97096f3ff1f5063516abedb8fa7eba3cf18cdbc4b65e0febd262588f6555dcc6e65570630da34d9b611daadb8c9b126cca792ca3b3dfe266bdaab1851a5d35af7ffc0d44e3ff7b6d0a0000
75	\\x1f8b08000000000000ff9d96db6e22490c86eff731eada17753ef02a115a35d0043404461c325a4579f7f97f57670261d959cd0deaa2baecdffe6c57bf99f5e1f8329ccdcc89395e76e3c9ccdeccf7ddf0cf78c46314f33a1cb7c31e2f98e56e389db64b23e63c1c9f47fc95b398d538ecf0a67b17b3389cf1f4f466f6c3cb880358e3e55758da1ef66656c41c7eecc7a399ed2fbb9d98cde172c26b6b9c1fdfe5d1296fffe8986b7f76ec3fbdcdc53ce3580ff2340ee7edfe19cf569c7809f35fc9e02e7274d61c3e952c0dfbce7abcb119f62bfef914c465f1457c95582465494daa95e6a5a5b93c15094e4291d8243bc94d4a9316a445690ddb2e88f7e293f826d14b2a9283e42405fb19fb559c1307d356a2939824052941aa9366e790f172781d27194560acd266a64f988d162b48837b782881ab4a2570561d56100c51f4cb3d68873248683c8730a0166a22df4444100e618e2b0617a9d1d15f4b880572218f928e871f7f2f3787ed528569f63f7feccd73f85ccd09e5b43c1cf5143420cfeaccac87cb4eeb91cfd8de5c9162017cf2d3ffc43ee2572b036f5552ba06c8fc070996a9455e2bb2e0141182b5cc8b83d5a00c35575119952295596016293544324a8e1550b4022acc713b909f572611d9847be4bb4a4646d32d4244e5795261043aada1a7181ae9dfc20e61644aa91126b917a80a1222cf210296217e158d53ad0d3eb952d92cd1091b228810c218add624a228ff0291899d905d03d41fec7d65e723abcff907f0be505366e21e52435d930462baa156898cbdd5988ca4858b9a556a0cd64187a314344d4f7af1cc59e50bae63cbca133de904cd5daaf4c2d6ce43db35096817a40bce239915cda5b3b7ad07297006736c6842b48ea603931c9413bdd026b452107030e7bda1e13bc50e9c1a27380806424bed5d8bb8201ee25ce786c05a541d24e7195f63d9dd93bbc375dd7eeca2fbde7391e15479d47b5ff0293cf10f87a667c815b3a3dee013b86153049d6849dbceb3eda6a82453429ea8e282caa537551f626cb7a0603247184611a773eae8c08a6333f8696c021eb28cc627f81b72540ec43dfd995653ef934ac31fb38e758276d4aab2562764eac395f275b0eb90441879aa96dea5d04c65dc43b89ca110a9fd9cd9da603629fa0d343f81fa58dd434345589645f87fd07e73d3c5aad39769be86c6cb0a3d91d973b80a703da03981f6b316d905e0ca39c53b91751b3552bd97b4fa7113059da319a3a7ea1c6553f6bbae707004ab6c93d6bcd551dc6eb041078bb4e96d0745f417fbad0571748d420853bf957e196205c9a9dfb2f496555b9eee614e19cae933b4513394b9c202882c1d882c1f05a04324d87b70fe8a52b8799ef8b92fade675b641ed35b637fd98997931dfb6fb153fd88e0320765666862f9bf3e5886f9cf87e03188be5665c7e3b5d5e70c6db125c59e455f53694d2c298a21f9b5b2c7c8ea18c8bb258ae976358bb71ed72aa65dd8a5baf72588c3536bf34ef7ffd0478dd5b15540a0000
77	\\x1f8b08000000000000ff9d96db6ee3480c44dff733f4cc07b1ef9d5f318c852cc9b1b18ebdf0258345907fdf2a4a9eb1bdceec608020d1a5bb59e46151f968d687e35b776e5e549ae365379e9a978fe6ef5df7cf78c46590e6bd3b6ebb3d1634fdae3b9db67d23cdb93bbe8e78949234c3d8edb0523fa5591dceb85a7c34fbee6dc406dc63f13b4eda1ef6cd4b96e6f06d3f1e9b97fd65b7936673b89cb06c8dfde3a77cb5abfed6aef45bbbb4fdd9b6a534afd836a5781abbf376ff8aeb56549cf8e5f752f02d2a74b60a2e0ade568955bc62c9a6db0f7cbaa8a24e9c93a492a2a090a5958a9f2cdab64b5924f1adf82a214828925a4941325615bcc7410b8da2491cd624892ad1498c52a25427b5e23d14099678d12c2e49c0aa24c94b0d4bc8783bbc8fb30c84c159788c331d23e24097788263289ee9a8073a19423d6f227521ac66de252aab568305d280c68a8c718384201e22135f2137e4a114c360ade544e189928e876f7ff69bc3b63761c80b453508f6abbdb9464e4bc238f587a32d56d40861053934ebeeb2b32ee4355e6f6e0811fc0f6ef64cdaafb879563a1051bee5a6d8966730d4ee893665297506a796b053abba93e0597be45d6630555c141f58669f0dbf81ad01fb596854dcc8227f649459f35424e3807b7290805038c2ba41793efb83e032a3e264659da1137a109508a018b210dd7121c4276ba0408cc8037a8984e89012743b069f61556688204c12d92243689e443db2fbc14aefb8cd6ffc3d3ee4696dc1d67acaef019c6163dacfc1a111519848233d80f36a3890599d0b8f4666c35a093dc1424b6c673725475fa2109905c146eb64fc54c9550abc04df94197ba19f6959408b12410ca5f292e18574c70de1712ada86758522e5c14af2d0463ead41340e8c96dd6438e86060f3985267a677b90d4f23e5f832750274435988936b91543511e64d244796b9fc1cdbb35f7efae31ebc076e81cda0bf06cfd071a23c878756476a050ebb775d6ba632442c8bd26f683fe40993326de0b6d1854110741e9919fda993eb6815f0896646e30e4791e2959f8a79dd7b2318c828670e3f8edb5b7e1c0a88868dde4f66d3c98965f2057d1d398a16d5c692953b9b87a80c31934d571b8d10116ca9a186367622128472a82c33c262df08c7464009e043efaeb29e22748fe8f476883e982fe1317ab2fd357cfff3b143bbe340782fdc7dec30b1d5dac45b6dc0305ceb1fcc3b344e3676fe3a5513fb78fad6651b88f61d8561e8cfd9199878349161e3ac0df3e794c6e4b4f2d61d77539311709a77dfbde2b88577c10632fcad53a1bd050a5c09d51014dba999980062230c6905caa534b603819a32c3ca043995a1846906fba0d2f3edd3b1f91f6eee4ace3d2387ef3b8aedbefaead9ea7e33f67f9d2e6ff85fc70fa1ef93eb720e59b5acd63eaf93d76ec8abbe0baba1e8e043ec532c31691ebaa1acfbb8aaeb61f42ec7ae369f7ffc0b9828d7872e0a0000
79	\\x1f8b08000000000000ff9d965b6fe2481085dff767f4733df4fdc25f4168e538764043606520a35594ffbee794cd24e4b2198d8888c1eeea53e7abaae6d98cc7e9b13b9b9513335df6c3c9ac9ecd3ffbeedf61c26514f3d44dbbee80074cbfef4ea75d6fc49cbbe961c057398bb91fba3d9e742f62ee8e675cad9fcda17b1cb0009ff1f01322ed8e07b3f256ccf1e76198ccea70d9efc56c8f97139e1b11607891af96b9fa47cbfe6c956bffb76c23e601cbe6244f4377de1d1e706dc58997b0f96506efc2a3b37ab8f6455a11a4c127b6dde19e5faebd4469e292785c25494d4a95daa4b98dac3d022609514295642537a9456a9516c5d9c807102d48c8128b64273948b152b2542f2de1be2b129c8424d14bc25f948c30550a36b51be8783c3e691e6b8d2888e70ae37aeec1d094015dd814bb04c64caa021b468f4f900a59d83bf153519dd090a8ae390a87a86c199389405baebcc5c4a0b2f03966ef2078d1341d7ffedd6f8fbb5e95a9ffefde107779b90d699cfae3a40f231252765920c68cdd65af95c86bdcdfbe6144f4afe4f43bb15f91735865036da41dafec5ca0eea089c5a8d6835d063b6999793971f0143715508249b81fa42253cddb0b9a019e47655f5020565a90060ad6cdc6a05e00c337894d52517c918e177f83af65e16e1e95341b8f5d11dbd16b2a52b4becd88200a3b7a056629089b47de8b2a153a0aef312b959458124813eadb15a6633a109a3511cd099aa1ec5b82b3d9b01baf708baf509a9babee537cefb82935715f7163992233b0794bad71073f57776281a2190a8a91d6cfd07ca6e1689c991b9c275a58a105cff2420f804409da6b6e61ea2c9d09a2bd1c66de302d29b7c292b8214660752994c03d1137abd381dba7b6f8ceaae36e8964219784c2d26e4a081a12aba59022e504ae6b3a0ba04c39235f2400910cc2543de5c2ffef68d9eb3f760ede6f8161a6a1df5093bfc74b69696f7e3e21bd7a2b39df7499c0639a45668d7e66f40abcd31ad572f1cb7cc31882254c0fbd60799fed031e18835681579d945e870d9de7e80cb414b5bdb04cda824d5bf02d30c7add06785eb300b3546d38a8080ecaf3debb49d61b69b7d872e8e6f7662d049a9139b8334512d845542c95a823c245885c8afe9f08ffc5419dc7316c4fc9198fb381ed9637c7f371ebdc6687a02fd06ae6f0e344c7aa7facbed8936ebaed7cad7eee1608b5726c2430fd389b6381e47b09d9ea765260672c62ce26108bf9b32294b7f21b4d5b6be1e7abf88b776c36b3e52d81ce4a054113932469cb7e4789839e4aaed10156da32aec1ad946c88032096e1e979caad773cb321168ad0c8a143d55ebc9cd6455f627f3f0032fbbbcc2fb7908d51ce98529bc027bd65f2bab20e6c7ee70cf5f6453077c3325b3c2cfabf365c28f98f87283161ffaedd0ff385d1eb926db61082eb6d8b79ad3986c6c7df1b68c43edac75b11bd39d8fb12b71a8c3ddd88dae5a5792b7edae1fa3332f7ffd07aea5096c350a0000
65	\\x1f8b08000000000000ff9d56db6e1a4b107c3f9fb1cffd303df7f1af2074b42c8b41c170c4c55164f9df53d54b627020278a8cd0ce32dd5d5dd517bf75abfde1a53f754f2adde1bc1d8fddd35bf7dfb6ff361ef018a57bed0f9b7e870bddb0ed8fc7cdd04977ea0fcf235ee52cdd72ecb7b8a9efd22df6273ccddeba5dff32c200675c7e85a7cd7ed73d15e9f65f77e3a17bda9db75be9d6fbf311d756b01fdfe59155fd2babfc5756ea7e673697ee1966538ac7b13f6d76cf7876a2e225cc7f52c15fc1d0c9189cd52ada44b3a4882beb7eb7e4db9916f14e629254a438292aa54a8da20efe9cce65a6413489cf12aba4241997a23495e67101be6641aac0b34a4078f8f79255b297d6f06316f5e2f149128a8426a5497552833437079097fdebf80308bcc34b75300326c485ab8a8466800708998e70025286978c674006a000f73c286122786164e401a0c4c4135202fed618163959769170d5dbd9f2a9c0485087fdd77f87f57e3318b42026827d39fc7d9c2eafc29c9a1c87fdc1ee235b121608b05bf5e7ad55239ff1fbfa4a2916c0877ef64edc23fd201ee828f07aa31f882fcc1a99447c8a44109349b1d19fa4202b6a932446684f920bb421792a5ac517e3083f04f255711f3c5157e8280196d5ca235b6104d6462b37ca311c4d496413b337ef85111b48661545161ee385ca6b8d801031523780052a444eb44332c00b5885375950a06b2a8342e8405b090f89b64ce0ed8e66a4f843a2cb73b816ef5633807584a40f24fba495296597ef6b85d2aa4803dfd75a410295e849275249a0a931ebc66e9baa507c3335aa8905ad8b7564618ed64b957505519292b2047b3545ccdcd82061d6143992ad9aa4a1d7eaad628d3ee18e7c373248cfcd384651380669643f1910c4abc9f01934c4ce6ca26a95c391102771001888829d3cb1035cf153ff16c3999cd524b26c9c15f774fbd45dd7faf98b8c9fa44b9002e5f287d29970acd5876392bd93acfaaea523ef9ed4227d26831e7246add52cea016a07c721176d92614a916672ca69e0acf7b2a9824f36513941c9489926a8670b83418aa724ef936c80e069144db6cc989863558d53b5ee669900178020a80d00252486e70919001d30d8d44bd677044517c8883b204ee22245c2cf62ed1a387888b8de1b8ffe9e4a6a2cdf2ad538d4d550fe8954ffb3d19067b14d126ea4028d08c1950341c2a553900b66cec742334a5086d829dc46de944c973e44db8a57ae2c5fada8ad0bd1d097a919b84639376de54567147280dd2e34738a26b7d689b6cfcad4720087600c41bd8013481881a740553dc3ea241f2166b230e390c4ae46440e8369f2d7696822392694a661cb75c69c60e67f154c7f08e4afb5d27b53512f3c3cee2d1c86f5387c399e5ff07f4ccb9a5d2be318fc424b6dab7139e4b85cc6a5f68bd6aa2e63dff7350cabc57288abd5222f5219bccffd52ebaa96eefd9fef731b976d0a0a0000
69	\\x1f8b08000000000000ff9d56db6e2a47107ccf67ec733f4ccf7dfc2b08450b2c0605c311171f4596ff3d553dc8e6a0103b47d8687767a6bbbaaaab97b7617d38be8ce7e14965385e76d369787a1b7eecc6bfa7232ea30cafe3713beeb16158eec6d369bb1c64388fc7e7098f729661358d3becd47719168733ae666fc37e7c997000f7d8fc8a48dbc37e786a321c7eeea7e3f0b4bfec76326c0e9713b6ad717e7a9747a7bcfbad635a7febd87f9e9acbf08c53bdc6d3349eb7fb675c3b51f112e61f5c7015149d8dc29957ac1727ad60c766dcaff870169c0495102554494972109059bc942aeafc5c669a24e22f4b2c92a2a42c394a2e52b0ad61dd0709c85a243a892a0901aae426b54a8b586fa241b408f8f351a29758a5aab484f8610e282f87572b6586ac48d622f631aff34ccc3009b7c0090c88cb5332cb8607990801a0890c69b8c42a22a168e1b94ab0c05695775600c1b234148e2a80de3bdca1e2d204e5c44a58c7c3cf3f979bc37669e04c85cfaf00a281d63e7e4e414ecbc3d1762a9e572e543c5d8f979df522afb1beb99189e27f8a67cfc43d120f442023e2a65bf19494fa22011a341649de516a904a5e80d2ca0b4992525dd49e1a1a0024768a0568bbf6e08bc207d3265c5956f0a112411a5844746fc23b2980937ed10e381013ff5c405314cb02059907f09209276ab09a8900e494c480b1f9c0d70c250029b014464135800e4099faa030d4026c99da552b0e903355aed849f0c57d299d7d5103b0cdcf9d7a8e8d9aad77fe55bd3bd94c34d147b2299b1fb513f28d6c38d1d88514cd5b2303ba4a8dd2323b984a93920fe2adf3d1a095aa74c9415abe7a0ec6a920dc5d65c5a2992536524bb932bb8286bab75ccb0c1fc5388cccc3d0e60625026a1a73b718fd01b0541088d963f8e6569400a4942e5dd5b5762a5c43915dc5927b3f19eceb6471acd36087efc9a6261b19bf331d9a010d0610df53cd3413ff7052da6c22ea166e758317429f1e4a7e496e3255b234762fad1f6cca05330d9c741d74ac91cd0e87d12300cb3919ccaffa312ab13393920442cb557a3475eb84ddea061888cb9a8d49420a0c69edd3aa65a4646c974200fa69a34c54b975c3017d3200892dd0cd8e099c7c1fa4a8858828b2d2ce40cf0c289e431d8a7fa99b9acbfabcbc9f942c9733e27ba27df17aab1cf88cd8f456b344a47d06a234ba289a64f13ae2909e8d83910d36d9bb9e2eb01169cc8ad9901e4c3660308f5aef5935ab013f2dd31b225c872ca664cdbf08562d85e9604670d6b188e3ed25e5999a43cc5e5289284aeace035ea061ea3e113d9128b1a11e43966c54db8b9b504befa448e4a94b4ceb035bfe3f2e33a7dd095649667cfc6ab3edcbcdb4fceb7479c18f9a5574eb30c64588ba5cb8125d19635ed5a2a3c63aaa2fcb94579a9b5bada655f08b314ca9fad5a2ad425d3bafc3fb1fff00b288cba0190a0000
76	\\x1f8b08000000000000ff9d96dd6e1a491085eff731faba2efaff8757416835c06050304403385a597ef79c533d8e8d6567a3c8129e86eeae53f5d5297836bbf3f4385ccdc289996ec7f16216cfe6fb71f86f9cf018c53c0dd361386183d91c87cbe5b03162aec3f430e2ad9cc56cc7e1889dee45ccfa7cc5d3f2d99c86c71107b0c6e627dc74389fcca28839ff388d93599c6ec7a398fdf976c1b61dce8f2ff2d52957ffea58febb60ed77c756621e70ace7781987ebe1f480672b4ebc84d5af5af05394e8aa255c062fce5a09459ac59efd70daf2eda597e424e135486a9293142b25486dd2ea4a962e8ac7bd4952911ca434a9569a9716711d822df13f88b7e2b1314b4812f08a8bbc649ec73a4a7412f15a253629456a969671dcad20e4f1fc34ce4270212f483ce61801d786c8956748dc1a1d57811a709f7ed4a829e36a46837c8844ecd8b04226500d55a570159806d4d58c15f2435e90deb86a5598687c15359d7ffcbbd99f0f1b9586e4443984fe0faaf067c5aec8e2b2394fba0dd41cae4c82d86637dc8eda867cc6e7fb778408fe8d9bbe27f62b6e35484cbc95e9be6173450b5d59db843cab64a74547786229e23c7372d814481de99708f648d193ab561accb392ad52f20c57cb835a052587c6885a537ce6a4b242f10e5bc3bdc82bf4ea2328eef5baf20c9b424708bd08cc7091e12116e2103929c44a6110917910e94029f46442447ea5f71dd923616444953c1734b99a5f457dc4a6b4f4c5bf22f4e426fe03394b35c0f705b80fc494976efe949847312b8be7dc7b62ac312a08bd8992693038090d58bad3d0bad2a9d5d94f2c383a9f7943a1f7eaa340b316ad414b6a1926af4675ac3c9bdc379a25e1c6d291dd3b0d4a7852df47efa3f2bc5c2b0a231486c9744c559e8c484b422a9425fa70f68fa50eafaba07a21923b999da33aed03e457bbb71d3f440d9aa36694fc3366ee1db5d974f63366a86f22b5fc67cc9418eef88219bc8b8c309e52b873190686d5c163d55f89f020bff9b978a822062bfbb0d083858da9f38d58ac1aa9fb90449d82893401eb439f6100d1c3a872e17ca481e1b54c7025df41738a0c7333d33f41e3d619140442c2abb7a24ef9400b75a7411802e7d9a24595e8b86427f629cb15f2a29538d0b9f29a0495699eae7f7d40dcef9dc632db7944860f3683c5d8367f46ec7fbecf987ae77047accc439e56b36cbcd96ac0d61447e600f13aa6a236771f8cb389acce4480e8bc33871259d59977549c48a2686338ce664e4ee0aa77b88ab6386ee2b590a42170b84f2dc4e4046cdd0f1081305e2d67a90a71039ba7fa794a07d76d05dd90125337a0d33e52ca8dd303a2f59baea11da877d674cf6af694bf4386edfcbbc7c501c144e9e93760cffa636511c47c3b9cb6fc3d360dc0d7299985c5cfb2db84df30f1e50e2d169bfdb8f976b93de28cdd0eaeac77d10f435c6f72b1239e431a86315a6f47eb37615d76dbe6a25bc7e8d7dbe837695cc7f5d6f9dd763b98977f7e027d9b63fe330a0000
84	\\x1f8b08000000000000ff9d96dd6ee3460c85effb18bae6c570fe27af2204852ccbb151c75af8278b22c8bbf71cca69edb4de2d160b2c2c696678783e9293f76e331f5f8773f7a4d21d2ffbe9d43dbd77dff6c39fd3113fa3746fc371371cb0a01bf7c3e9b41b3be9cec3f165c2ab9ca55b4fc31e2bf543bad57cc6affebd3b0caf1336e0198bdf70d26e3e744f4dbaf9fb613a764f87cb7e2fdd76be9cb06c83fdd3873cdae5dd2f6dd3fa6bdb7e18ed59ba176c5b923c4dc3797778c16f272a5ec2f3df66f02b3c3a9b877daaa24e4583548f35dbe1b0e6eb1eaf9a786c8c128b642fc549a952556a7c963e8966f1554293e4247949517290d2a4397c8ea245a29798246629452acec737bc7708d317f159824a081271824a09d292348a09cfd0f13abf59267d8d8c845d58828d1455794e4b3cc604e0e0c06fd0092d88c433a487d4e618bb552e854a6a890d0f4ca7515c503c05930eb5894fc819e92815321e138b52a8e9387fff7ddccebbd19419812fffa979edcd6ff2388df3d116839c26818f78b9192e7b2b45fec6e7ed0d24b2ff079dbd13f7085d464a4856b2de828385515097c8c34709d50cae8bc14c164fc96046a9701c267969059e41838bc64693b18159555296dca478a98048233d54e1bb37bc8126021f0cadb03edfa3e381dc9d895ca3c5c0292c10086c16c85f3d870a44f39408d9cdc257124006d089e84607c95038b2e24ae6e5a8355a51054b8db2f0847262ae2833ff009ede903366f6cfdd93f385f507a71f90fb82cc80893e4286bc800c255adc2d3334035b08563b6b357c4f6cb5d6d89c5686ba3464a4f3c16c47b9c3b17c45168460d00f497261a7b6b0b493b36e6d06b5d01dfa1769281c22f15b641c0539726fa1a388cfe6c7b6b834540806d14640b12a083c76311f1211372dfd05816c543e38230bfd862c33098e1bee62a751a695265c408ae553d47f102325477f3f3bed9e55a31af7b0c9bea03250e21fa1e2ecabd4e6ef502d93cb18d06ab5a9e7386996c986de2bac48645dd430d665ecb92b4a748a71c258b1d1caf1590d180d69061a5e62855b66122750f5ff42559c1deaebb56d9b050cd1e6780f85d0810889df28562d985ab54446b59ea1e7cee60ceb0419412b4e64a3674b82f703db295b4d42a65a3d621e333114d14f27e3d25aba80bb0786f9e15998eeff11fbc95586ba4289d2d55b6070d45f99f18e8a56ced9ae101b6728386f3646e5fd80bf1a7857c108da538d45b1be0c92d3e72d88fd6db90595e381a8023b9b9eb505fc1d2cc42fd6cd669e67c49aaf9e7b46c6a11ce33dedb7886c88669542d01c84bc8832356486460a10492adcc6b46c7ad8e843869ec293cd418ed67a15f4435098a49fd718597d198495a090417bc80a0fe3761aff385d5ef1b74bd41286a053d3d492165f861ad763c865c87e1ad5954df061e5a2ae54573585f5caad73a993dbac6b08eabb8fdffe02a4fefef4000a0000
89	\\x1f8b08000000000000ff9d56d96e2249107cdfcfa8e77ca8fbe057105ab5a1316830ac1af06865f9df3722abbd03f6b0b31a7188ea3a323222238b37b33d4d2fc3c52c9c98e97a18cf66f166fe3a0c7f8f137e4631afc3b41f8e5860d687e17cdeaf8d98cb303d8f7894b398cd381cb0d2bd8b793a5df06bf9668ec3cb880d1863f12b4eda9f8e66e1ad98d3f7e33899c5f17a3888d99dae67acdbe280f15d1e6d73f5f7b6b5dfdbf69f2057629eb1ad67791e87cbfef88cdf569c7809ab7fd9e02c48ba2889cb9225462eb058b11b8e1b3e5c667149a29558256549558a97eaa4e1b9f52b593a2fd14bb292bc64bcb3e422050b92b4c27989e28a04272149a8128bc426c9498e98f5597c938c519252a41669415a94d670bc5b01c8cbe9759c81b48204aa1e9a787ec4160c000ef110c3378e2a01209ccf18154584c83c4d96000e8c40d1181c39003400356e647696d8726204dbf3422281935590688e804a50d3e9fb9febdd69bf56685654831f5f162cceaf15c538af4f93ae54329d1332bc1dae072d44fec6f4ee46210aff43377da67b7eaa9bcbd407ead5762b1cf0a2947d90109577c0b79a019826171eca2426980a050053a54af5d2dc4c56101749506a2a6c9382284d1aa8b0e404b58210f806dd41220e0a925446b07bab1cd44130ecf32c18c447dc809d1c4422401c1d586241882eabd7baf05daba085072889a19112c0029be74ae408dc4097a81c92460a801b422f4f6443c440f8553a95cb7fa816080b2f4b096e75739a27a47ba0db27c1542e5dfc53c150a2e016151e6ef5c2f1e090dec8aa549724aa2728074842f184a216ab2cf90a1758bae5430f7ac0520c4a8e7ac0bbd2285d4f5f3f9ceaa8136d0a41130977d6de29e63550d4e738d8cd062b6ab046bd3cb776d71055c0595d4140abec011c39e20304d5857d436d9b080689d198909ffb98a3428eac90d6f5a26ebe3ed0ecd357675c5ff7caa1389d92fdc8729fa453e160db07d281baca58b1dc4a87f20d2c6aa69f597ad5b24756f4b1b945d2f660aa12097a134420fda17348b6219b570345adfaa0ca86de9930218d6d635636b14fd392f73643444442e7f4bd18120fe0f90084e03c90038581008e32344f20d975b30070510881968b84474c217569891d5d917348901d1d6968b0c48c904647f48beee8d5678e9f4f2ed35a6a8aecff68f58bfb0c6c8100d471cd773e736c8a603066d280d2ab4daf1c84ce5d2d140dccc27274bcf1b29dcd52abaa01fe82cac41bab2b55781be2436e8ab264b56ff676eb49644d5f6c06107007667defc70881b3e796c65b2cf65b12187b47d0ab0970790d97d99d597b2f70544e761bb5d99dc809893422a24c999911686afdfad3ee0826ec57d9dc8d626e7e696ffceaafcade70e7af37fdbfb2f062beed8f1bfe299b0628d885320bfc79b95c27fc8d89ef77ea62b0de8deb6fe7eb0bf66457dcb6b5508675b14f63d86ea2ab638e6588ed2905f714c614d73664bfd90eb695326cd661c0286cb7c3e8ad79ffe31ff61dad30380a0000
96	\\x1f8b08000000000000ff9d96dd6e1a491085eff731faba2efaff8757416835c0d8a060880670b4b2fcee39a79ad8069b6c14c58a6686e9ae53f5d5a99e17f370989e8693993931d379371ecdecc57cdf0dff8d132ea398e761da0e7bbc6056bbe178dcae8c98d3303d8e7894b398f538ecf0a67b15b33c9c70357f31fbe169c402dce3e567ecb43deccdcc5b31871ffb7132b3fd79b713b3399c8f78ef011b8caf726f59fdab55aefdddb2df6a5c8879c4b29ee4711c4edbfd23aead38f112166fc5e0afa8d1496b384f518a242f3ee28dcdb05ff3e13c4a1354c46709496294ec247bc945725dc8dc2571554290d4a4582949aa955aa40571d6e385e025625d956c250729f8cbd21a7e851a1bb98538bc1c2562391434a9d8a44a73d2ea024a9e0ecf9ac9bc3108f62b5c0549888aad9be35d664444e14d14a8423817185f052272a55ce8872caa68bc452e500c4135f1ce33056a63006458adca2c8db7956941317452d574f8f1ef6a73d8ae549b32d0ffbcbc5f7f7c6ac52ec8e5b83a4cbac46571c0812878fa309c77da93bcc6ef9b0fb4d804ef0cf519f6bac3d0592735486e9ae03b4557942050a18a88991512aac79c58272005682842437a000351a7444b47e4492936819594bd92c47adb9b2000472400361116a25ae087dec95708110bfab1472128a8d0dd0a59508f86210ac885148408dc1fb2a10af103c1842eb0215a271f5549e26f480db2191937480f09402a44e00e711002dde93ef363ad1554b825f7e1c10d3f07a63edec577c34da9b13def780f39b02ed55e7b4fbbd7a3ed1ddb9df0ac24bc4664e8204fb7d213686c248ef44b2f3b5b1628921aa1fb15e642c1612bf648b79e17ad652834128d9d942c1d7c852deafed896bb0ae2725fb57f6534da969ca013ee41104f86900c790c16d84390ef633750ea1421186a3824901472a052b645627ba868be886e465a7463f98adb0d2eabfffc3d68d054a9bffd19344546855f43c3a00a7d96f92baf69bb7a35374a82f6c4f861cfc7cb2891eec6d4334b742bad147adba26b253af51a0b72f1526529ad4e37f642e434c6ace6d84569621f4ee18a1a4669d601a653b63100360a2c3104217a74dd511c90897142ba508c8c9788c66b574149a274afc263eb630109413a24561d98596d484e501998e49ba62fa6a5fd052cfcf2dee5deddf8ccd204e81cf767ccfee790eba601b474cdecc3e9966982dccfa176a97ae8a38960a3b67faa6a35dbcf1f4e724bde212b12a0f40a345f8ec1c47e20b5c2c2f3208c6f54e315b5a041dcc535513dec7976f6f30ad17de947a08e5146ac8c40d07a0c57d78f2ba7e79c1e6c8dd2a1c8ebd44d2a3b5c6600524c1c919756e80302f0bfe0f6c96d9f0e3b777bcaf1cb8026b882f7a25f33332fe6db76bfe617db340065276666f8b4399d277ce4c4d72bccb8596dc6d5b7e3f9096bec3aa6b51d72696b370ea12d5b4a4b9fb38da5dab2f2cbd18deb5acb6a4c75187cb0a1a6b85cbaf63084e0466f5efff9095e2bb597550a0000
72	\\x1f8b08000000000000ff9d56db8e1a3b107ccf67cc733ff8dab6f757103a7286614161e188cb46d16aff3d553d241b36218922109a8bdd5dddd555e665581f8e4ffd3c3c78198e97dd741a1e5e86ff77fdcb74c46592e1b91fb77d8f05c3b8eba7d3761c6438f7e3e38447aa32aca6bec34aff2ac3c7c319578b9761df9f266cc03d163f23d2f6b01f1e8a0c87cffbe9383cec2fbb9d0c9bc3e584656bec9f5ee5deaef64fbb7cfda76dbfddb594e111bbe6124f533f6ff78fb876e225485c7e6f05dfa24367ebe0a239294d62106d58b2e9fb159f2e54f0d04bcc5292942c55a51669415a5dcaa28847c824294a56c9558a978215552aa22c92787cb1a849c8929ce42c9aa5256919afab78805209885f24614593dc44b1db2d01e2e9f03c5d41446ee1635934298cc0f40086cc88e8f902180902290c5a221ee6241220072e82b0c44aa04095f80ef500306006cff001d8893b16de5556882294808e87cfff8d9bc37634585eacf96f3fecf0f5b3240ba7f1709c572651f111a1f074dd2f3b9b3f5ee3fde6076ec8f81b63f64cdc3dc692b2268d52c38f8c79668af856512f18fdeaa562115ac6be04c1cc052741497676a2e03548013a8738e8354909ec151a0a5e32b8057e270db3b3b8d285d67976bb38a33c7376da2d69d522723b9a87b8ca1c88645d06be32e730063c51b488a05ce90d16c2f355224c402a467135dc48c785a81385005921a99e85016fb18858c82a664cb7bcb1d96fa4a1187c485abc250da1d9098ccc1dd2deb1655c81f93b6cb1f846edb09037b6306dc6036ab65ea99185f9f68e05637242955c448bcc335c9d5149259ac294335e48ae342f0d7a85de1cea71f19b40c119a63b3a729630cd4aa179976ee8423e6648f602839f6cb88422209389697c98e901006434b2009958ea2c25d6508823111c8a026c404adc872a81bd118869bfea8c536d2803cd0079caaff87aa7b36f2a8b3f51865afd55327fc198f125e11e631842cc004daddd32463f347d25f31fba165a05e734c730279967bb98ff44130fb86936a56a76d8e8776c5034bf434fb9990367030fbf8322b45160ec2fd4156e2d11b3cdfdcd28294c4a2768b32bb21118b63c2b0d50429b0514088a726bb39a800f23a9649c8236309177acc81163640254d90cb92d049846027ea1adf0b327b2cbfc7def8970003a55fb3baefe747a7100cd0dfc8d1736a3a272f8e96695ce055e798a191bc198008776b8956a3e1678d6cc3280b799e3806e135aaac6081dc9cff28441846254abf19939f320aec65b7999e26ce2337706cb8c4081bc0321b23232454ba546a6b22308b893a94ff3cc198f5c9d870dd5002ad0cd7a73ac205c69e221c7b3d2db89d7589ff1fe677db9ab250608e9565f1c08baee5dce70336ea6f1d3e9f2847f2debd275d229f5a86bb7eeabdefdaa456dab3144ed4d7b6cd3c755e9414737a53495694a6dac715df35a7d5d0daf1fbe029a6f6ed1f9090000
73	\\x1f8b08000000000000ff9d56cb6edb4810bcef67ccb90ff37ef8570c6141d194254496167a385818fef7adea61e25089bc410eb639e44c777555578fdfcce6787a192ee6c189395df7d3d93cbc997ff6c3bfd3098f51cceb70da0d076c30e37e389f77a31173194ecf135ee52ce6691af6d8e9dec5ac8f173c3dbe99c3f032e100d6d8fc8a48bbe3c13c1431c7af87e9641e0ed7fd5eccf6783d63db06e7a777b977cadb3f3a56ffe854feecd44acc334ef512cfd370d91d9ef16cc58997b0fa4e05bf82a18b32f8d89a342b358bb3d8b21d0e4f7cfbe8244828129324272948f692a3942ccdade4d11509d891256649497291eaa522524298880d499a38e4ad1210a74aae5282b482cf3c1fc54709564292e8247a895112b638696105182fc7d7698681540cc4a08149110067b82a049078020113a1207ed4ec4e5121b9e52a101d70f013eb2844942a5791a8812c24ac581d81478f4563aac80a8a23a4d3f1ebdfe3f6b81b15981715e0e317767f3cf815c5388fc7936e761ea104b132de6e86eb5edb90cff8befd41220aff219cbe137b4fb882626ba7d42f9443b626c12bb390af49867c492af8271d0c1b95f04c550b2a06ed1561f8d57bf181eac4a21c3aca5ed120d8435ad0ee3e91785018adea6f053e03a92d2da44362444524cfb8c080048881e3144f13474ac88f89603c3b855a3a4587cf0ad71325d247ee641128c0232b35227184c84f28da13692e733f1079c7b4d48eadad52d9fe0769bf8bb7140ef104b8ca1dd96ef452b510e29ed132dbd0a1c7e28f72f9ac46c06115059464ab568b5d587acd173a65263dd091a0b34297aa7a36952cd11d50a258b5699805c569ab6e435f373a19262bddac766935eb19d6cd7a45e6833748662402cad3289d2500a48bad0b193473a20d019d66cff40c5247a2251ed681caaa4e90ca7328bb56a2d49e44edf4b925d29f05b33716bbf9e5e191a5df12698670eef78453d9c4df15ceb1c711d4b785704a824e925e233b1a0a37ce21d6e4d4849e2e4d5d55d0d9a4a6790806ce484bb3b2e39b0e5a6a8a97e4d2ebdc03d99eaad1c69993aad08e0be19a0e638449a41938baf755c6da1170c6d12f59c1cc6225c585944985ac84586b375351b400827cc492883c3033be25d6d044c7411fc82ce31753f2576acd52ce7fbab43fc9874eff6df5feef7e2bdd0bf8a98b3119291f2f284b79934e1c320059baad7025065e1b984ea4bef29ed45b410b97ee08a783b271fe51993cbb2ef44b4ba568a412addff2cc555cfa2e32097bdfb94e35127afa9b2b7513c2b6dcad0718bcbf08814d09cf22bfde8ea80000d9755c90c36fb72daa72da41fd6eee3394e6a4ee9cfce02fb7cf2f39a7c3ed56c61be1b464fbd9c0c462dc4ee397f3f505ffdd54ef63d9e475db58175a9cd298dbfa69ed73db94ba4ea90ebea534d6d10737fa273bda16c79487e26a4c1b3799f7bffe032b458e73210a0000
71	\\x1f8b08000000000000ff9d965b6f22471085dff333e6b91efade5dfe2b0845030c060543c4c5abc8f27fcf39d53801764956fb60343dd39753f5d5a9f6c7b03e1cdfc6f3f0e265385e76d36978f918fedc8d7f4d473c2619dec7e376dc63c2b0dc8da7d37639c8701e8faf135e9522c36a1a7798e93f65581cce789a7d0cfbf16dc2028c31f91d3b6d0ffbe1a5ca70f8b69f8ec3cbfeb2dbc9b0395c4e98b6c6fae9539eadf2ed9796955f3bccfdd7b2b90caf58d6633c4de379bb7fc5b3132f41e2fc9f5cf02b5274b614ce8297d22405518f299b71bfe2db5990263e4ba8129ac428b149ada29856e732c31af149bc4a72928aa42a45a515d184af5920347ac94e80a046a9f8e6459d68e1e228be4ac4c2283948c67727d54bc37b17e650f176789fae2a34718f06f9b3660760aae3269927665b2133c884049ce739118a533f1721cd203ef1641cc751a36aa8c91c212486e1a003234457a8db3344c5270a8f8e8a8e876fbf2f3787edd27439b1f42348fcf13722c36e4e02a7e5e16873109f6590895f8f979dd51e9ff179738385b4ff8565efb0d513588999439ed4ddb242402130a10cd54b6a527a4e9131f260888098241a29241cc49b633a5b63bea0346203e4136093814ea27a4d2e4ac0f8a7cc0ce72219b4b19ae57047ab25ee8da5cc1f0ec7710d6b3b0328c08e91e7415ab31353c6085aa1a5121f46c928434466a9242b4ed40877648084054a9c8990190ceac62a52491221744df7bc8c96fd00d3d743b081bfa796b94b284fa93de03258e29fe1caca2a44f682def16291915520ab6cf13740c8dd3ea878335d6185d76c98d4ac67b09c04f3258844f35fa63f98d18e2b016323a01298bc6a554c58b457bc0306198af43afb60b94fdc5ca3591c27e218cb2e9966eb014a23060ac2e1e6af5e48d051288fc5a594544c0b1d0571068c5d841507795c9619246926fd91c302fc71cbad9bec0117dce0ccc1f9e778192d09cf78b166914fe8bfc5153b8f5e6ca8fd1ad83f488be5eb3dcd17126b13e1e67ccd3b33ce38c9281272369e57d46693de0d835c912a2d5132adc046e7bfb3178ad3b391b19a669a792e76f1e65193806d0335458a69bda5cf0a6519a4de1ab375ce4aac080362212c900f6d6de5a8868ee829bd70c76c951229f189bde2574fbc8efc8fec857ed82f95f273bcfee7ee0279b5d6d4ee80e182614a61914a5e74613264e11a1a80b24f46eb77ee01183a0951b62f669e1710efae7cb549941e45b13b2cd83517d96c1f6f2fe850be8dac271a970985875abfb17026b6f506ac9a08cfdba683305b774367ebcb9a7b83442810ce9b3774828824b267756316aa2db1df66d68fe3f7c0c28db3bc39abfbed915663fa9d55d8135a182c37d3f28fd3e58dff82851456eb296ad2b6a88b552babd874e1465d2c1679d4b84eba6a8b52aaabaa356a596a5ea5f532abaed7c90d9fbffd0dc4fe53bbf2090000
78	\\x1f8b08000000000000ff9d56db6e1a4b107c3f9f31cffd30f70bbf82aca365591b140cd1028e8e2cff7baa7a1c034e38892263c4eece74575775f5ecab793ccccfc3c92c9c98f9bc9b8e66f16abeee86ffa6193fa3989761de0e7b2c30e36e381eb7a311731ae6a709b77216b39e861d56ba3731abc309bf96af663f3c4fd8806b2c7e41a4ed616f164dcce1db7e9acd627fdeedc46c0ee723963d62fff426f776d5bfdae5fe2e99b3ffb7ed41cc13b6f51a8fd370daee9ff0db8a132fe1e1830b3e054527a57099bde422cd4bac58b219f66bde5d3a4132972559c9f83829556a925aa462ddd27971415c92884f9662a57829515ac33ecf054502623a495e5290942547c98881a83662011e8a7712a324271991b119382a1edb0720793ebc68294b204078c4e3035902075221b677b8ca0ca7792a830227002165e415e00312b22b204ba0c0a14f04051050c2056a422dc09618b156160198adf02ab148200632a29a0fdffe1d3787eda8d8aca80c972fa092eb9bfe81aa1cc7c3acebc91a00a302dc7d1cce3b6d48fec6f3cd95566c818b827a4fec3d054b9282fac5fb6b0123f378d48ea21b6b0515354bcb3f7824050174a8fe5426a806289c0ca16827819c48812c4e5aa038177d33498f41c52d2aa095ead820cddfe8070c85bb2bb3028d9280ffcc2895109023927ae0041a64494105b344060c8d09013c6bfec8872c26106255cd32a10367a5665a44eadaa2ee16093f959fe5739fe5bb7c39a114ee563ee5248bb777d4fb249b8a8618f764431b6425265deb16085d49caea9dacfcb3fb5defe2ee3bb822255ab3b6ae1994d5da01d11749953d01964a1706891ae977744e082abca5f9e889c8f668e946b5c090dc967a3304b52b196576840cbe8f012447be107a4f342642746eeacd0e6d293c078025acc4ee4249400f78ea53544793835bf5a6752caa70b0dcb59c5385ecad62b76a795020c1def5da27b5542b4e8a5fab059dd09ba8d7a75b97e91461a396403d0b6687676f2adf4a167d08de1d79a761b021bc0fc13e63c15f6ce426f7c163bb4b4929b86caab5a3d16000eae9388969c36bc19015c1118a7969532ec16eda2310830e73729f0907e1fbbc036040435a351daa013e42e194676181a88a7aa96805ad7b0ee5664265f7b2ed3822f30f54bf1993972fdbff3e2987d6207eff67cafde680837259cf29ceb58b729e2e8b3ae2e2e578fa188fa1e87ccbac970760503f651e946a093c53e9920ed844f5a9cbbbee943c92578a86bef637c7e7b56c4888245ca26762a6cf748ad1923a044a7d1f862d319de3255003203267d7bdc583362121af220197f02ea84e1942d330518f8a3e73965a1c5ac5c73fd5ece374fb49b34afba0ebc2b566affa02b3f062be6cf76bbea3cd0314ec429905de664ee719ef35f1ed465d5c8c9b69fc723c3f634f707958e73ad4e0629b566d1c6a0936d455f03196554d75ca36ad5c76abc7ba2e31a466531ad6a196d5e486d1bcfdf31ddd3d2184470a0000
92	\\x1f8b08000000000000ff9d56d96e2249107cdfcfa8e77ca8fbe057105af5348d418361d580472bcbffbe11d96d0cf6303b1ac9c27d546546466464f5abd91cc7e7ee6c164ecc78d90f27b37835ffecbb7f87119751cc4b37eeba0316987edf9d4ebbde883977e3d38047398b590fdd1e2bdd9b986fc733ae96afe6d03d0fd8807b2c7e41a4ddf16016de8a39fe380ca3591c2efbbd98edf172c2ba0d020c6ff2685bfea35daefdd9b65f625c8979c2b6a9c8d3d09d7787275c5b71e225acae64f02d383a2b87cb96a45949f8cd58b2ed0e6b3e5d06f14102f6658949929754a47a69f86b2b5956715e7c9260a53829514a9282150813f1ba892be2a3c42ab1490a52f097a54671d6e17d942c2e4a408a2611e9ab6427b949752ba0783ebe68194b24456c44a8d804404881c0952180ad3245201c40040066e39b0c10cc9b15a9272a40c8c4a5a001263304aa22f80c1c7cd75813216a109606b0404744e3f1c7dffdf6b8eb155710a53f889d2e40d37401a657d4e1d41f475d893203c33a146036dd65af3dc86bbcdfdea843d13f34d367621f69162435b092edad629e8cba241e9b519223bb31b0f85a50109e5a16ef1b2b4b5632b442c916fb2ceb4ff82fcea922f55d300bb2a5927da814c10688cd026715ffa17a0b77a221bbe34e30876d8179112492f15a08a1426daa018c40c34c9ef26a332132e9472989fc233cb725a2253095261038c5661094cb1a1251601fab082ca3a4afbacd727dfca0f69bbb401d6ed5837045427cacde27d95434710f656b14a7d13bb7c281437159a94dca78949ae93467950ad5054bdaac2000a16d6b987481057c559ba2aba1aa970c7e404799756d6c0a3ab992b3c969e41c51f2bdd9b43de264b6c2beac4207011b1223834b1434124c647b4cc6033aa45343559d0640111982566a0414f42e133850053f19915d1066b56d643d54ae849fc9e66f54b277fa5daf3ffb0e05d4df164e6513ff48b8c4b9655958bd1b925187982337d016e384ec67b54c510ee9c5405ac117c8cf91bee118a535a0b14aabeac4424f1718af4dba067571a46cd0acd8f7090b0ed39d6c4888b8d81f2683210fa8f5540770a2ce8a10e7718794aa0610035b99272b4a002826272ec0074a602ad49b4d1bae4e44bda806906bd4318ea323cf803e6b761d89ee5d323e73f73a11044764f93d9dfee72c43b9ac56cf980f95387ed5c6410f329c32b3083489ea503830785c59b5a09aabb9d97f81f8bc9fcfc3e4540bf46bd3137349053921d499d3d0d52600339fe6224f97400a48393d9418799a84680ce6d0be00cca67da3130d883994390de81b8597dc7464a1884c387a62a12e9450d8905c48fb2b4a4f1551318a6b9812feab56b7de0a723ddc66f9be9a8b477f5354b7aabdead7cac28bf9be3bacf9453676d07092ca2cf0e972be8cf888896f77fae2a6df0efdf7d3e5197b3643ded8d2e7beacfb6f29d721ac3769e34a0da56f21e436749be6d77df1d561a9eb52e9621c065fda3a86ecccdb5fff01bf003c6a350a0000
98	\\x1f8b08000000000000ff9d56d98eda40107ccf67cc733fcc7df02b0845c698058585c8c046d16aff3d556d6f021b9144d11ef231d35d5dd5d5e357b33d8dcfddc52c9c98f17a18ce66f16abe1ebaefc388cb28e6a51bf7dd110b4c7fe8cee77d6fc45cbaf169c0a39cc56c86ee8095ee4dccfa74c1d5f2d51cbbe7011b708fc52f88b43f1db1a48a397d3b0ea3591caf878398dde97ac6ba2d020c6ff268dbffed72edffb6d93f6d5b8979c2b6a9c8f3d05df6c7275c5b71e225ac7e92c1b7e0e8a21c2e9b17e72464c95cb2eb8e1b3e5dba2800e9bdf820d149ac92ac2427d94a712b5926a9e210b648c02b2f0569acc31fc2d98805d826a149b412bda42650a37aa94d1adf0252911825212f36e3172f82b4242daf80e3f9f4a2852c8bd3347c2c4b2447c2889544e0243143f1bcb1c0835c2de1262a22a6e5a6e81419201037ca2146a089c4e1152e919546588de5006466507080b25a0456621a4fdf3ef7bbd3be57645654825fff800d3c936bbfa216e7fe34ea4ae07745d05f2478db5d0fda87bcc6fbdd8d4214fe976efa4cec23dd4866a56eb5ddea0655c00a048d2420364941729192a5b1c08c72a93731356ae0415ba00ca9e0356046d298416b9052a406a98914381b26f64292982447c9554a52dd8a34a4b5f64e3864cf8cc0e7425896b15b25af89101897395b5334364c1200bb63932038ef48be1424a3928d70812d533a1406e4ec2f2e448d28a2101feb603d04efc343e5c29d76f3cfbd729e4d2dc8f740b80f8aa95eecb2874e2be0011defee9ce655328805d06076e21d3d9927ab14ba70b660605909c4931e557ee91d4909412d0cced32c5e7533f5a8c0c38a56dd8800514585668e3eba950c48920a39190ca89804f1d5cf9eb91998ef8015a8d87d9410b0a362485c890a0094a088afa87cd058db20123a3006bdcbac0ba023434272180fe534f767b7d1644e6e9ffc2e9b25cf4cf92fbaa96a70ed03dd30a67ca222fe7e4206ea86327d53f592fa8c036c9e804e0726479fa55f66cae3bb5950b13ab1aa57df476c7698af205d472c6b28b35127f562a1eb9bbfd3cd37158d01183533031e71f8011ecd8b8c6536de647f1d768180d461d429112170a86a2808908147a5e188d4c18ffcb3d71a915675656299689309d5bd6efe46258ec7f98202ba0f53125d4ba0e9df34fbcba9860110d9a1a57e908c62e9e0e07196b49f7546bd6b566532d45460d613807ef49327304c05ed4537395a29675534cff331a949a877d2f9d8d4c86d92dcdd9b0d9c2230f24fbd6299234f03b22a13c8a30e07461c8d48a9f311a08110d97524a20a0024103614ca2268cc111e5ff4a34ed2ccb6f03a3cdb3ce8c144d6a1fe8eeb2f879bd3d146d2c36f875bd073c4dfeaf6aa5f2e0b2fe6cbfeb8e1d7d9d841c5492cb3c067cce53ae28326bedd298c9b7e37f45fced767ec09dd76dd42370cc1675fb7aeebd7c96d82b5ebecbbdc97d6803d0e21bb6d0debded7cef65dd7fbb4d9e6b071cebc7dfa01612119b5410a0000
80	\\x1f8b08000000000000ff9d56cb6ee34610bce73378eec3f4bcc7bf2208014d51b610595ae8e14560f8df53d523c796b2da2cf6629022a7bbba1e4dbf0debfde1653c0d0f2ac3e1bc9d8fc3c3dbf06d3bfe3d1f701965781d0f9b71871786693b1e8f9b6990e1341e9e66fc94b30cab79dce24d7d97e1717fc2d5e26dd88d2f330ee01e2fbfa2d266bf1b1e8a0cfbefbbf9303ceccedbad0ccffbf311afad717e7e977ba7da6f9df2eeb78ee59f9d5acaf084537dc4e33c9e36bb275c3b51f11296ff52c1a760e8640c2ea2176d52921487579ec7dd8abf2eb2a897d824254955b2939c24572959aa5fca42254813ade251da49cc92f044451d1a2dbc24f141029e05c95ea0438dd29cb4ccb3782d88af1250a54a448722b94841c9b4048897fdeb7c0181f29eeff298474794cc053740866ea81ef88820331ba9f2ae12187a06de013a4059ffc4db44b0809258061305a2426fdc6138f402205c5714c3141a08e8b0fffee7f4bcdf4c06cb89916f7ff4cb75c09d8a5b5288e3b43fd8cb3e779e94ecaec7f3d62cc86b3c7ffe220f45ff14cd7e13774f344ccb99bd8dff291af5c0c928be90df0861a2a420a949e3b8815283f518a82528a99554a8c3b02e920101d242862046892677223fad9158bc45e9baaed02d564928e2a4e62bddd0122d680a9e6aec8a1aa460d10a01a0879271ea0453a1225da38484c6818f001ee86a57c39b7b2a3bf25134c8c097081ac302bd6165071a0b782f987e289dbfd2ede68fde08882ef213fd6e8433d950e38e70345ea32a257f150e1229e564ce548acd46c7c64e3cf304fe102a67a28235c8a37d5e68029351f166712a960530eebbe32d6d0a6b470908ba93d24c549556af55539645b96629f26c85ca26142079f628ed12a9c476d512c59ca071a334c04d8cc5b6c90223d022e8cd63d0c480856856047e40546e8466266af0d77f25d30fc9bc4542c9ee6dc8e068668c79ff158d4c21f1f734a29f2886baab8d88b90226413ad08e5b822bb174fbdb7e4a642bf6650853c3bccd761ecd437f67aac0881a77d83b4c62a1f2b65299aa64b9a95c88b0095658e942952ba1d0baf36fb1414abc950eb6b7ba434a4f4ab02c6397c5d0771f80d169b60c3231061ab20b576d37640a825981dca76e85a836046662077e3090be7c4175add64d96c2e76624e5b7d1027f5c05f5d764fb9f0f19364c357ed3d54ae4fab5e0c0ffa02547d2caaf0d5da891c471670693255377300fbbdbe400aef60daa467760766853f7f9a5e33e4c179bf34be9f961aa5df3afa229dba09ae9024c91ac84ee9bd69b74e201085d92c9170d099cc66740effb77d36217bb47a12615c3505cb42e7c98ad5c7c563f629989bffe2061ee4aab9b3fceb6d975da8aad237f3f6db8999ee7e9afe3f905ffc3ac537a9cd23cba30e7a2ab556ac1e7550b6b379650a675aa1a6637ba394f495d9a269fbc6f535be9a377ebe97178ffe31fcbab717a070a0000
82	\\x1f8b08000000000000ff9d96dd6e1b390c85eff73174cd0bfd5023c9af12188be9781c1b75ec626ca7580479f79ec37112bb5d77b3458b607e24f1901f0fc72f6e7d989efa935b0471d379371edde2c57ddbf5ff8c132e55dc733f6dfb3d16b861d71f8fdbc1893bf5d3e388475d276e35f63bac0cafe2be1c4eb87a7871fbfe69c406dc63f1334eda1ef66e51c41dbeefc7c92df6e7dd4edce6703e62d91afbc757b9b7abfdd1aefa47bbc26f832dc53d62db9ce271ec4fdbfd23aebd04899296efa5e05b54e864157c6852aaa050a160c5a6dfaff8f02116894d52275a2467e9bc942635492dd2fc521e4295582535c94dba201d965429414a27ade27d27318826c99d9422d54beda45669495ae6f62c119a82a422ea458364950c1d4d5ab78490a7c3f3f82604b17040e03e6842581c1d23ee200f5171720ab88352e84190844c1e201a72104f2917fa211462942b8b69a63ac51db26a888cf0bc299602d269b86b9e99218159d474f8fef7b0396c079366047effc77f5c2f89e7381c26db1b5402929704716edd9f77d698bcc6fbcd1534f6c2074a7b26fe1ecad45949abe8354aa4c960089950e9ccd491116ad08a810a481de501c4c83ea87811a5e905140246d6957d102527eb062b73f0564b89d928a2d22aca324a511631787f4312fb04c731285420240e8e8c912c3a6218b8ce84284fe4f1859a10597506077910a11db5a969cf3339a408dd9056b8b215a60095852bd975d4fba6e9ff802489f9e216219a30b31343ba83f02776464ec23d76d1ec03c1ecd00f78ca20209758866246a8cad4e6ea072f30080a08ee28aa3633112ac15459bf902498cc886653222242baec1dbf9a1322ddd1a9f57b349ba71b7a50806038aed079504263e61912444142a4dd587aa59ac833e958a530840e6a7a03454206b198e5a1a7e32b6b4c4e13b60492450a1099b9ae325d30c42029bfe243f03744c1fe5d2effc575910d188a69f90c332326f11e33142d226f4ca06b640831171bf970b6784b05d0dabb65c26cd48e5eedfca5e6e85eb627bb954c1a4d419a9158385ad1fcd190a5fc3634f128cfb0d8e13f8d4e9a4d38b289219957ea8c2819229c9cdbecb864ec539ec72154858bff39013dc534826836e9a1abe61934644399bdb2b1018d366f2f5e8360f6f3a71c176eae59f55bbba1aa1c20e173e4fee3a3879cd809286abd4657d9e031da24b339c3cf4b3378f64d312fe13fbe2391b30e530a191a589dcdd46855b58f0ba9367e9d5aba98913cdae5bb49a6deea97ac2daec155c6c1de381b182170ae51e4c4b423e91e6b2944891c7f7455c7e089ef382259fad95ac8229a8c42369ca0a8a4f91899d9a4858a79682211f3da45d22db62b7b7dfc21977b5f399a03dd53ae99bdd88f9a4512f775bb5ff167dbd483e00cca2d3c7ebd9d27fcd6d1d71bbab81936e3f0f5787ec21eff25ebd8af8bae877168210e9abb3ae0e12ae512562969099abc8eeb30ae75d5b7f5aad592869aaa57dff7eef5af1fadc7cba15a0a0000
83	\\x1f8b08000000000000ff9d56d96edb400c7cef67ec331ff63ef22b8651c8b2141b75acc2478a22c8bf7786529ba3715b14021cada425871cce6c9ecc389d1eba8bb973624ed7c37036774fe6eba1fb3e9c701bc53c76a77d77c407a63f74e7f3be37622edde97ec0a39cc56c87ee802fddb398cd74c1ddeac91cbb87011bb0c6c78f88b49f8ee6ae8899be1d8793b93b5e0f0731bbe97ac66723f60fcf726b57fbaf5ddefed73657ffb46d2de61edbe61acf4377d91fef716fc58997b0fed50bbe458b2edac295c7db2ab94974f864d71db77cbaaae29b842831496c92bd9420a54a8d52eb5a5640128bc42a2948b6824e572fb5486dd2106785a7e21039497092bca4241901acb48cb751f03c4bc45fa42e52101e7badd4bc068887e9715840200962546e021ee443b86a9920325de246064ccc8c24c5734510c884d058013bb0217522709401b0c012235795e803c06081da588d24de574189a82012d069faf6b9df4dfb5e6159d1e6bffc784610cb6b4d16cefd74d22f11023589030c3376d783ce1feff17af78a1a32fe42983e43a81b84394fb650bf4baf0973594252ba5041d486a355595a1067d915cc9c57464077285aeadcf9248d9df1417c91807678895ee96dec4e412bd91230e139143128efe8a7e350cc13f19a352041ae0632c8536256c4f0c400244c89a8be911ac5131913aba4fdd7b1e22a111f80243b130c9c4096385d289145001bf7a142d403ec9594b2640c6f5850fd853a37d3f63b75a8c0010c7e6e70f78e34a54cdc2dd29af2823670085f48f31081d322832470d2a406ceaeb3ee276b3a3f6c2899414fa22aadcd424267a52db4622238d94d4a94d65465985f1775901b1b162de7039a69fe0d61480eb150a7ecbb8ab8f01b213e646b08c4788ed9d52fb8f28443faac12eb1420b32d3c7bb5054724a80b35d063545be086201de96a9cf6d63ed219df2849f645668ed73ba6d46be054ff4694d224fe1651281f56847e396bdf3025e44a1bc8e96f6c055d6ff143ed321516d903346691575b6844731733a4ef654e391444b2d859a0a7b6d473e779803572903da5f9c611c1a26ad8cf8685ac696e6456d585851d1215195fad33a95f50c86a8f5501da59f651b152513a33565557f43420fda88088e75124ad8ecef947618557d77b432c328fa4fb37b2fe72766178023d4845fa8baa5910c81e143a3453691ea4d5d22f687e45b552782c601279b0153ad64fcd391dee5069763422f0349f709c5ff89bd38388a2cdb4598ad27ee084aa45c4d211f1f45186559bf26acb4c311f67414f4f58235f023621d1c217efc364211789ad440e3489a51435491e07fcb0686180bc68507d11f05dfe9db00f7d102700af779ca5f9cd6d23c4a2df0dfd97f3f501ffb36c9b1de31887318d9b71b4b5efb6e3b019532ec3765363dcfa6e2cdb6e28fd365a3bc461e3facee736f8b11bbbd0ccf3a71f6eaf1af3f7090000
85	\\x1f8b08000000000000ff9d965b6f22471085dff333fab91efa7ee1af20148d87c1468b211ac0abc8f27fcf39d5e3049c2597d5aef00cd3dd75aabe3a35bc9bdd697e1d2e66e5c4ccd7c37436ab77f3db61f87d9a7119c5bc0df37e386281190fc3f9bc1f8d98cb303f4ff82a6731db693860a5fb10f374bae06afd6e8ec3eb840db8c7e2379cb43f1dcdaa89397d3f4eb3591daf87839897d3f58c653bec9f3ee4d12e6f7f6a9bfbb968ee1fa36dc43c635b4ff23c0d97fdf119d7569c78099b3f8bc1a7a8d1456bb8ae41429662a5362c79198e5b7ebbce8260ce898be2b20427214a0a928a34b791b58f12aaa42ad94a7652bc9422354babd8c7054ea25441797c91602504898852a579eec61d16e013874601a85ca504a95e6add40c6ebe94df35837c7380800fdd084b0914b644d2d1511326f20153a102c721934420fe256c6826e0884849c79e728946a54a40a86b0187917a99d223d8f41f24cc8432125cda7efbf8e2fa7fda8c2ac2800d7ff5861915148b11b62388fa759976516cf7b712cff6eb81eb405798de72f3770c8fc2f64fa1dce7a802c79c98d2842be4506c1deb144beb136253215e0ad605614099484c2a2931a0ec18a262da1088492c403a953228150d814565a4359581fd4149de025e23f16021a4aec080d2d710b2d91188e48b9979105b090b5f44de1c1998a20372afea8cf1a754140a41cc8cfac3d22f2ae522da454724352100e6d4a98f9417bea9dd90a9922139f1f625ba0b99b3bfd08fae71e213d60d93ffe01c22fec949cb847ec98b2233e67fd1d3c4faba10421496812ed42a2d64ea7a087c4e1b3a13b694694111e68ecd9c51b49fb1a70caa73113f1373e0691aa5674743b2c05f3011f3d17efd84187d7537cf9b444e029c175429080408e92a014e15bd0365c4334b42176e033ea0faa471dd9c747edd4915591dc2d8df49008b47213874750d53f749cbf83b700bbf9f20b37ad569547cefb824da129e31f620b5967033ce7ec2d3694977307a560c6492706d9dac53345fda8ce42f1a276381a995812cb241d5a216d249e7574552c486a3832aff44f9fa2304bb3ac78bb87d6f45c1ca4030fd58d3a7148282a13d7a764a41a88e1b2465988aa9c211baa2020d80ecf93551f8bc80ad221ab593dc4d26d35f6be42ee9c306951f4bfdcd6bfbfa766d90eece4ff46ed5fde6d306eb26ccbfb410946b4006d5609adbfc06a5eac84b27b1680d5f38ac44ac11eb7308dca242a350cb9a60356ab82e2f489e7928e62afc4b5a531e4d4abfe0e1cdf6d588435dd415e7d9a931a1af17ddfc2b27f5a5be141ab6770af138fd220a3511c72e1580672edaf4af16d79f9a5a4739842b98f2fedacbd1adbdfe1ddbacdebbfdb39e9be988d0dc794eb2db777fdfdb2f262beed8f5bfe469b0750ecb0cc0a3f662ed7193f6be2c71d61dc8c2fd3f8ed7c7dc59e9ae318f2e8e3766bc3f434c494edb684f6b4b5ce269f061b5b9ca26f79f794b6bbc99510531bb769c41502998f5ffe00e518272a470a0000
87	\\x1f8b08000000000000ff9d56d98ee248107cdfcfa8e77ca8fbe0575a6865c03468685819e8d1aad5ffbe1159cc34ee63763412422ebbb232322322ed17b33d4d4fc3c52c9c98e97a18cf66f162fe390cff8e132ea398e761da0f476c30ebc3703eefd746cc65981e47dcca59cc661c0ed8e95ec5ac4e175c3dbc98e3f03422006b6c7ec649fbd3d12c8a98d3f7e33899c5f17a3888d99dae676cdb227e7c95afa2da1f45b93f0cb3bf0a5b8a794458aff13c0e97fdf111d7569c7809cb9fbde053b4e8a22d7cf0415c96827fcb3dbbe1b8e1ed07272e89f7e2abc428d909bad99c342fad2de52148111f251629f835a9416a925a718cc5e328ae4840689354a544a95e2afe8bb484c70ecfabf82601bbb0c54b428e282d48ab4bc0783a3d8f3718cc82678c4a488a7393c702d08aa60884039400117920b32b302476152b60073a6068baca0a9419b14245c05c99992bf489183d8f6c8db500afb84848d3e9fbdfebdd69bf56605694018b80d02fdffe70734936ceebd3a49b0338f0b88d63cd76b81e5487bcc6e3dd1d4564fe8d38bd27f64be290c6b23bdaf13be2bc32876840f31283f6c2494a9232ea42f1a8487c22b5214bb2ec7c41178af20a919198a0c4542516ed299d76f4a6500c05ddc741566a5705797733e20020318c870289b2edb9203e82c6319d532041aa42520196a0c0165502dcc047d950522c012d84d4b48a44d4900b0f4959f187ce308aae9dfd0e694e9cffc8d68c39f173eebcbf19c17d41de3bd69433ddfc396b60a1518c0477c79abad06beb63925825579a12653516efa87c0435b21a6146d4e854c86c86ef2e4283026d5aac1aad9b558de3a83f1758097d69d577950682eeef590b2a0d9a9a61994970b2231b00877c48e2945245827c41ed4e6722b3231b005f158423a5a8c3118ea3c138669a22d355651d341d4f6c968535905a3fb2e6deb37633ddfdfdf7c4159289a6fe1e6fca9a6efe9c37477410429e0fc9ee17ed19da0a21a6d2d90dbd811c735dd438c053959c717086f2465d0535289a862988fe6032a113ce469da26833e4c2e9db68b8927f0edaf994b45d3fb07bb783a3fa631f6480c35100b6745246a2f137f759e242d6dcba8c0091233de9240058c02a6a372a8508abd6c50a38d1751f4c9989b97ec2dbdc5c7ee6b8be9a9306f51592167e8fb4ff79b715cea980b7879f590d655ace45b635a961a276965aecac918da813b3ea6469acaf916bddc0b7c4cd51deddd8873ad4347c6bd0671ca0593dd9e865e81a037466b5c2a3f15c3d63c95fe84e033464af7de2669ddc8e3ae14a6703f2b6fe2a0320425097a30ac0059acc29c8823871b105abae2a2ab8f5f71c8ae1eb337f4959f8381d7fdc7ae733a54ca7c21b652ffae9b2f062beed8f1b7e9d4d0308ec3c9905be632ed7095f34f175462e16ebddb8fe76be3e21a6a4badabab4ad6eb35aa7f510c69cc6e0fce07d4d69f45b97c768fd2a263bc69656431a0ad661f49b75b4ce9ad7bffe03cb433d05410a0000
88	\\x1f8b08000000000000ff9d56cb6ee33810bcef67f0dc07be1ffe95c05828b21c1be3d80bd9ce6011e4dfb7aa254fa28c333b18207048896457575537f56ab6a7f1b9bb989513335e0fc3d9ac5ecd3f87eedf61c4308a79e9c67d77c402d31fbaf379df1b31976e7c1af02867319ba13b60a57b13f378ba60f4f06a8eddf3800d9863f10b4eda9f8e6655c49cbe1f87d1ac8ed7c341ccee743d63d916fb8737f96a97b77fb42dffd12ed77eb56d2de609dba61ccf4377d91f9f30b6e2c44b58ffe0826f41d145297c4841bc97e6a4542cd975c70d9f3e3849e2f0ca8aaf129b5427354ab3d2fc5a1eaaf82cd14a0c1293e42605fb9b34acc8781d248bf3e2b2842219b32a2d482be26cc46bac129f2466495e32fe8a94201540ad5d03c4f3e9659841783d829b92541ed830042ec4c6a13e61e615064ec6819c56851470364335a2030245ed88133072e12c127246684c985824e66a39032199906740e3e9fbdffdeeb4ef159615251fcc4c0337fd5bfeac29c7b93f8dba25489180fca8c2b6bb1ed4881ce3f5ee834694fe5d397d26f62be51c58959c24c58570c0152480a22ac929b78edcd61bfb7e62d549f492b264ab1280872a55d9f53484076044af2a11988ab488b38e074cc980da64557bb803c4c12fd62fe543d44652493e41399e4cee010fe118837447b513c245c62768ab91f90ef8891320f80ea9103295a3820a1dd0aaaa5b04a90165a52be8072405c437587745d49f704fc059dda58eb0a0a30bbdfd42c84f0aaa7ee2be52100e433a804c23bf4b183404c889cc1d6e4e89b9b4aaa9c09e4c1474917e5091a414556f1690cbe801726a2555f5809da9a0d9410bbc0eba9afa04f5e0584dd4b82d054450949de7a940e2790036f208d50b415cd47a0714860bcabc3a06a1598e400f80001155f748ac9911a97422ecc25266569a015116b56951f3d83083fa2c9fbb55e167c5e6f1523874054b2706f77bc2a96cf4ed7de182f21734e10fa59768db18597768ab897a4c2d933968df82ff43d6ced7e8dd96d88e3e080b1e2976645dcfa5659584a976b1b0520674cf90d81903b6c0ff19d42d95d3eeddf818ac57c6c5d1811a001f20208a764f408d592378952410198b871be91d15d371c6641281d53c77cc428c6c3fda312be1061eda78047b29f0fdacddbd62fba904ef559fe7a5844cf2ef69f83f171f7a3b7b3e9cd1ec42c57cd32faa10482bb3c1f146500f5be53e6b8b9a0acfd2b92dcde5c516e1b5be0aefa93489dde8fcb903a358a2965e66f5f18eca7391d6f8b900796d400e761c8a85d091db27ad82deb35a76401bb4a5ea2d08e049d5d1b2cb8a0e40b4c196496f00cc5c8ad45885f3ad882ce93814a15e84859901fe846ba9a3bb5d7f776ad0de91cf71a5d72bfc5dbe57fdc6590531dff6c70d3fe3c60e624e9a9915beae2ed7119f3ef16d213426fd6ee8bf9dafcfd8e39a6fb9b5d055bf1db643175bb37d2aedb184deb5b2f19b6d8ed675c3a6cbb9dfc690b6aecbdb604b3f3cc6f268defefa0f46e5240e6a0a0000
90	\\x1f8b08000000000000ff9d96db6edb481044dff319f3dc0f73bff8570461415194254496025d1c2c0cfffb56f5d0b115af9220b02d90e2cc74759deea65fcce6787a1a2ee6c189395df7d3d93cbc986ffbe1dfe984cb28e67938ed86031698713f9ccfbbd188b90ca7c7095fe52c663d0d7bac74af6256c70bae162fe6303c4dd8807b2c7ec649bbe3c13c1431c7ef87e9641e0ed7fd5eccf6783d63d906fba757b9b7abfdd52e57ff6a5bfed5aea59847ecea299ea7e1b23b3ce2da8a132f61f9c30a3e8543177570919338ebf127a962cd7638acf9f5c2178956629414245bc951e06629d22ad6c6a52c9c1397c535f159429480cf22294badd2029fe33bc44d929ce426a54a75527140c301960b92f82ad149ac928b142b15bf5e9a931697d0f2747c9edeb4309ae5636c842e06c1993c266a6c1e4c55500b1988e491cd02c2218da1b91239b4402d2ef12e532dc515dc2133e691a007774cb2517ee429c85753c576475da7e3f77fc6ed7137aa3a25a11f4e6cbfb030dce2c72d09e53c1e4fba3209ccb2aacc6c86eb5eab91d778bcfd408afcdff9e97762eff1a3e3811696f4111ff2a460788c44088f543a3c5aa84288ac4a02622c7152f0db60241e2371f15e7ca029ac8448a308a0b3aff463a6dbcb03d8ac347ca61b72880c32d85b7b452040a499941018916706af267b8a40b0403a509db4b452e8a50299c8423152359964ee4362c8c3337e074787a10437817e8759d22d34fb46cccfa8bac737b85072994fd21d5c3f71d21380fc0e27a482caf348de7ee4e4d465f88824e8237acc4b0952615c635d12215955ad5678a9cd02e4ced219b820c1b2e66311f4f2dc3f6de6ec1463d55686bf383729a5a23df891546d3c37f6be417484cadd46a8415004a9040379d08278adf426820ec6ee3d8d1420133a32c521a742455169681e1017b910492307e8f42ad36ba5720edd65f5fe61955a20bd5b625e1202faf267c014178eb803ac34ad2aacb801c60828bfa2330fc6f60ea8bdfcb2a65115a9d3d106ef2c61765a4ea713ca1cfd42cea5cf26a999554a5c91930e55121acb05b4c0a5c54fb41ce954fbe67a65dcf03602a9a0a55e3faa05013b3baaaa2c44b68aa540e2e41df280564e411ec16ab3d4e6380d916965b7c93c60491c99fc2faafe13b4176c9f66373dc56ea3477fc8e8372fafa8d59cfc4fef2e96132ad9717ea0ec63d36ab65aff560783eb73a2b037e6579b4eaa96950292c7cc4a6d7e2f95c4174efdd154d8d658f31c9d797eb9717476cc379c5041590bdbb73e013911b9943de0a8032717f65c9fb485938e3c3ce530b6d269d497f97e258242c154d77acb2109c88dda908189253b175cb5da27b0fb132b1afbde53fe9dd927623a08ef4f41dc8cdb69fc7abe3ee13f96cd2696cd34e695f5d9b538acd6ab38aebd9b5cdad8c96ea6b08ed53597521d820fb5155bc6b88eabd5ba95e6aa79fdf21f7e8f350cf5090000
91	\\x1f8b08000000000000ff9d96db6e1b490c44dff319f3cc87beb3dbbf2208c1683c630991a54017070bc3ffbe551c792dc5ab24080c1b73e96e16eb901cbf76d3fef0dc9fba072fdde1bc1d8fddc36bf77ddbff331e7099a47be90f9b7e8705ddb0ed8fc7cdd04977ea0f4f231e9522dde3d86fb1d2bf49b7da9f70b578ed76fdf3880db8c7e2179cb4d9efba8726ddfec76e3c740fbbf3762bdd7a7f3e62d984fde39bdcdbe5eb5f6dfbbb5ddefd6adb52ba276c9b733c8efd69b37bc2b5132f41e2f23f2ff816169dccc2450d785f550216acfbdd239f2d8a0427214bc0854a0a929de422cd8b7769290b9fc43789459293d4240729514a13f5a291efa3842a014b9aa42ca94a71a22a35e200445ae07194ec25abe42645a554d124b5e1bd5f42caf3fe65bc48d1c87db9719bb710d8e419c52506c5893801f750081988add448c981321215210708858acc95480dcaa18f8722496692a181776aa9cd42700bfb1213a88db20efb1f5f87f57e33983883607f82fdd06a879fb8248ce3b03fd8329c2f01d6653c9cfaf3d6ca90d778bdbe2244f01fdcec99b87bdc605b4c129188bf2617a93e44a693cdac0a57330157cb4eaa440804d422391b332c084ccfa8cc24e12bde19f016a46569c5fc96004dd5d805168406a269c6e0865aad8c81ed667eb5708d7b7997c91931322b01faa803721942993503530e1348d4a35c984c2d92e30d3284e8c4f014d69016547ab8050790602bef92ee11bb66170908bffe961b82047b9cee80fb8998f1127f8f18ec2bac5cf137c450af1ed22b6d60050723123f9a0d6e185465cde668ad020b8186a50c8badd1b2f51aa824360cbcf66e7603f53cb741b62e36e7b57cea33c868dc3c973db5449eabe5d25895214abab41df4e8a527a116d2103c331ee47326e06fe6526ca13e62f7261b49197544534a149ddbba5aa5c5cfc4c21529f70ecccf8d768bcbb3cf109105f227b80c96cdbdffc5857a42d3c282eaae71293bc85bef15eba36ce30b7e6463151207273a8443cf58c0ec162fb01a49441b87a872b502d76a46cc83919315709495f76eab6863b5b77a032cfad9c23077044484640755bb6d9481a303e3222091b1909140e3844418de64ca830ecf6548077a298c60912207816360dc156604e9b1cdcd986cc603faef9acc5d73fb448daa24cf3df107d07ef335c38c4f20134de5558f056386aa54fb12cd3de62fbedb9c17336c6ea0e20da8336e79fe9e11895e98a31fb27dcc9a7bff205a0773605837a6b99b2bdba6ea0d36284065e19c4c578bc5883a7f7ba8cb4ec419b4dc64301835403d74791616039a508a6278a442e528077be7ece30d7dc1a6a3f362e3a3eaa55d4d77fe15b8f881cecd03f2a7d158481363e12e35dc0ceb71f8763c3fe31f99dce7e151c7e2dae4a6c7b86a3e875509d3aaa6d518748caa611c565e8771d58729f5fda8d334853e69d6d5aa766f5ffe059cca87ee0c0a0000
93	\\x1f8b08000000000000ff9d56db6e2b370c7cef67e8990fa2eef2af1841b159af13e3387661c7392882fc7b67a8e6e2b46983031bc6ae572267381c6a9fddf6787a981edd4ac59d2efbe5ec56cfee8ffdf4e772c26512f7349d76d3010bdcbc9fcee7ddecc43d4ea7bb057f95226eb34c7bacd41771b7c7475cad9fdd617a58b001f758fc8448bbe3c1adbab8e3cfc37272abc365bf17777fbc9cb16c8bfdcb8b7cb54bdb2f6d2bbf96ec3f31de88bbc3b6c1f1bc4c8fbbc31daebda80489376fb5e05394e8d14ab8ee5e5210c58a8625f7d361c37fd75d5405f94292540595ac2ab54bcba25e6f64ad088beb26113b8bc42ab94bf552a334045ac724d94b0e9271d1a444294d6a96aed23b9f8b260945929712a454695e5a9256a4f51b0079383e199335b237db0f0640552d902642502644c0500c90120272258fdb32302174c01d580024a094caa59da83bd8702588910672332838821780360635ba2432409d8e3f7f9fef8fbbd9a0a99808f6e351e2805f7ec20da538cfc7932d8bd2f167040cb79d2e7beb415ee3e9fd0779a8fabb68f69ff8af444399c81e5cf5a3682ac554816cd9c408522bcb3a34cb128c4c2e5240378015cba71e183cc987b7a2a9e98d45557a925e5e45c3ad0494af4b82ae4ae13abeed4a324a814c5497512d7f62e4ceea031133224b67a30023c0206164866ae8aa0ea1c002282b330dd93201052e044da207368a6d6d857d7c4086d036fe53b077b9de7fd4a443378a5ecb06faa24896bed0ed93602697e85782a90f6c78747bac578a45365f783348341f44ab3bd9809fc989ee8a2c7c32375510cec3449e8d10503d446e66b66a9af3718a92a0416349618d321a22d1c7fdda64c89bb8df542eec5804aebc81ba6ab3a0524a400cd65395ae0278a082470a7d041200983908287a35acf89a8f3c610363a2e46a0c003ad933a4cba85efa17c5fc67b9e228337d762d57126bedf83db54690f0e54ca40a355aa7bd6b65e32ea9f1b2fee538a3756821ab8734b20a8369ff5b0d4e35538343879689d6f0f5d5a07d288df99432f5a252f044e6d045bdcda357626586a7eb74d4b231466429010ed9e8284bc8c4cc62821072b5416b77369881c3240011c02530d200275020d2d7b9cafe0a8067b76864344b69df56cb66e3277359dbc3c2df93eb7f8eb04a5f29397c940bc5172de69e618ccc81c9419186758c57a82c3b4f286f13318fa964520e9d59151b855840a5790ee1b854b30226146c43a335567a8cbaeb6108af3606d230661852300eb300cc986f210c03153b0d030b0dac40a5762caf31e780120812b3834ca87632f31978810760566f5da606729c66f4557b85f4bd61a8f6f9a417ba45a2dab1fbaed7b3bd9eaca2b81fbbc3866f60a709ea0d91dccae345ec72c25b4b7ab9521637f3fd32ff385f1eb0a7e7e8fd6deab59754e7a58749abd7e8b7decfdbbed9e4bc34bfcd7e9e535936354d9bdb4d5f726c7d6ebdced5bdfcf617f75517d2250a0000
95	\\x1f8b08000000000000ff9d96dd6ee3460c85effb1873cd0bcd707ef32a865128b21c1beb58857fb22882bc7bcfa1ec8dd71bb7c52286ad9134e4213f929377b79e0eaffdc93d797187f36e3cbaa777f7d7aeff7b3ce0328a7beb0fdb7e8f17dcb0eb8fc7ede0c49dfac3cb885b398b5b8dfd0e6ffa0f71cfd309578b77b7ef5f476cc01a2fbfc1d276dabba7226efabe1f0fee697fdeedc46da6f311afadb17ffc9047bbda6fed0add6f6df3ffba6d29ee05dbe6188f637fdaee5f70dd899720bafc910b3e458a4e96c2853669457cd749ab7867d3ef57bcbd08515425564941924a8a528bb4282d496b4b59604f90504583c420d94bc6779192a4c2cec2abf828b193582425018a12a5c05780af8817f09ef82c01e260278966895912d4767e0921afd3db78150207717e200b88823358f519ab6802e02072954c11ecc326974a8d50121257f04f4da9c302b1d44a5581361116d443a0d20a224414d0ca5dad312aa8ae147598beff396ca6ed60d23a51cb2d336c3cec2bd8cf92388ec374b0377d92c41060deadfbf3ce0a91d778bcb96144f49fe4ec9e748fc8011b0246265aba05572da7908d18540a028d8cd512af24932464516cc6a74a55a9c0a2d2b255c0228a2fa2c84532fa863e65a94801b3a306ab4a44ce3a29f82073786c6571cb0ddee8a266d6de020ae0b88699052451030d6105a51002ccac8b6ad200999898771350b84250900a518574111c544359a12cc48900a0bcd23e32d02a839835dd63fb84a55766979bfe0b7888d733a7e501bc3b6ac64cfc236a8814490b9736b8e937dc8cd6500627866bdb78a90c1e95eb1b65a86725254fc0b958e29900cf7023b0eb15a927f316e7760d8535c1664415366bc66c1d5dbf6ab8cc900b710473a571ce3224c11fbdd808303170682d65cd64be0bf7551307c55c21269617eb92883bf621c5913e824560d039f7f7dceb8d5a1fa2534bf17dcb7d810e1305fa6df8fd0f72c64dc2237298bec108949f06a50d99cb0c2b36f1822519746c1036728d36199172f6a35ae2fdcc4d3b6bb6cae9c77ef356ee78d85dc0a1311a0b3b601aabe53eb3825014b7d048ac098cf93227114e612258c7cf530229e52a574a81ab68e6ad7ba120e7990504c2bbf59b55129459fd2130a886489bac1df543ab95082b90aabfe8b55f3aedf606ffc25dafd9346d0f07e51db1ff38dbaaf51a4e8ce26f89798e225f0d54b1a34b39c5d849de265093f9f8224f4ca26ae0382ae768e7e14864ddf5c8f31c6d2d5d7891964dc8cbf169c70ba7ef4ff391e6357e4e65388171a617dae00e3e42bd7484ce2397a9b702629991a5a73a68c8dc8630a01b7292cdc7c010a02cd248e5790b8d561eac3d1ee429fe4a4c6f07e1e70f59f93b5697c2f40f5961316cc6e1dbf1fcca7fd05629e7752dabf63c84d486b61ad65ae330d4a0d93f87751b35c69a52e8873ce85a7dd53cd4b48e31a4b07a761f7ffc03c5119a91100a0000
97	\\x1f8b08000000000000ff9d96db6e1a4b1045dff319fd5c0f7dbff02b081d0d3018140c4703388a2cff7bf6ae1962208793289285a7a72fb5ab5655f5bc9bcd7178edce66e6c40c977d7f32b377f3efbefbde0f788c62deba61d71db0c0acf6dde9b45b1931e76e78e9f12a6731ebbedb63a5fb10b33c9ef1347f3787eeb5c7068cb1f80d27ed8e07332b628edf0efd606687cb7e2f667bbc9cb06c83fdfd873cdb95ff6a976b7fb7cdfedfb68598176c1b7d3cf5dd797778c1b315275ec2e2672c388b109d3584739fc525a9ba60db1dd67c378f0253be8a6f12b36427a5486952add4b690b973e2b0234ac06b6cf652f19ba5c196b55ce0c5c3a695e8255649497295dca460a5c37c12570441084e42936c257b69d85fa5b50584bc1edffaab902a8e933cd5d20e0e6e15233f2ab092386814026bd96304cd9018f53499433eb44143a06978029990133807a7a098d23275c341bae4218fa3a6aec15915351cbffdb3da1e772b95a600f4c78fffac7cbed29f20764128a7d571d02df02304ea873366d35df69a8f7cc6fcf6061533e013a0bec3594f00c28502588875bc473886374a6c9232239c478258360f1aac04b08e812b1960197e06c359c6d00b080571999a234e2f0c5a9950240638308812319d18a58a783b69fe0e2025249e424a90c18480099280340a8073c4d9280539a058a2e284f918c8215220ac471e1229159a3491983795da6a1df1d10110d639b245224e92eef1d92b2f3ef82bc3c0e0df21b34c53fca527c81e582929714f59394985ac72b965851cf7a05c18511443a9e434d683b34183430845126a09a91a499c28d24dbd25992a4291a4a044b126282e9479f02c02302851eb95e5a1b06f79414ad28a9bb2c0694471b85659d104863c8e828a21458ea0bbd176617a156502193e8f58a0948a1474a67a32a48136e614a48d151ee85d0b531f7864161e6bcc3dbee0cf03c2cc4c4e2ce23f42a800c53f438856124111657547b0b0572238533da1d2e06ef9ec888d127c544c994d2669181a03adc5a0f8155d46b71c2159f61f05e8d9a1b591264d11f4b43c128ef7f82c316023630b2d308a13ebd821611ea76ab541209420cecaae12148d26cec10be8831c6d894ea54247d6ee99a89a3d5b0bb3d001e8d55b417d45b94f9a1ed9fd07a82bc369f2a1f6b4f41014fb67dc7e73cfa18964e441d4cbe3135cd29b2cb04931b2f1a6f88a6243bbf681d70cca87701aef42c5c6e8686e15b6b414f49ab37a21d6b103f9a90307ed7bc95ed172f73db7c4e38180342008868aae511a456df8b16d7b6da07a954170a3ddc07590ee5542f16301eabd86955305666da9c98e15080720326a0532c4ecdc393fc5e6b449fe72bfb9874ad38b82d1ba25f6ae5f31332fe6ebeeb0e687dad081df88c9ccf04973be0cf8b8891f776c31586dfbd5d7d3e5157becd2dad0e58deb4b596f626869d9f779996c6cebe29bef926d35d59056de2fc33af5be14db85ea319bbbb6361f5f7e001704e6294c0a0000
94	\\x1f8b08000000000000ff9d96dd6e23370c85effb18bae6c588faf7ab1841319e8c13631d7be19f2c8a20efde73a849374e366db108e08cac1179c88fa4fce2b6c7d3d378712b2fee74ddcf67b77a71dff7e35ff3098f51dcf378da8d07bce0a6fd783eef2627ee329e1e667c95b3b8fb79dce34dff2a6e73bce069fde20ee3d38c0358e3e56758da1d0f6ea583b8e38fc37c72abc375bf17f778bc9ef1de1606e657f9ea98afbf752cff9eb3f66fc7eec43de0580ff23c8f97dde101cf8378510977ff2483bbc8d1c572b8d62a7ef052f96fc04b8fe3e19edfaf71467c118da24962961ca55469455abd9375130d12078941929784ed417295e2a529b6b314f138992534894d52911aa5663889d84ee2bdf82041257a8951729316a5715fefa0e2e9f86c81ace1b829ed245a8d74008bde5342318fb083059442013c05ba87504882c7682f566accf08385523284e4868585009dcd76226382d296b94ad2a8f64dd1e9f8e3cfe9f1b89b4c17933a8841e88ffcf47764709e8e277b07f18a47a4b0edb6e3756fe5c7676c3fbe0343de3f71d977327c852b24c61221cedfc2ca066b10f0cc8569420e6a90b684292854441790be409a29490e3d6e7080cca44c596acc29d203146d2989355981017455e31d88ab04235a6f68b5c6a2811b964835b7a89dd08900309dd8ca9b868502f4425da24d26de8452854119289885e33b6544006db55a913104a854e38a90a0173a7f856b81651fc17829ff6e894104ab81ae7e49ec032a0325fe2b54105d22eda51b544825a20d28653546e8bd64e92e4bba51795aac2f94ad81449524050dc47ab40c897a6b2d6521f4a6288469b58ac4e3bf04265e62b19cc79e6b76fa0d2f624db4c60d1cf4f4ac6fcdc1f6e956894ca927b04a7aef511aca2676b8d15a17ce4809142019070a8d9a78a8b43a20bb665dcc86f6941aac963e43f39d967f476eb0e6607bdc70cbe48650beeab40fdc8c1ad87fd562e82d0983b47083ad4807a38d1db0906b46ceb295981f243b2bcbb2805a23d9ba14ab0d43d4367bc8461e89696f324b1afb46a341ab6f331567cb6768857099ed4e4dcd330d7161c06138d9aa514ea1494edd406570ad0b348884969c3b7ae8b506e7caa46b5d606746a114c355e3651139763f21fb044cadd57e311c11292a5af2ff23f61f771832526cf8977a83cc721e6de2a7de288533b1a6a591a20d4cb5c1a81c4055fb1d34bc41f144c2ac146b57bbc2081dd5c1fa251c569ecf2c8e50ac92d1333677df33d3de1eb0c71446351f761dd28bdd7c6c6ffae4f5a4f4e6731fa21c8cbc84e9af58d3e39366101394b7d4e726c2432850567def3a8ece6a55bc669311fb22ebe370d49b160b361a036fa6f7c4063a2ba6e327b217fb89b20ae2beed0ef7fc19761a01b073722bfca6ba5c4ff8e5125f6fe062313dced3b7f3f50967b4dc4f1b3fd621c4b1ce69dbfc14a64d69dba16c9bb636e756a39fc64d4d5937719c7c984adcccdbb4dd44ad5bf7fac7df588c79692a0a0000
\.


--
-- Data for Name: reports; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.reports (match_id, "position", owner_id, data) FROM stdin;
3	0	3	\\x789c5d8a410ac3201045af22b32e6170324cd3ab941282da10100d5157a577cf986576ffbdf77fe0f63697e072f2055e0607c4892c93c8c340a9cb516f95478b42578d61bf55b53eb8ad6c3975c35d1c69d553f0ca40282cf649422c9380d6efd262eddff74729e6f59aff13523b2b60
4	0	7	\\x789c5d8b410a83301045af22b31619e34c305e454a91248a10123171557af74e8a9b7656ffbfffe605f6b89ed9db145d86a9c10e7b1c905953db402ecb597e57d46a50bdd1e6beb16ac11f7f9a50e7ed9ef7142b212de08c9b48de49074554bf158f861909645e972b942acf0f69216ddff8fe00d5f12d95
5	0	7	\\x789c5d8c5d0a83301084af12f25ccad61a8dbd400f51a584fc582126921f2888776fb6e88bfbb0cccc7e3b2b954b7e472dbd53913e085c0178dbde3ae0b04f7521342611d20963fc5e5535eb8e41cceae58495546939c5c93b4c6a5682e0c60269553ce55073e04dd57260d0d0723522db84ec6b28cefa11e54a47316bacfc170abbcb94833ba4fe266c7c863e0318895b194d4cf033499f22a61013c18fded16dd87ea9b0483a
6	0	2	\\x789c5d8ac10ac32010447f25ec3994d5ae1af32ba194a02604444334a7d27fef5a7a69e63433efbdc0ede7b30497932f307678433190b14213fe72ef3b28753eeabf86968432488dc6b05f28bf3eb8ad6c39b54735ed482b4bc1f3068986342a29f5605123305ee633d6264f0f5e31afdffafe00a29c2d3d
12	0	3	\\x789c5d8ac10a833010447f45f65c64376a96f4574a114952114222269ea4ffee2a5e744e336fde06765efbec6d8a2ec3bbc21a89115bddd2ab825c86a5dc5fd44a754884574e2df8f9a10975de4e794af120dc0958e2289277b2411b6ed890c18651819cbf610de5503f5f59218d67fdef5a8c2cc6
11	0	3	\\x789cab564a2e288d2f4e4dcecf4b2956b25230d033303437333336d351502a2e492c2a41953330353537303636b7840190b29cd402346540d194d4e4cce2ccfc3c9088b92950a0282f1da8283505c8573232001a63666c6e6a6e626c6868a804944e4b2ccd2901298e8e05f272f2d3c1cc5a0093a72d1e
14	0	7	\\x789c5dcad10ac2300c05d05f19791649d325157f4544465bc7a0b463ed9ec47f37157dd03ce5de7b1ee0d7fd56a32f3954380f784463d9e27832f8393a0c50dbb4b55f86828e1d8f5f663a4b71fd63da86e897ba94dc1b715a6c79561483662074242c640d392b0c3adfa73db58e2f574da9cceff7f902ea382ee6
13	0	7	\\x789c5dca410ac3201005d0ab8459973289a3d65e259410d486806888ba0abd7bc6d22eda59cdffff1d60b73a656f537419ee1d5e714054920ce1e7c4a5835ce6bdfc32d4d4a350c397f58d05bffd316e9db76b5e536c8d6ec51e1746de710623a524524ae89b1606787dce359466c707a79096f7fb3a01bec52ec3
13	1	3	\\x789c5d8ac10a833010447f45f65ccaaec962ecaf142992a42284444c3c89ffde8dd8433ba799376f07bb6cafec6d8a2ec3a3c13b52d7b684dae015756b2097712dbf1a322badd8f4df542df8e54f13eabc9df39c6225a682354e2279271bfa4e21312113a30639dfe3164a559f83ac90a6b31e1fae422ec1
16	0	7	\\x789cad514d6fe32014fc2b234ead1459106c63e7befdb8b6abbdacab8a629ca0128800b75d75f3df17dca855ab1e9703e2cdcc9b79e2bd127598efa356de8d916c402bcaba7a2dd61da7a7c3572031c990bec868ddf75dbdb0561fbeb0191db532d1785790466420b86d16e931d784355c50d6b48c33d10a4e323dc9d9a622fefd4a1e8d5b642ac8b82be456ee7506eac557da12929f690eee841e7c3429a795ae5b2d1358852be9c69cdda3a56819da0e3d472f2adcf8e7b8c11a2d047afc05ef510bd43d1a9eabae4127d01582adc16bd4bc224b7092a644936b07b5f33eea7b25c3b819dccf20957e90ea11677b1f138256da2528692dac8ce93c6b800b633506f2e05375f833644b6b9cce192b984f86450b0469a2c62f6967fd23041fce06628bb7f2b34b03391fdc07b7c1075546fdb40bcafa96b6f4fdf0b233393e1955be945c9817a49d862e46c83f578a32f4db7871e79f5d458e77b9c9faeddb7e4eeba0dfae6379ea9754cc2fc330533aa9728f93c614fc7e09984cc809a56370e4b8c2bb67f3bf3cef8eff009f34d7a1
16	1	7	\\x789c5d8ac10ac32010447f25ecb99455d635f6574a09416d088886684ea5ffde35f4d2ce69e6cd7b81df8ea9465f72a8701bf08a0a0d5a8dee32406df3de7e5f2465ed480ebf515d4b71fbd38486e8d7ba96dc096b017b5e448a4136a8d19061b64cacad2390fb391fa975f9fe9095ca72d6f707ba322d4b
15	0	7	\\x789cad51c16edc2014fc9511a7448a2c83bd36de7bd3f6da56bdd4514430de45616105b84995eebf97e76c1b6dd56339d8f066deccd3bc17a68fcb7d323af829b12deaaa16f5a6690417f5f9881bb09455cc97b45af6bc95a21d7e1fa23973fc8b56aa93d136d9e0a9d2b5a510fdae90cc54de8c733ef445a46b05dfb4921578568bcb44fef6c21ead5f693aaab42770a70ea614da5557393229d7bc447fae1e43b2b9b851d767a33278850fca4f05edd073f41203c7d060e82b7c0a4fa90003fa1a3f21050659fe5c42b4681a74027d4f00871c2ab67a6665c9957df4d0fb1092b9d72a4edbd17f894a9b07a51f71750829231a6d7c8656cec1a994af0b07b8b5ce60640f2157c71f639174d61bf012b2bd10242e10954d065f955bccbb1843bc1a99236d1d169f47763dfa376c8b378846bddc9668375d2369496afa6e3565c86eed33f2dec0503b4a54f4a0515f874afbf0e42b76ba2b4d2eec5e1772cebffe67feebd53c67127f1fc7a5ae674ddf6936986338ac06b38dc5813a46cf4e37f8a3b9f95f9a77a75f3a20d6f6
15	3	3	\\x789cab564a2e288d2f4e4dcecf4b2956b25230d0333034373036373136d251502a2e492c2a419535303530b6b434313580015390ba9cd402347540d194d4e4cce2ccfc3c9088b93950a0282f1da8283505c857323334b730b234b6343104daa504944c4b2ccd2901298d8e05f272f2d3c1cc5a0089d82d13
18	0	2	\\x789c5d8ac10a833010447f45f62c65936c8cf157a41449a2082111134fa5ffde557aa9739a79f3dee0b6e35582cbc917181a7ca054a4d176a26da0d469afff2f5a22a1a9c75f2e2d86eda631f5c1ad65cde9244633d8d3c252f0bca14352d66841bd544602bff374c47abae39357cccb553f5f8f762d0d
18	1	7	\\x789cad51cb6e1c2110fc9512275b5a8d8679308f7b9ce49a44b9642c0b33cc2e320b2b606247cefe7b9af5dad646398603d0d5d555adee67a60eeb5dd4cabb39b2116551564dd50f4d550fe7d36dc06292215dd278577583689b575a9f69561ffea2113a6b65a2f12e23a22120b82d91f44c311b78cbdbaee6429062c328bbc8d5a6ccfdf1cc1e8c3bb154907197935bb9d70434275969b3077dd31adc193df8681299e5aaaf5a2654053e49378fa87b341d4405d1a31fc0cbb2c017ff1847741d45357e43507ea09773f01e6d0351a31304b42d048768d1b7053b792769b23bfbeca076de477da76498c7c97d0b52e97ba91e70b5f7312168a55d8292d6c2ca98ae8903dc18ab31b17b9f8ac3af8924ad711abcdac05c08662e10a4891adfa55df587107cb89a98cddacaaf2e4dec7a72efb911efa9dceac53668c6434b932e5f4fde9a9c7f1a95a7ca6ecc13d24e436721d0f072909b7e692feefca32bd8f1968aacdfbeace8bc91f29f1b397df553cae21fc3b496e5a2f23d2f1a4bf0fb93c1620239e48ac9b1e3066f9aedffd2bc3dfe01bfc9da5f
18	3	7	\\x789c5d8a410a83301045af22b32e65268e69a757112992a42284444c5c95dedd4977edeebff7fe1bdc763c4b7039f9028f0eaf4874e7817b7be9a0d479afbf1507834cd2b71ac3f657d5fae0d6b2e6d48c15157b5af414bc32186636374b6458040534bfe623d6761e27a59897effc9c78802b89
19	0	2	\\x789c5d8a4b0a84301044af22bd1ea4cddfb98a0c832451849088892bf1eed319dc682f8aaef7ea00bbeedfec6d8a2ec3bbc11639e328b590789d783590cbb895fb0c8d504a755506bf3e2451e7ed9297142bd192c016671a79471d18d71deabea6416680f434eea1d4f1f0a116d2fc7fcf1f7a332d08
19	2	3	\\x789c5dcad10ac2300c05d05f19791649d7345a7f650c196d1d83d28eb57b12ff7da988a079cabdf73cc1adfbbd0497932f70ebf08cca284d8417fc5c7feaa0d469abbf0c0d21b1fe32d5580ceb1f93d607b79425a7d6b095624bb3a0e025436f595f890db3b28420eb63da636d761825c53cbfdfd701be432ebf
21	0	2	\\x789cab564a2e288d2f4e4dcecf4b2956b25230d0333034353631353635338002431d05a5e292c4a212546506161606461606069630005296935a80a60c289a929a9c599c999f071231050914e5a50315a5a600f94a2666e6264666e640c38084a91250362db134a704a4363a16c8cbc94f07336b01deaa2f11
23	0	2	\\x789cab564a2e288d2f4e4dcecf4b2956b25230d033303433b6b4303434378002131d05a5e292c4a2125465061616a6c6264646306586206539a90568ca80a229a9c999c599f9792011539040515e3a50516a0a90af64696a0934c5dcd8c0d0c8dcc04809289b96589a5302521b1d0be4e5e4a78399b500c31a2eb6
24	0	3	\\x789c5d4d4b0ac23010bd4ac85a6452ad69bc8087b045423eb59026251f104aef6e46eaa6b318de6fdeac542de5958c0a5e277a277006e85a606dc7611f7622346519f321d60a60bce1e83ab31cdcaa6aa3a634058fcab5a942f4630d195d396d18bb71c1eb2fd1884b47ab6d657119c3cfa1321746842b1de56cb0f3d728dd0e7389fe0fcd2763e523f605c02adcda1a626398497e5730c594095ef49e6ec3f605d36f4670
25	0	4	\\x789c5d8ac10ac32010447f25ecb9948dbb8ae9af941282da10100dd19c42ff3d6b692f99d3cc9b77805bf7b10497932ff0e8f08e3890d69635fea26e1d943a6df5a231b2b13d0dff342d86f5a209f5c12d65c9a911b602b6348b14bc6c6065c9f4c49a141b0679dfd31e6b739f2f5931cfdffa3901e1a82f09
20	0	7	\\x789c5d8a410a84301004bf22735e248e1347f72b8b88245184908889a7c5bf3b7a53fad25dd57f30eb3e246762b009be852a5545c44c6df72920e571cb4fab881075755befd697156a9d59d212c3451a16b085594ececa06d458b3562dd71244103d8dbbcfd7f9d7cbf271beeb71027f4e2b95
20	1	2	\\x789c5d8a410e83201045af6266dd3403581c7b15638c016a4c08188195f1ee8e74d5ce6afe7bef00b395293913834df06ef0894a4822257afc9e783490f2bce7df0a49cb4e56e9ddf627995a67d6b4c67093ae67b0878523677983222d9024b6a85ea481ed672e3edfed30f2f271a9ef79012f4f2ca6
26	0	2	\\x789c5d8ac10a842014457f25de7a08f599dafcca10116a118846da6ae8df7bb6abdd3de7dc3fd8ed18b3b729ba0cdf86b50c512be4467d1ac865dacbb33283a88490b506bfbd2a59e7ed9ad714ab3182c41e173a79470cbce3d86bd9496d044a0d94e7e908a59e7f035148cb3dcf0b7c812b93
27	0	3	\\x789cad515d6fdc2010fc2b2b9e1229b2c01f98f37b92f6b5adfa524711c1f80e858313e026557affbdbbce35e9557dac252376667666c5be307358eeb335314c990dc02b5e7742f6eda6df9c3e79052c179dcab94c70291bb111bf658a64de1efe92213a59e3b28b8110592390c2164576c29a09257a59f3b6e7b26e9a9a213debc517127f7b618f2eac329374de11b9d57b8b40bbfa6a4f21782d4b0a27f410b32b98465d9fad2e202af8a0c33440d340aba0aba197b0694170643ec5a73c80821a51018ac34fe87a3c54833cfd2d164d0f8d82b685be03252bb66617ed289d7d0c607631667b6f749a86317c49dad8076d1ee1621f7381648d0d058cf61ebccee512350037ce5b18d9432cd5e1c78896de050b029fc79d1992162069972d7cd57eb1d729c57431324fde262ea18cec720cefdc00ef148d7ab60ede4aa914577f6e4d4fdf9da1476537ee19cace82251fc0b7a382667e9d2eefe253a8d8f10e9b7cdcbe6ee8b410fecf85ac57fb5cc8fc368d0be7b3a1739a2dcc29eed780d9254ca08e31b0e315bc7976ffcbf3eef80b9579da8c
27	3	2	\\x789c5d8a410e83201045af62666d9a414018af629ac6003526048ce0ca78f70eddb5bbffdefb17b8fd7c95e072f205a60e1f28b5b2460db2efa0d4e5a8bf15098dc0915a8d61ffab6c7d705bd9726ac60a16475af9143c3390263242591c072d81e37b39636dd7f9c914f3fa9df7072c1c2b33
28	0	4	\\x789c5d8dcb0a833014447f45ee5a4aa2d3ebe357a4144952114222265995fe7bafee743773cec07cc96ce59d9c89c1261a2bf5509ad10d1d745d51caf39eaf5681d1a03fad77dbcd0ab5ceac698de1200c017b5864e4ac74d2dce2a9a09b96212f24fa33179f8ff1f492e6e372c6df1f7c462b8b
28	1	3	\\x789cad514d6fdc2010fd2b4f9c126965611b6c76ef4d936b5bf5124711c17817858515e02655b2ffbde0ac1a6d946338c030f33e46332f441de6fba8957763241bd08a36bce978d337ebd3112b90986448e7b09a76ac5e8bfe0c66f5e1032c6747ad4c34de954c5712c16d33488ff94f5a263a2eb8a0b46eeb96e4ea24679b0af6f6853c1ab7a0549071578a5bb9d739c11659698b470ed31cdc297bf0d1a46c56583fb54c682a5c4b3766eb067d8b9ea1e71014ebb6c20fff143710a81bb01eafe02db84057e790318826bf2d05abc132b7abc8e29aa429bee4c641edbc8ffa5ec9306e06f72b48a51fa47ac4c5dec784a09576094a5a0b2b63bacc18e0ca588d813cf8541dfe0e59d21aa773072b9833c18205823451e3b7b4b3fe16820f1703b1455bf9d9a5815c0eeebdb6c17ba9b47ab607ca04efca8ee4f8c7a8324372659e91761aba909147553ea5d1b796e2ce3fb98a1cef32c9faeddb424ef3a79fce7f09f5732ae2dfc330533aa9728f93c614fc7e31984cc80e853138725ce1bf26ff2acdbbe33fe2b9d6da
29	2	3	\\x789c6d51c16edc2014fc9511a7448a2cc05e63efbd697b6dab5eea2a22f87917858515e026559a7f2f6c368ab62a9231bc9937f3c43c33735cef1299e0e7c4b6e00d171bc507356cf879b5376029eb982f695cc97e5052bdd144a5393afe432bd5998c4d36f85ae98652887e574834973b9352f49decc7410c920bce0abce8d5e54afef1cc1eac3fd14cd4695fc19d3e50d539e96a574dca31afd19fabc7906c2e6eb5eb2be98cb6c127ede7826ed029a81e83c02821b868f0253ca62d14448fb643abd009fcc1583e212064f977125d8fbe45af300e0d3b19676dab35fbec61f62124ba333acedbc97f8bdad0bd360fb83a849411c990cf30da39389df275e100b7d61126761f7273fc3d1549673d15bb1bd80bc1ca05a2b689f05dbb953ec418e2d5c45cd53661f57962d7937fc7b67887eaa8979149d9b5e328df222b7e4ccfbfaca92fca6eed13f29e405507e5e1eaa5cefc3a5dda8747dfb0979fa5c985dd6b3ce734f87fd3381de92957f18f715a395f4cdde785b0c47038192c361687da31f922fef217316cbf9b
30	0	4	\\x789c5d8ac10ac23010447fa5ec5924d9cd2ed55f119192c452084969d253f1dfdd081e744e336fde017edd1f35fa924385eb60cec63a4216b1a7016a9bb6f6fb1a667122e3e51bee5e8aeb9fa73444bfd4a5e44e58146c79562906dd808e88984764b4e410f47e4e7b6a5dbedd75a5327feaeb0dff9e2dbb
30	1	2	\\x789c5dca410ac2301005d0ab94ac452613676cbc4a295292580a21294dba12efde89e8426735fffff7546eddef25b89c7c51b70ece803d8335f6029f33a74e953a6df59781bd6a20e42fc3c66258ff98b43eb8a52c39b586498a2dcd828297ac903521f61a818c2156323fa63dd686875152ccf3fb7d1df18d2eec
31	1	4	\\x789c5d8a410ac3201444af12feba946f9351ec554a09416d0888866856a177cfb7d0453bab9937ef20b7ee63092e275fe8def19595326c8cbd7454eab4d5df933140d91ef69ba6c5b0fe69427d704b59726a045ac096669182974d00fa1b58eb01d6909caf698fb5a98fa7ac98e74f7d9f62cc2cfc
31	2	2	\\x789c5d8ac10a833010447f45f65c64b3c658fb2b22459234044222269e4affdd4df1a2739a79f3bea0d7fd9dad4ed1647835d822614fb293ead1402ecb56ae2f0e4f1a144b6744d5825d6f1a5363b5cf3ec54a1431d8a263c91ade20448724471c85c45e21f0fd59f650aa3ccdbc4272fffa3b00b3492d22
33	0	2	\\x789c5dca410ac2301005d0ab94598b4c324e9378151129492c859094265d89777722bad059cdffff3dc0affbad465f72a8701ef0889a0c9325c2cfe9c300b54d5bfb65e88c314aab2f539da5b8fe316943f44b5d4aeecdc8526c791614836470962d1b7d1a49396490f53eeda9757bb94a4a657ebfcf17c57b2ecc
33	3	3	\\x789c6d51cb4ee43010fc95964f20a1c8ce8b64ee3bbb5c0171210819a73363e1b147b6c343c0bfd31d4682419b836377555795badf84d9cff7094df063122b9085545559f6522979f8ca331029eb988f69b2557d23ab965187fb5f2855473436d9e0b9d2b048f41b22e1486f5156755f9178d7d4b2939d2078d2b3cb4cbe7d138fd62f341375da32b8d13ba442bde86ac72674cd73f487ea3e249bc98dbbae5067a80bf8a7fdb882aa854641aba0aba06b4049422ec373a2543df41d1514bc5342e8cfe9aff8a824d43574752116bfac2d3b8a0b0f661b42c27ba3e3b81afc75d4061fb47984935d4819221af4198c760e9c4ef99438006beb1006f11072b17f1d48d2598fa06824f64890b90051db8470a3dd8c7f620cf164108eb54d987d1ec4e9e0bfb1157c431cf578416579deb434dd1f7bd4e393353c48b1b62f90b708c83a40f3e20767fe4a97b6e1d917e2e38e9a5cd87c6de5b004f9df252c577cc92cfe370eb39493e1739c10a618768bc164233970c7e049fce31394b3bc41
32	0	2	\\x789c5d8a410ac3201045af12665dcac4894eed554228416d0888866856a577cf58ba696735ffbdf702b71d8f125c4ebec0bdc32b12126b7523fc1e5d3a2875deeb6f86d62ac3a49a8d61fbb3427d706b59736ac40c02f6b44814bc6ce889d0f45a33f36015887dce47acad1d2759312f9ff77d0276bc2d10
34	1	2	\\x789c5d8acd0a833010845f45f65c64b3f9d1f455a41449a2082111134fa5efde4df1d2ce69e69bef056e3f9f25b89c7c817b873d4a34a31c51df3a28753eeaef8b96b49442e0156a5a0cfb9fc6d407b7952da7468c6270a495a5e07903a94169324291251416f85ee633d6264f0f5e31afdffafe00b6802d31
36	3	3	\\x789c6d51c16edc2010fd95274e8914596063afed7bd3f6da56bdd45544f07817858515e026559a7f2f385b451b95030c336fde1b78cf4c9fd6bb48dabb39b211bce2a2695a2e84e0e7256ec06252215dc2782b05effbfe0266e9f40e96b33369138d772523879c086e9f4134e73babe56e2786be170def5ac9727551ab4d05fbe3993d18b7a17450f1508a7b75a442b3d12a5b347298d6e0ced9938f2665b1d2f5955482acf049b97944cbd10de86b0c0d860ef97d15bef8c738a2ebf007750dd9e653366807743c875d83aec74e629015db14933245937d76d007ef23dd6915e67172df82d274aff403ae8e3e2604d2e412b4b21656c5749d31c0adb18489ddfb549d7e4f99d21a4710f50dcc0561c102419948f8aeec4a1f42f0e16a62b6706bbfba34b1ebc9bdd546bc95caa89756d575274533fcb32aeb3135ff32ba7c25bb354f480702151ee41f2b9732f3eb74f1e01f5dc55e7ee626ebf7afbe9c6de0ffb5610be92915f28f615a395f74d9e785b0047fdc041613b242e9985c267ff90bc916be32
44	1	4	\\x789c5d8acd0a842014465f25ee7a886bf9d7bc4a44889a04a291b61ae6ddbbb69bd97de79cef03f6b8d6e26d4eaec0bbc31e19c74931d4af0e4a3567fdad28111517a2d5e88fbf4ad679bb973da766042771a64027ef88414ba6a51af838a0560ca86ee68ab57de78528e6f0ccef0d4ed82b53
46	1	4	\\x789c5d8a410ac3300c04bf12742ec54d2461f52ba58460bb2160ec103ba7d0bf472ef4d0eab06867e700b7ee63092e275fe0de99abb90dc2c23c5c3a2875daeaef6ac822a218f95ed36258ff34a53eb8a52c39354256c196669582d70e3d0b2231115b8d1e747e4d7bac4d7e3cb5c53c7fdef709e2c12dab
46	2	2	\\x789c5d8d410a80201045af12b38e304dadae1211a2268168a4ada2bb37459b9ad5fcf7fe3007e8759f92d53198047d412a4205978da83979879505a4acb6fcad918e492a9bc77abbfe2c5263f59296186e2224822d382c598319f0b2c64fade02d63b403d4b3da7dbecbc388c947f7ace705a46b2d4b
46	3	3	\\x789c6d51c16edc2010fd95274e891459d818dbeb7bd3f6da56bdd4554430de45616105b84995e6dfcb38db465b95030c6fdebc379a7966fab4de25a3839f131bc12b5e8b5e364234fc7cc40d58ca2ae64b1a9762574b29fed06aa23973fa8756d0d9689b6cf0844802a2df179299cb9fc96e105dd78861d777a26525bba8d565e27e7b660fd66f2c1d553a5072af8ea600ed26ab1c799430afd19fd15348361733aafa6c54465be183f2f3083140b6e85a0c0d860e3b59e153784c239a01a243cbd173fc42dfa31fcadb703402bd2c61dd43b410b2629b6d56968cd9470f7d0821993bade23c4efe4b54dadc2bfd80ab634819d168e333b4720e4ea57c5d38c0ad750613bb0fb93afd9c8aa4b3dea06e6e602f04890b446593c157e556f32ec610af26e6485b87d5e7895d4ffe2d37e22d45ad5eeeab91752de4dfb5d6342d35ffb09a06ca6eed13f2c1c09010cadce8434dbfb6970ee1d157ece57b297261ffba9df332f87f97b185e62993f8fb38ad9c2f9aee79315862386e068b8dc5812a265fc45f7e0342a7bf46
47	1	2	\\x789c5d8ac10ac32010447f25ecb9948dd9acda5f09a504b521201aa23995fe7bd7924b3ba79937ef056e3b1e25b89c7c815b8757544c5aa1edf1cc70e9a0d479afbf1a9a518f867a7bc6342d86ed4f13ea835bcb9a5323cc02f6b48814bc6c50642c110eda1a642690fb391fb13679bacb8a79f9d6f707118b2f50
49	1	2	\\x789cab564a2e288d2f4e4dcecf4b2956b25230d033303231b634b2b030b484020b1d05a5e292c4a2125465860696a666a6269670005296935a80a60c289a929a9c599c999f07123133050a14e5a50315a5a600f94a46e6664606662626c626206bcd9480d26989a5392520c5d1b1405e4e7e3a98590b003de12f98
50	2	4	\\x789c5d8a410a84300c45af2259cb901aa3d4ab880cd256114a2bb6aec4bb4f3acc660c7f91fffebbc0ece73b3913834d3054f84285a43493ae2b48793ef2ff8a9d849b167fa78ae6ddfed0845a67b6b4c55008938023ac22392b1d083b526dafb92122065997f9f4b9b8e324cdc7f5fbde1f88d92cf7
51	0	4	\\x789c5d8ac10a833010447f45f65cca26d9d5d85f112992a42284444c3c95febb6be9c5ce69e6cd7b835bf767092e275fe0d1e01d95ea885a6cf117756ba0d469ab570d89ad367cd56258ff34a13eb8a52c399d8459c096669182970d1a8dedd968b2dce99e40eed7b4c77acac3282be6f95b3f07ecbb2ef3
51	1	2	\\x789c5dccc10ac2300c06e05719398bc436a9adaf3244465bc7a0b463ed4ee2bb9b8a1e34a7fc7f3ef200bfeeb71a7dc9a1c265c0232ad2c46c193fa30f03d4366ded97a135c69db5fdb2536729ae7f4cda10fd5297927b6394145b9e05c52019583e6826450e0d3990eb7dda53eb76bc4a4a657eafcf17c9f52ecf
53	0	4	\\x789c5dcad10ac2300c05d05f1979969114d3587f454446db8d4169c7da3d89ff6e2a3e2d4fb9f79e37f8ed78d5e84b0e15ee038e888ed90acb6580daa6bd9d563622161dfe8f3a4b713b316d43f46b5d4bee0d77b6e745510c9ac11192355731247823d0759e8ed4ba7d3c35a5b2fcdecf17946c2d0a
53	3	3	\\x789c6d514d6fdc2014fc2b234e891459f8032fde7bd3f6da56bdc4554430de45616105b84995e4bf97e77c69a370b01ff3e6cd3c310f4c1f97eb6474f053625bf08ad7bc1f865af0d7535f80a5ac623ea571d1b6b2e6f5f07a88e6ccf103ada093d136d9e009110444bf2b2433953babc5a6e965dbcba117a2695869cf6a7199c8570fecd6fa95a6a34a7b6aeed4c114a05b7595239352e625fa17f41892cdc58da67e1a95d155f8a6fc54ba35ba16dd00d141f4189a0a3fc25dda42a2dda0957844d3a013e836a5941da4a0bfc4d0576cf5cbca9223fbeea1f7212473ad559cb6a3ff159536374adfe2ec10524634daf80cad9c8353299f170e70699dc1c86e42ae8effc622e9ac37a89b0bd81341e20251d964f05bb9c57c8931c4b39139d2d661f17964e7a37fef6df1dea2554f936ab8947d2bdf929285a1a6bf56d34bb24b7b8fbc37302484f26074a1a59fd74bfb70e72bf6f4a70cb9b07b8ee52505fe690a6b69ee33897f8de3c2f9ace93bcd06730c87d560b6b138d0c4e88bf8d37fdc94beee
54	1	4	\\x789c5d8ad10a83300c457f45f22c23493bddfc151191b613a1b462eb93f8efa6b2972d7021f79c7b8059f7313913834dd055f84022467aa916bf477505294f5bfe9da166c5d870b1dead7f56a87566494b0c853c5b015b9865e4ac746042d5a8b72e21cd20fa33ed3e97713f48f371bedff30294802d22
54	2	2	\\x789c5d8ac10a833010447f45f65c64936d34e9af141149a2082111134fc57f7753bcb4739a79f33e60b763ccdea6e832bc1a6c51123d0daaeed1402ed35e7e5fd4860895c03ba26ac16f7f1a53e7ed9ad7142be988c11e1796bce30d5292d288460bdd2b2380ef793a42a9f27be015d2f2ade705b8922d3d
55	1	2	\\x789c5d8ac10ac32010447f25ecb99495d5b5f6574a09416d088886684ea1ff9eb5f4d2ce69e6cd3bc0affb58a32f3954b80f784542eb143b7319a0b6696bbfaf42abcd8d357e435d4b71fdd38486e897ba94dc093b015b9e458a413630a1b6e49422b26c40ded7b4a7d6ddc753562af3a7be4f95ad2d19
55	3	3	\\x789c6d51cb6e1b310cfc95814e09102cb8eb7dc9f7a6edb52d7ae91681a2d5da4264c990b44d8a34ff5eca711138a80e02c919ce10e4b3d0c7f52e191dfc9cc4165451ddf60d0dd4d1f9d5371029ab982f69d453cbcc4b9a33c77734aece46db64832f95567221fa1d93ccccb968da0dd148fd3892941b120c2f6a75b9907f3c8b07eb4f341d55da1770a70ea6e89c74952b261ce635fa73f51892cdec56babe1a95d156f8a4fcbc45df63dc60ec210952a22646be84c7c47d1dba1ec3803f901de4c858cdf12031369035e486b3b6473ba26305aac4c93e2b5b06109f3df43e8464eeb48af376f2dfa2d2e65ee9075c1d42ca88461b9fa19573702ae56be600b7d6194ce23ee4eaf87b624967bd41dddcc05e08162e10954d06df955bcd871843bc9a842bda3aac3e4fe27af26fd8166f5019f5f2704dcd8b6e07f9ef75cc50f32fabcb62c5ad7d42de1b982204de5f49cad0afe3a57d78f49578f9c94d2eec5eaf743e0afdf728a7d03ce522fe314e2bd1a2cb3f2f064b0c8793c162233b948ec9b3f8cb5f8c70c154
58	1	4	\\x789c5d8ac10ac23010447fa5ec5964d3649badbf52444a124b2124a5494fe2bfbb1111744e336fde03dc76dc4a7039f902970ecfa89419cd307ec3a70e4a9df7faab21316b46839fa8a6c5b0fd69427d706b59736a841ad8d32252f0b2a1576cd9f6a43531d901e4becf47ac4d9eaeb2625edef5f902211e2f54
58	3	3	\\x789c6d515d6fdc2010fc2b239e1229b2c0c6767cefcdc76b5ae5a5ae2282f11d0a0727c04daa24ffbd8b73557451798065677666b5fbcaf461794846073f25b601afb86878d7b4ed700196b28af914e59da807d14a7e3ca2d09c397ca1517632da261b7cc9b48516fd964866a23f13432bfb468acba117525e328267b5b85cc83f5fd993f52b4d47957605dcaabda1845c75952b2614e625fa63f61092cde456aabe1b95212bdc283f91778f8ea3ebd1b7e83b0cbcc25d784e04a0c780bac61b048768203a0a078141d2db74900d6487b6add86a9b952dc6ecd643ef4248e641ab386d46ff232a6d1e957ec2d93ea48c68b4f1195a3907a7523e270e70659dc1c81e43ae0e7f469274d61b88fa02f644b07081a86c32b8576e31df620cf16c64ae68ebb0f83cb2f3d17f621b7c42a5d5d385d50d0dbbe1c3bfd313434dbfad2e036557f6057967608a10686ee5539afe682fedc2b3afd8fb2f2a7261fbb19de332f87f97b186e62517f1eb382e9ccfbadcd36c30c7b05f0d661bc9a1548c9ec4dfff0274abbe05
59	2	4	\\x789c5d8ac10ac23010447fa5ec5964bb6dd78dbf528a94249642484a939ec47f77237ad039cdbc790fb0db71cbdea6e8325c1b3c634b726121c14fe8d4402ef35e7e35641eb82734df542df8ed4f53eabc5df39a6225032bd8e3a29277ba81fa8e910cb1116e5940effb7c8452e571d215d2f2aecf1713122f4f
59	3	3	\\x789c6d515d6fdc2010fc2b239e1229b230c65ff7de34796dabbed4554430be43e1e004b84995e6bf9775124557751f103b3b3bb3da7d66fab4de25a3839f13db8157bc16b29775338cef710596b28af99cc6bb46f2568c6734674effd00a3a1b6d930d9e10d91720fa7d2199b9e4ac1f78db8aae939d18c68e95eaa2569789fbe3993d58bfb17454e940c5bd3a1a92d96495238ff2cd6bf46fe829249b8b19757d352a4356b8517edea1efd18f18068c2dc60e356f2a7c098fa9545037a807fc81e0100d9a1a8da46c8018d108340d242f4027d1f515dbccb3b264cf6e3df4218464eeb48af36ef2dfa2d2e65ee9075c1c43ca88461b9fa19573702ae5cbc201aead3398d87dc8d5e9f754249df506b5b8823d13242e10954d06df955bcda71843bc9898236d1d569f277639f98fda0e1f251af5fc6a82cbba9582bf07ed4ccdbfaca6b5b26bfb847c30302484b23d4a68e8d7f1d2213cfa8abdfc2c4d2eec5f6ff47612fedf936c5ff39449fc739c56ce174defbc182c311c3783c5c6e2401d932fe22f7f010b1dc0ef
75	1	4	\\x789c5d8ccb0a833010457f45665d64327958fb2b2245925484908889abd27f7752dce8aceebde7305fb0ebfecedea6e832bc1a6c5190d68684c2f3e4a3815ca6ad5c35543d197c8a4a835f6f9457e7ed929714eba2eb932dce2c79c71dc890c44e11f69d324202e3cfb48752e561e416d2fc8fbf039a982d2d
75	2	3	\\x789c6d914f4fdc3010c5bfca934f20a1c8719275b2f7f2e74a2b2e4d858ce3ec5a78ed95ed142ae0bbd713a8d0a2e61079e6f7e63dcbf3c2f471b94f46073f25b605af782d64dd73d15d80a5ac623ea5bc6bdaba913d51678e5f68e94e46db6483a74ebb298de8774564a65233510fa26bfb41d6cdd00d9c153cabc56512ff7c618fd6af321d55da13dca983219fd557390a29c7bc44ffd13d86647349a3a9ef46653415ae959f0a15d8b4d8f490127d8bbeab701b9e52013d068ea1c12b440b31a0a9d10ca5ea213a880d8424242ab6a666652997dd78e87d08c9dc6b15a7ede87f44a5cd83d28f383b8494118d363e432be7e054cae745035c5a6730b28790abe39fb1583aeb0d6a71017b62485a202a9b0cee945bccb718433c1b99236f1d169f47763efa4fb6c527a2ab9eae4970297927877f9f2c0a35fdb69ade935dda67e4bd8121239467a3822efd7ebdb40f4fbe626fbfca900bbbf7e57cec82ff7717ebd13c6732bf8ae3c2f9ace93fcd06730c873560b6b124d0c4e88bf9db5f99ffbc42
79	0	4	\\x789c5d8ac10ac23010447fa5ec5964b3266be2af149192c452084969d293f8ef6e440f3aa79937ef017edd6f35fa924385cb804754440e15a3fbe630406dd3d67e356426678cc54f54d7525cff34a121faa52e2577624e02b63c8b14836c20d6daeab3d5ec34b102b9efd39e5a97c7abac54e6777dbe0017b42f45
79	1	2	\\x789c5d8a410ac3201045af12665dcaf86330f62aa594a03604444334abd0bb770cddb4b39affde3bc8adfbb30497932f74ebf8cad016c000fe1e2e1d953a6df53753ca9a1efd696358ffac501fdc52969c1a310d6c69962878d904cd4a63b47a1cd81890e8d7b4c7dae2fb4356ccf3f9be3f9b102d32
79	3	3	\\x789c6d51d16edc2010fc95114f891459703e6c73ef4dd2d7b6ea4b5d4504e33b140e4e809b5469febd8b932abaa89665b333b3332bf69999d37297ad8961ca6c07de702154bfe95a7905968b4ee59ce5b2979dea3bfeef5975de9e3ee8089dac71d9c55011290848614f223b51cd44b7d970ae06b2539d6c19d1b35e7ca9e21fcfecc185556692ce874aeef5d112b05d7db5af21742c4b0a6fe829665728ad767db5ba60dbe0568789d81e9d40bfc5c0a104946af0253e661a8aea167f2025ba81fe2dc7965e89ed804110d0b7e83b2809d54370deb035bd6857f3d9e700738831db3ba3d3b41bc3b7a48dbdd7e60117c7980b9235361418ed3dbccee59234c0b5f31623bb8fa539fd1ec9d2bb60213657706786550b24edb2c577ed17fb29a5982e46e6abb7894b2823bb1cc33bb7c33b55473d5f9c188454a2ee414fbf9ca9b7c9aedd13cac1c2d676d0a5d5a28efa3a543ec4c7d0b0979fd4e4e3fe75356f9be0ffddc47ab44fa59adfa471e17c36f53bcd16738ac735607689126ac718c8fce52f45a6bd74
80	2	4	\\x789c5d8ac10ac32010447f25ecb9945d5d8df4574a09416d088886684ea5ffde35f4d2ce69e6cd7b81df8ea9465f72a8701bf08a44ceb155e36580dae6bdfdbec8da1213e337d4b514b73f4d68887ead6bc99d182d60cf8b4831c806328ad0a85169c76435c8fd9c8fd4ba7c7fc84a6539ebfb03b6012d29
82	3	3	\\x789c6d515d6fd43010fc2b233fb5128a9cc4392779a7c02b205e08aa5cc7b9b3eab34fb6438b4aff3bdef46875084bfeda9d9d59ed3c317d5a6f93d1c1cf898de015af85ecda4176fcbcda776029ab982f61bc6f6539e45f584330674effc04a7436da261b3c45445f02d1ef0bc8cce5cf6ad1f4a215432f9ba66325b9a8d565827e7f62f7d66f201d553a5072af8e86583656e548a23cf31afd397a0ac9e6a245555f8cca10153e2a3f8f6807ec0424876c205bd4bcaef0393ca4113b8e5d87df18ca6e7a08516ed9430ee81bf43b0c43c536c1ac2c49b24f1efa104232b75ac5799cfcd7a8b4b953fa1e57c79032a2d1c66768e51c9c4af9ba60801beb0c2676177275fa35154a67bd415d06672f08090b446593c137e556f33ec610af26e6885b87d5e7895d4ffe2d37e22d45ad5e1ad5d49dec8657a3b82c0835ffb49a46c96eec23f2c1c01011cac4e8434dbfb4970ee1c157ecf947297261ffe2cbd906fe5f1bb6a779cc44fe214e2be78ba6735e0c96188e9bc0626351a08ac917f2e73faad0be2f
83	2	4	\\x789c5d8ad10a83300c457f45f22c237189d4fd8ac890b613a1b462eb93f8ef4bc75eb63ce59e734eb0dbf1ccdea6e8323c1abc211133de59f07bd43690cbbc97df0c45d888e9ab0d7efbb34a9db76b5e53ac4458c11e178dbcd30d9dc8208cd2130f643a50fd9a8f506a3c4eba425a3eeff5069d462d3d
83	3	2	\\x789c5d8a410a84300c45af22590f436ab56de62a22226d4784d28aad2bf1ee46998d93c527fffdb7835db6217b9ba2cbf0a9f08d826a92d82afc9d7c5590cbb896a786468bda687c68c12f7f1a53e7ed9ce7142fa20c83354e2c79c71d946c846e5a224e43c0eb77dc42b9dcaee716d274bfc709c79c2ed7
85	1	4	\\x789c5d8dcb0a802010457f25661da1f9aa7e2522422d02d1485b45ffde54b4a8bb9a7bee81d9412f5b1fad0ede44683252102a3035236f589e414cc39abe1a91a562ea599d5d7e2b5263f51ce7e02f223882d54f2859831da8aa2ac905a7127f8912701e87cda54b6e3b6c2e4cf7799ca0c22d47
85	2	3	\\x789c6d51d16edc2010fc95114f891459d8d867fbde9bb6af6dd597ba8a08c677281c9c0037a9d2fc7b779d48d1557d8165667676c43e0b735eefb23531cc59ec212b59ef864e29d5de40e4a253b96465dff575231b66bd3dffc3123a5be3b28b81914e1190c2814476a6b71854370eb2aefb86ee5a10bbe8d517d6fe78160f2e6c2a93743e3279d0274b40bbd96acf33a82c6b0a6fe83966576818777db5ba4055f8a4c3cca3d18d187a8c1263875aca0a5fe263de5389ba413da019a03afc4127b153d8b18870a9086a1a3ad40e8a2423da066d5f892d45d18e7388cf01e61863b67746a7793f856f491b7bafcd03ae4e3117246b6c2830da7b789dcb3569805be72d26711f4b75fe3d91a577c1529e1bb80b43d60249bb6cf15dfbd57e4829a6ab4978f636710d6512d75378e7f678a738eae5d69aae97ed8e603dff72863f55dcba2794a385e56ed0dff18393be66cac7f8182af1f2939a7c3cbc6ee86d21f2bf0bd94afb54d8fc639a562917c3e7bc582c299eb6018b4b34813ba640e62f7f01075ebc63
37	1	4	\\x789c5d8a410a83301045af22b32e32134dd45e458a4892864048c4c495f4ee4e842eda59cd7fef9da0b763c956a768323c1b6c9124528f037e8f1e0de4b2eee5374325470e876a83ddfe2c5363b5cf3ec54a64cf608f8e236b7883a2a9a3896854a21302d8bed72394dace2f5e21b9fbfd5c6b6a2cf3
41	1	4	\\x789c5d8ac10ac23010447fa5ec5964a7dd26eaaf884849622984a434e949fc7737e245e734f3e63dc9adfbbd0497932f74e9f8c810c088954347a54e5bfd7dd9f0206758fe064d8b61fdd394fae096b2e4d4c868146c69562978dd04f41603c0a6971127d2fb31edb136f97ad315f3fca9af37b3a92d23
41	3	3	\\x789c6d515d4fdc3010fc2b233f818422e7c33927efa5ed2b547d692a641ce7cec2679f6c07a828ffbdeb4085ae6a1e9cdd9dd999d5ee0bd3a7f52e191dfc9cd8085ef1ba95bb5ef0e60a2c6515f339cafb564ade48fef71385e7cce91f1e5567a36db2c1974ab7a342f47b22999972460aa2eec9a896a26e1a46f0a256970bf9c70b7bb07ea3e9a8d2a1807b75344567d355ae985098d7e8dfaba7906c26b7d2756b544657e18bf2f308d141088801b2c5d063d855b8094f69442bd0b5f88d8efe3d8d48a190e839761c434d99ac2105e480a1c1d0556c33cfca167bf6d5431f4248e64eab388f93ff169536f74a3fe0e218524634daf80cad9c8353295f1207b8b6ce6062f72157a75f13493aeb0d6a5ab73d132c5c202a9b0cbe2bb79a4f318678313157b475587d9ed8e5e43fb0111f5019f5fc6e4dd3f452d65457f3a3d56599ecda3e231f0c4c6907edac2465d4b7a1d2213cf98abdfea42617f66f97793f04ffef21b6d03ce722fe394e2be78b2eefbc182c311c3783c54672281d9327f1d73fb4c7bd4d
52	0	4	\\x789c5d8cdd0a842010855f25e63a628cb1cd7d9588087545108db4abe8dd1bf76669cfd5f9f93827e8ed58b2d5299a0cef063b14247b7a0db26d2097752fcf1509554feaa78a05bbfd61dc1aab7df629d646d6b73d3a86ace10c428c8248d148834289c0f3673d42a9f034730ac97ded7503dc412d94
61	2	3	\\x789c6d514d6fdc2014fc2b234e895459061b1bfb9e8f5edbaa97b88a08c6bb282cac0037a992fcf782b352b4517cc0306fdeccd3bc17a28eeb7dd4cabb399211755533ca38ebdafe1b484c32a4f36add8b41f49cd7a78f159ad5c74fb48cce5a9968bc2b08a719086e97497ace6f22ba81522144df757ca0245717b9da54b8772fe4d1b88da5828cfb52dcc983ce40bbc94a5b3cf235adc19dd0a38f2665b3d2f553cb84a6c2ad74f3888ea16bd153f40d04c33054f8e19fe2080adae1155c800ff94feb369f8c8309342d1a8e965664334cd2144bf2dd41edbd8ffa5ec9308f93fb15a4d20f523de2e2e06342d04abb0425ad8595315d660e706dacc6441e7caa8effa62c698dd3a03939732658b84090266afc9676d55721f87031115bb4955f5d9ac8e5e43e6a233e4a65d4f34df1a666cd50f628e7bf469500c9b57946da6be8d28e9c53799451df878a7bffe42af2f6273759bf7bdfc629fcfacbf0b7ab7e4e45fc264c6b5d2faa9cf3a2b1047fd80c1613b243e9985c167ffb0f32fdbab9
68	1	4	\\x789c5d8a410a83301045af22b396328d499cf12a528a24a90821111357d2bb77d2a5bbffdefb17b8fd7c97e072f205a60e1f884c035ae2be835297a3deaa661e48d95663d86f55ac0f6e2b5b4ecd1823e248ab9c82170622a58d1e0d8ff6890aa47e9633d6f69d5f4231affff9fd015bd72b74
68	2	2	\\x789c5d8ac10a833010447f45f65cca926657b7bf528a48928a101231f124fd7737851eda39cdbc7907b8751f4b7039f902f70eaf68d05842ba7450eab4d5df13c50ebd955ebe695a0ceb9fa6d407b79425a74698156c69562978dd6088e9264608cdc06c41efd7b4c7dae4c75357ccf3a7be4fb8d52d69
74	1	4	\\x789c5d8dcb0a833010457f45665d64f2ea687f45a448928a1012317155faef4e8a1b9dd5bde71e982fd8757f676f5374195e0db62864af9e48ead1402ed356ae2b1aa5d1f484e789aa05bfde34a6cedb252f29566224832dce2c79c71d84e43742e9ae236d8880e7cfb48752e561e416d2fc8fbf03b90d2d3f
81	1	4	\\x789cab564a2e288d2f4e4dcecf4b2956b25230d03330343632b030b4b4308002631d05a5e292c4a212546506a66686200892cd492d4093058aa6a426671667e6e781444c41ca8af2d2818a5253807c257343434b634b730b23333343131325a06c5a62694e09486d742c9097939f0e66d6020073092d09
81	2	2	\\x789c5d8a410ac3201045af12665dcae88c31e9554229414d0888866856a177efd85dbbfbefbd7f81dbcf57092e275fe0d1e11d0947d223df3a28753eea6f5438f4ccc6b41ac3fe57c5fae0b6b2e5d44c6f451c699553f0c2406c95d24cca58d4045297f98cb57da7a750cceb77be3f30032b19
86	1	4	\\x789c5dccc10ac2300c06e0571939cb48b2ac9bbe8a888cb68e4169c7da9dc477371d7ad09cf2fff9c813ecbadfb3b729ba0c97065b24e9681879c0cff0a9815ca6adfc3234c4a63f7f155265c1af7f4c5be7ed9297146bd357b6c55991779a8185c9e82b6191b123d0f363da43a9f87ad314d27cacaf37ea312edb
94	0	4	\\x789c5d8ac10a852010457f25661d8f99d4cc7e251e8f508b4034d256d1bfbfa95dedee39e71e60d7fd97bd4dd165e82bfc202119a951d415e4326ee55951096ca5b86bf0ebabb275de2e7949f1324ab2d8e2cc27ef98815051d3b55a284dc634c0791af750aef3f0650a69bee7f90773cc2b7e
94	1	2	\\x789cab564a2e288d2f4e4dcecf4b2956b25230d03330b43037b130b6348001131d05a5e292c4a21254650696c6c68666a69620d99cd4023459a0684a6a726671667e1e48c40ca4ac282f1da8283505c85732323735071a60626e6164686e62a404944e4b2ccd2901298e8e05f272f2d3c1cc5a00a8e62d58
94	3	3	\\x789c6d515d4fdc3010fc2b233f8184a2c4492e1fefa5f0da567d692a649ccd9d85cf3ed94ea1a2fcf77ac34908441e92f5cceccc66fd2cf469bd8ba4bd9ba31851166539c8baebbae60a222615d207b6957533b455797e2a96593a7d906574266da2f18e919681e0f65944733e0bd9d6555d376ddb0fbbae9322d38b5a6d62f1af67f160dc26d341c503937b75a40c349bafb21c92cbb40677464f3e9a94d3b8eb3ba984a6c08d72f308d9a2eed0d5e82b0c3586a1c037ff18470c3bfc4357a2df21ff0ed712bde46f9f0159882d2c29c371e2d6411fbc8f74a75598c7c9fd084ad3bdd20fb838fa981048934bd0ca5a5815d365d600d7c6122671ef5371fa3b654b6b1ca1925730ef0c590b046522e1a7b22b7d09c1878b4958f6d67e75691297937be346bc513ceafb6baa7675dbc81c23d4fcc7685e9eb8364f480702713bf28ef8c0a3be0e150ffed115e2e5776eb27eff7a13e7c5979f2e7e2be929b1f9d730ad65b9687ecf0b6109feb8052c26e404ee985c367ff90f7a20ba2a
38	0	2	\\x789c5d8a410ac3201045af12665dca5827a3c9554a29414d0888866856a577ef58e8a299d5fcf7de0bdc763c4b7039f902638757d48a0935e3eff8d241a9d35eff33b4840359dd6c0cdbc90af5c1ad65cda9113602f6b44814bc6ce89565a29be90d112b103b4f47acadbd3f64c5bc7cdff70774aa2d10
38	2	3	\\x789c6d51c16edc2014fc9511a7448a2c0c59dbec3d69734dab5eea2a2218efa2b0b002dca44af3ef7d38a9a28d82640c33f3669e78cfcc1c97bb6c4d0c53665bf086b7dd2045d7a90bb05c742aa72cef5ac12fdbaeb2de1e3fb0844ed6b8ec62a8c8461290c28e4476a23b135208aeb8549bbe573d2376d68b2f55fbf3993db8b0aa4cd2795fc99d3e58022e575bed6b061dcb92c21b7a8cd9150aab55dfac2e900dbeea30112bd1710c2d1447cbebd736b88d8f790bc9213bf43dfea2571804fd5b0521315041072509501ba8818a44c3d6f0a25d8d673701661f63b67746a7693b86ef491b7bafcd03ce0e3117246b6c2830da7b789dcb3969806be72d46761f4b73fc3392a577c1a21517702786550b24edb2c50fed177b95524c6723f3d5dbc42594919d8fe19ddbe29daaad9e0e4b6c146f8550ff574f0a3dfd76a63e2bbb764f287b0b5b8d40af572fb5e9d7f6f23e3e8686bdfca2221f77af337a1b09ff7424ebd13e956afe258d0be7b3a9fb345bcc291ed680d9254aa8156320f3977fc7febd42
60	0	4	\\x789c5d8ac10ac23010447fa5ec5964776d62d65f119192c452084969d293f8ef6ec48bce69e6cd7b825ff77b8dbee450e132e01149981c8a390c50dbb4b5df179d756766c16fa86b29ae7f9ad210fd5297923b311d6c79562906ddc064ac9c46b1c46e4406bd1fd39e5a97af375da9cc9ffa7a03be492d43
60	1	2	\\x789c5d8ac10ac23010447fa5ec5964370dbba9bf22222589a51092d2a427f1dfdd88179dd3cc9bf704bf1df71a7dc9a1c265c0338e569c2172a7016a9bf7f6fb128aa058c26f4cd752dcfe34a521fab5ae2577c2a260cf8b4a31e806e291ad61726c26a409f47ecc476a5dbede74a5b27ceaeb0db9aa2d3e
62	1	2	\\x789c5d8a4b0a84301005af22bd9621ade6d35e45649024234248c4c49578773bb39bd9bdaa7a17d8fd7c676f537419c646bc44a7254934ba6d2097e528bf5598a15364fa5a83dfff2a5be7ed96b714ab51c8e2882b9fbc63061c242954466b123d2170fe2c6728f53ccd4c21addf793f84f72ba9
64	1	4	\\x789c5d8a410a83301045af22b32e321993187b15294592284248c4c49578f74e8a9b7656f3df7b27d8ed78676f5374199e0db628c8f444bdc6fbe8d1402ed35e7e33d48623d1551bfcf667993a6fd7bca65889d20cf6b870e41d6f20230785d449434a0a603b4f4728b51d5fbc425abeeff50176b22d0c
64	2	2	\\x789c5dca410ac2301005d0ab94598b4c32699c78151129492c859094265d89777722bad059cdffff3dc0affbad465f72a8701ef0885a1b3d5a72f8397318a0b6696bbf4ca11ed939fa32d5598aeb1f933644bfd4a5e4de589262cbb3a018240329462663f9c4ac40c6fbb4a7d6e9e52a2995f9fd3e5f98f82e97
64	3	3	\\x789c6d51c16edc2014fc9511a7448a2cb08d317b6f9a5cdbaa97ba8a08c6bb282cac0037a9d2fc7bc15929daaa16b21e33f3669e78af449fd6876474f073223bd086b2563221861b909455cc97241d06c6dbbeabac33a77fd882ce46db6483af08ef0b10fdbe88cc5ceea4e57c10520c1d1ffa7248a117b5ba5cc53f5ec993f59b4c47950e95dcaba32940bff92a57434a99d7e8cfe829249b4b5aedfa6a5446dfe04ef9b96663e82104c61e528051d6e04b784e3b48741c9c82338c1c7f20fbc2d252b402ed888ea29318c7028c125236644bcfcad67c72efa10f2124f3a0559c7793ff1695368f4a3fe1ea18524634daf80cad9c8353295f170d706b9dc1441e436e4ebfa762e9ac3760ed0dec8561d50251d964f05db9d57c8a31c4ab89b8eaadc3eaf344ae27ffc1edf041d5512fd7c5c4c019ebe9f963a228d4fccbeafaaee4d6be201f0c4c354279be7aa943bf8f970ee1d937e4ed67697261ffbea4f34ee87f77b295e62557f3cf715a295d74fdcf8bc112c3710b586c2c09b563f2c5fced2f6d5fbd48
66	2	2	\\x789c5dca410ac2301005d0ab94598b4c2666927a151129492c859094265d89777722bad059cdffff3dc0affbad465f72a8701ef08844a3b686183fa70f03d4366ded972924c527345fa63a4b71fd63d286e897ba94dc1b36526c791614836420a70c3b626dd98d1664bd4f7b6add5eae925299dfeff305c0d42ec6
66	3	3	\\x789c6d91416fdc201085ffca13a7448a2cb0b1b17d6fda5c93aa97ba8a08c6bb282cac0027a9d2fcf782b36db45539d8cccc37ef8d9857a28eeb7dd4cabb399211b4a28cf6dd50b7353d1d760512930ce91ca3bceffb81d1e1cf2998d5c77fb09c9db532d1785732bc60c1ed32a4e71c1356d72de50d63a2694423482e2f72b5a9c0df5fc9a3711ba6828cfb52dcc9832e3a9baeb4c5245fd31adc297bf4d1a4ec56baeeb44ce015be48378f687b741c5d8b4e40f418fa0ab7fe398e102d186df00b8242f0fc6702bc41dba0ab73d474e014dd807ec0202ab25927698a39b971507befa3be5732cce3e4be06a9f483548fb838f89810b4d22e41496b61654c979901ae8dd598c8834fd5f1e79425ad711aacbe8239132c2c10a4891adfa45df5a7107cb898882ddacaaf2e4de472721fb5111fa532eaf9d298e0ace1fddfa5894cc8f9c9a8f2a8e4dabc20ed357411427ebb1294a1dfc78b7bffec2af2f6233759bf7bdfd06921f4bf0bd9aefa2515f1cf615a295d54f9ce8bc612fc6133584cc80ea5637259fced371759c0ef
67	2	3	\\x789c6d515d6bdc3010fc2b839e1208461ff6d977ef4d93d7b6f4a52e4191e53b119d7448729392e6bf57eb1c842b3578d1eecece2c3bafcc9c96876c4d0c53663bf0860b35f02d6f053f7fe2062c179dca258c776ddf76dd7001f3f6f40fac56276b5c763150a523580afb0ab253cd99dcc841880de752b572e0acb667bdf842e01fafecc985156692ce076aeef5d1d642bbf26a4f22f5599614ced553ccae54359afa6a75816a70a7c354bb3d3a858dc046a26fd16f1b7c89cf7907851eaa47cbf107a2a3a02025648d94b51b0c2db602f524f5170d5bc58b7624cfee03cc21c66c1f8c4ed36e0cdf9236f6519b275c1d632e48d6d85060b4f7f03a97eb8a016e9db718d9632ccde9f75829bd0b1642dec05d10121648da658befda2ff6534a315d8dcc13b7894b2823bb1ec3476f878f16ad7a699b5483ea15d9a0a75fced031d9ad7b413958581a47bd1925b4eafb52f9109f43c3de7ed6211ff7efce9c8de0ff35627dda9742e49fd3b8703e1b8ad36c31a7785c056697aa024d8ca192bffd05f251be68
70	1	2	\\x789c5d8a4b0e84201005af627a6d0c0d7e1aaf62261303684c0818c195f1eed3cc4e77afaade05663fbfc999186c82b1128d906d379042555790f27ce467159a08a91b4af56e7f55b6d6992d6d3114d36b164758f9e42c33a0c616a54449ba47a580f3329f3e97f3f461f271fdcffb07806d2b95
70	3	3	\\x789c6d51c16edc2010fd95274e895459806d76bdf7a6edb58d7aa9ab8860bc8bc2c20a70922acdbf777012451b95030cf3debc379a7962e6b4dc646b629832db81375c70a1442fb6c3dbf904968b4ee59cc6bbb6dd7259416f4f1f40ca4ed6b8ec62a899ae6aa4b027929de8cf4427ba7ee8e5a0da968b81113cebc5974afef5c4ee5c586926e97ca8e05e1f6dd55975b5af2614962585d7ec296657c8ad56fdb0baa06bf0558789508ebe47afa07a6c3a084ec8f7f890771442f4902da442a7f01792434ac80d5a4ab494181486815e8596a3ed1ab6fa17ed6a07ec5b8039c498ed8dd169da8de13a69636fb5b9c3c531e682648d0d05467b0faf73b9240e70e5bcc5c86e63694e7f4692f42e58089aa43b13ac5c2069972d7e6abfd8cf29c57431325fb54d5c4219d9e518deb11ddea1daeaf9bea454dbcdd0be6d75a388a1a77b67ea64d9957b443958d82a041a60fdd4a65fdacb87f8101af6fc9b8a7cdcbface9752bfcbf5b5943fb58aaf897342e9ccfa6ded36c31a7785c0d6697c8a1568c81c49fff014aacbfaa
72	2	2	\\x789c5d8ac10ac23010447fa5ec596477dba45b7f45444a124b2124a5494fe2bfbb112f3aa79937ef096e3bee25b89c7c814b87676416b2c4e3a98352e7bdfebe38f528d61afc869b16c3f6a729f5c1ad65cda9116b14ec69512978dd4044bd916930c2c328047a3fe623d6265f6fba625e3ef5f506baf12d44
73	1	4	\\x789c5d8c4d0ac3201085af12665dca8ca349ec554229416d0888866856a177ef58baca5bbd9f8f7782db8e57092e275fe0d1e11dd11223f3ad8352e7bd5e46dd8f8607c2bfa861316c174c5a1fdc5ad69c5a63dadb9e168182970c34b0b2da58a550936190f93d1fb136787a4a8a79f9d9cf17912c2cf9
39	2	2	\\x789c5d8cc10a842014457f25de7a081d1d9ff52b11216a128846da6a987fefd9aed9dd7bcee57ec1eee752bccdc915183bd633810c254afdeaa05473d4a7e502d57b40de6cf4fb9f25eabcddca965323ea43e0488146de51874169fa97a8b9e05a00d9d59cb1b6ed34538b39dcf17701588f2b6d
42	1	4	\\x789c5d8a410a83301045af22b39632639a387a95224592284248c4c455f1ee9d745777ffbdf73f60f7f39dbd4dd165181b7c20113f7130d43690cb7c94ff8a9a07e4ded41afc7eab629db75bde52ac465771c4554ede09438768b827c5a450751a242ff3194a3dbf26a190d6dfbcbe7adc2b81
42	3	3	\\x789c6d51d14edc3010fc95959f404291134c62e7bd145edbaa2f4d858cb3b9b3f0d927db2954947fef6e00a1ab6a298e3d333bb3f23e0b775cef0aba14e72246908d6c3ba9aefa5e5d8028d5e67aca4a653ad50edabc2f96053cfe23237446e78b4f91912b0672dc910867ba8bd6c8b6ef29462a391823885eec1a2a8b7f3c8b071f3799cbb6ec99dcd90312a0365f1b38848e75cdf10d3da6e22ba571d557b41554033736ce23680da605a3c0f4d0ca4bfa88fa921ecb087d0b7fa0d3b4e9010cff7b0d838441c13034620babd6739cb88de0f62915bc7336cfe314bf65ebf0deba07383ba45221a3c358c1d91020d852cf490370ed03c224ee536d8ebf27b20c3e22b4dd05f81343d60264eb0bc2771b56fc9473ca679308ecedd21aeb24cea7f8c18df04171aba763eacca5eeb496ef6b20859d7f79c7cf28aefd13d43d02b211d06bf1859b7e6dafecd3636cc4cb4f2a0a69f73a93b711c8ff8e603be25365f3cf795aa55c1ceff382b0e474d802169f29812ba648e62f7f01dde1bc7e
45	1	2	\\x789c5d8ac10a842014457f25de7a88a7a68df32b3144a8238268a4ad62febd67bbdadd73ce3dc0acfb5c9cc9c916f874d823d7c851aa5707a52e5bbd47d4420d828dad46b73e2a59eb4c2821a7669424b1254f27678981c93753c328b840895a03e5dfb2c7daced39728667fcdff0957bc2b55
45	2	3	\\x789c6d515d4fdd300cfd2b569e409aaaa49fa1efc0f63aa6bdac130aa97b6f446e7295a4c0c4f8efb3cb9d1088484de3e3e3732cfb59d8e37a9bd1c630673182aca41ae430b47290a7d37c01918b49e53d4d76b5ae5bd9ffa7d54cf378fc40237446ebb28b81914e1190c28e4838532cb4d49d6c64dfb7b2d14a507631ab2fccfdf52cee5dd8583699bce7e4ce1c90807693359e3de859d6144ee8316657c88cab6ed014682af86ac23c826e410fa02fe0428392357d94fa1e1ff3081428a815741a861afe42d7c3d0d1bf19a02188aa386a89a040f795d8dc8b71ec2fbe05b0fb1833de5a93e6710a3f92b17867ec3d9c1d622e90d06228608df7e04d2ee7c401b8721e611277b154c73f13497a1710148dd1bd13642e40322e23fc347ec5cb94623a9b84676d1bd75026713e85b7dc086f296ef5c3da5453b7f540b8991f9ce5698a2bf704658f805c0e34340eb8d5d7a6f23e3e864abcfca6221f77afab396d427eba89ed894f85c5afd3b44ab958bee7056149f1b0192c2e9103574c81c45ffe0144e6be9a
69	1	4	\\x789c5dca410ac3201005d0ab04d7a5384e6622bd4a2921a80d01d110cd2af4ee194bbb686735ffff7728b7ee63092e275fd4add3570d7a60b00cfa7378e954a9d3567f992646b4037f193416c3fac7a4f5c12d65c9a935c4526c691614bc6465107b226b0df468c82a999fd31e6bc3f787a498e7f7fb3a01efb32ef4
69	2	2	\\x789c5dcdc10ac3200c06e05729398f111ba966af324629ea4a41b4547b2a7bf7c6b11db69cf2fff92007b8751f4b7039f902b70eafa898d1f444f819ba7450eab4d55f866c3493fa2aec1b8b61fd63d2fae096b2e4d49aa1b12dcd8282970cf24d5b63ed6088512b90f373da636df8fe9014f3fc5e5f27f32a2f06
76	1	2	\\x789c5d8a410a83301045af22b32e65c649a7a657112992a42284444c5c95dedd4977edeebfffde1bdc763c4b7039f9028f0eafd81b1166b4970e4a9df7fa6b89e486340ccdc6b0fd597d7d706b59736a8fb46c4f8b46c12b032193416b4dcf827706d5aff988b5c5e3a414f3f29d9f1379812b83
76	3	3	\\x789c6d514d6bdc3010fd2b0f9d120846b2bdf6aeef4d936b5b7aa94b50e4f1ae88565a24b94949f3dfab7116c296fa206bdebc8f61f42acc69794864829f9218202ba99aa6dba84edd40a4ac63beeccaae55fdaea9e5f95b698e4effd00a3a91b1c906cfc88669d1ef0b89a6528ba26fb67d2d77aa6db6b512a53debc56526ff78154fd6af3413753a7073af8f548076f5d58e43ca352fd19fd15348369734567d259dd156b8d37e1ad048340aed067d87be47bfadf0253ca7017d833fe80ad296bfdaa1eeb9dea257955873b2b69c24ee3dcc2184440f46c76918fdb7a80d3d6af384ab634819910cf90ca39d83d3295f170e706b1d61148f2157a7df63b174d613547d037b61c85c206a9b08dfb55be8538c215e8dc2b1b7098bcfa3b81efd476fc0478b47bd7ca15ab6b554bc713dfdb286f7266eed0bf281402c47590f173ceafb50e9109e7d25de7e16910bfbf74738ef5cfe77e7eb955e329b7f8ee322e56cf89c66c21cc3710d986d2c09ac187d317ffb0b89fdb919
84	1	4	\\x789c5d8a410a83301045af22b3963233d6387a952245925484908889abe2dd3be9aeddfdf7de7f83ddcf67f6364597616af08624340832b50de4b21ce5b7a2b030f55dadc1ef7f55adf376cb5b8ad5f4a38a23ae7af24e19088985d8dc07d38d0641f36b3943a9e7c7ac14d2fa9dd707773d2b81
84	2	2	\\x789c5d8a410ac3201045af12661dca8c51a3b94a2925a80901d110cdaaf4ee1d4b37cdace6bff75ee0f6f35982cbc917983abca1182d6a3348fc9de83b28753eea7f86c610094dcdc6b05f2c531fdc56b69c1a51238323ad1c05cf1bc82aa50c494912eda081f5329fb1b6f8fee015f3fa7ddf1fa25b2d43
89	0	4	\\x789c5d8a410a83301045af22b32e65e28c467b95224592284248c4c455f1ee9d14373a8bcffcf7df17ccba7f923331d804af0a9fa888b06b9b4705298f5bbe8ec8ba2766c2f354d1bc5b6f9a50ebcc9296180a6958c01666919c950e8a35d6352989965083ccd3b8fb5ce4f720cdc7f9ff1e3f92922cf0
89	1	2	\\x789c5d8a410ac3201045af12665dca68cdc4e9554a28414d08888668562577ef58ba696735ffbdf702b71dcf125c4ebec0bdc32b6a6b6f8a2ce1f7f4a58352a7bdfe660a159ba1a76663d8feac501fdc5ad69c1a2116b0a745a2e06583468d6c0cb3e9095981e8793a626df1639415f3f279cf37a6652d4e
89	2	3	\\x789c6d51cb6edc300cfc1542a704080cf925c9be376daf49d14b5d048a4cef0ad14a0b494e52a4f9f752ce36c1163520831c0e6708f28599e37a97d0043f273602af782d84504dd7f1d3d75c014b59c77c4ee3b26b1aa5dabfb4bad01c1effa1113aa3b1c9065f905e1010fd8e483853ce6aa17a39f06e1886beee15a3f2a257970bf9c70b7bb07ea399a8d3be1477fa8004749bae76c584c2bc467f428f21d94c6ea5eb167586b6822fdacf234809aa8581c320a1e60dbdae829bf09446685b901c7e83e0206a103d85ad84ae03d980929429014a556c73cdda165ff6d583d98790f0cee8388f93ff16b5c17b6d1ee0e210528688067d06a39d03a753be240ec0b5750813bb0fb93afe9a48d2598f50d39aed9960e102446d13c277ed56fc14638817137345db84d5e7895d4efea336c247a98c7a7eafa691aa93e2fd5e3d31f4fc684dd927bbb6cf90f708588480d6569232f4db78691f9e7cc55e7f52930bbbb7e39c6ec1ff7b8b2dc4e75cc43fc769e57c31e53f2f084b0c87cd60b1911c4ac7e449fcf50f93ecbf82
96	0	4	\\x789c5d8c410a83301045af22b32e323335a4f62a458a24a908211193acc4bb3b115cd859fdfffe6336304bf9266762b009de0db648dc2962528f06521ed77c5ff1a97b4df8c2ebbaea79b7fc7942ad33739a63a844b180354c22392b1d8858f7882ccf582b02997f63f1b9ca9f419a8fd319f703d8442d5b
96	2	3	\\x789c6d515d4f242110fc2b159e343113603e99f7f3f4f5eee28b7331c830bb441636c09c1af5bf1f8c9b98bd1c0f9deeaeeaaa0efd46d4717d885a793747328256947146051bfa2b90986448e7286d44cf9ab62ba8d5c77fd0dc9db532d178573a8dc88de07699a4e75c13d6d0b61928eb391dba9e647491ab4d857bff469e8cdb582ac8b82fe04e1e7491d964a52d1e394d6b70a7eed14793b25999faa965425de146ba79442bd0d7101c22c70e8cf20a3ffc731cc1189800a7e03dea0eefe818ba0e3dcba91039b41c6d8bae46df60e015d9dc9334c59fdc3aa8bdf7513f2819e67172bf8254fa51aa275c1c7c4c085a6997a0a4b5b032a6cbcc01ae8dd598c8a34fd5f175ca92d6380dc6af60ce040b1708d2448d3b6957fd2d041f2e26628bb6f2ab4b13b99cdc1736e20b2aab9e5f8bd366e0bc16a73764829cff1855be955c9b17a4bd862e3ac8bf578ab2f3e77671ef9f5d453e7ee721eb779f373a9d84fef7245baa5f5211ff1ea695d24595382f1a4bf087cd6031213b9489c965f18fbfa9d4bd3b
43	3	3	\\x789c6d51c16edc2014fc9511a7448a2cb0c1c67b6fda5edbaa97ba8a08c6bb282cac0037a9d2fc7bc15929d9aa3e58efbd9937f3c43c137d5aef92d1c1cf89ec401bca18159c75829e3f760392b28af99246c520dab11b2aeacce91fb44c67a36db2c1d789a822d1ef0bc9cca527ac9782f6924b390ad90952e045ad2e57f28f67f260fd46d351a54305f7ea68ca806fbaca559352e635faf3f41492cdc5ad6e7d352a8337f8a4fc5cd00e8263a090234609460bf2253ca61d4681b1c71fb40ced808e43b4a5eb04fa1e632d590fde820b0c1292366473cfca567ff2d9431f4248e64eab38ef26ff2d2a6dee957ec0d531a48c68b4f1195a3907a752be2e1ce0d63a8389dc87dc9c7e4f45d2596fc0da1bd80bc1ca05a2b2c9e0bb72abf9106388571371555b87d5e7895c4ffe0ddbe10daaa75ec6c5c641f281bf4f55cdbfacaecf4a6eed13f2c1c0541d94d7ab4dbdf9f5ba74088fbe212f3fcb920bfbd78cce91d0ff46b295e62957f18f715a295d74fdcf8bc112c37133586c2c0e7563f245fce52f9a14bef6
48	1	2	\\x789cab564a2e288d2f4e4dcecf4b2956b25230d03330b234b234313034358002631d05a5e292c4a21254650696c6261616c696306586206539a90568ca80a229a9c999c599f97920113390b2a2bc74a0a2d414205fc9d0d412689285b991b985858591a512503a2db134a704a4383a16c8cbc94f07336b01f5a72f0f
48	2	3	\\x789c6d51c16edb300cfd1542a716280c4956633bf775ed751b7699874295e944a8220592bc76e8faef23dd064586090221f13dbe47902fc21d97fb822ec5a9882dc846aa41b65277f274f41588526daee734b931ad1c4c3f9c0ed3021effa1517642e78b4f9133d7ac96e38e4838d15f28ad9526a156e9be5546103cdb255426ff78118f3eae34976dd933b8b307a48459756d60137ad625c7f7ec31155fc98dabbea2add036706be344a886ce404fb78341c3d035f0253d952d6c36d00fa0640b7f40690a9da230184ae946ac4ed57af6127711dc3ea582f7cee6693bc66fd93a7cb0ee112e0ea954c8e8305670360408b6d44be200dcf880308a87549be3ef9124838f485e57e0cf04990b90ad2f08df6d58f053ce295f8c22b0b64b4baca3b81ce307b6850f885b3ddf91e9cdf5c6e8d32a1511ecf4cb3b1ea1b8f1cf50f708c83a4093e20ff7fcd65dd9a7a7d888d79f5414d2ee6d1fefe397ff1dfffac4e7cae29ff3b848393b8ed38c30e774580d669fc9812bc648e2af7f018238bd37
56	3	3	\\x789c6d51c16edc2014fc9511a744aa2cc0c6d87b6fda5edbaa97ba8a08c6bb282cac0037a9d2fc7bc1d92ad9aa1c10cccc9b797aef89e8d37a9b8c0e7e4e6407da50d60f2d1f5b46cf87bf034959c57c29a3a26f4726c55f191355e7cce91f5d4167a36db2c157a41b0a10fdbe88cc5cfe84b5a31c06d6b5528e920da4d08b5a5daee2ef4fe4defa4da6a34a874aeed5d1549fcd57b91a529e798dfe8c9e42b2b9a4d5aa2f4665740d3e2a3f1796a263902da4c4203016e27378483b700e3e4048fc0667e02d780f3ea21505100c82a3a7901d645f0046bb866ce959d99a4f3e79e84308c9dc6a15e7dde4bf46a5cd9dd2f7b83a8694118d363e432be7e054cad74503dc58673091bb909bd3afa9583aeb0d5899b7bd30ac5a202a9b0cbe29b79af7318678351157bd75587d9ec8f5e45fb91d5ea9daeae5e2ba51b0ae1fdfee57cd3fadae632537f611f96060aa0fcaf4eaa7f6fcd25d3a8407df90e71fa5c885fdcb8ece2ba1ff5dc9f6348fb99a7f88d34ae9a2eb3d2f064b0cc72d60b1b124d48ac917f3e73fb26cc0d3
63	1	4	\\x789c5d8ad10ac2300c457f65e45924c93a9afa2b2232da3a06a51d6bf724febba9f8a279ca3de73cc16fc7bd465f72a87019f08c341a4b34317e8f4f03d436efed374363501c9b6e53dcfeacd210fd5ad7923b9948c19e178d62d00d6c9d300a8958379205d58ff948adc7d79bae5496cffb7a039c3d2d41
71	1	2	\\x789c5dca410ac2301005d0ab94598b4c264eda7815915292580a21294dba12efde89e8426735fffff704b7ee63092e275fe0dae1196940e6cba0f173e6d441a9d3567f195adb2b64f365d4580ceb1f93d607b79425a7d6b095624bb3a0e02503a1364a9142d2bd6106991fd31e6bc3b7bba498e7f7fb3a00f2312eec
78	2	3	\\x789c6d514d6fdb300cfd2b844e2d3018b22d3b56eefdd8751b76a9874295e944a8220592bc7668fbdf47ba018a14d58110f91edf23c817618fcb7d461bc394c51664256ba53b554bfd0d442e26957354764aeab6eee5e9d54cf378fc44a3ea84d665170357ba860a29ec888413e5a296addaf4aae95bdd482d05c1b3597c61f2dd8b787461a5d964f29ec19d392015d4aa6b3c9bd0b72c299caac7985d2137eefa89a6405bc1ad09d3169a1eba0e362d0c350c2d685dc18ff89409e8e015fa0e860de80634679b818256a07ba8a5acc46a578c6343f13d80ddc798f1de9a346dc7f02b198b0fc63ec2c521e602092d8602d6780fdee472491c806be71146f1104b75fc3792a47701a1a68db83341e60224e332c26fe317bc4a29a68b5178d6b6710965149763f8c0b6f001f1a8e7876a946a3ad9e8d31b7a6298e9afb3bc4871ed9ea1ec11908580f6c5090ffd3e5edec7a75089b73fd4e4e3eefd2aa723c82f8fb07ef1b9b0f84d1a172967cb719a11e6140fabc1ec123970c71848fced3f438cbcb4
92	0	4	\\x789c5dcddd0a83300c05e057915c8f91fe44bbbd8a0c91b613a1b462db2bd9bb9b8eed62cb55cec90739c06e75cadea6e832dc3bbca210844462c0cfc84b07b9cc7bf965a806a3c8d097a1692ef8edcf71ebbc5df39a626b4871b1c78591779c81df697deb7b49c2682581cfcfb986d2f0f8e014d2f25e5f2714862f21
92	2	3	\\x789c6d514d6fdc2014fc2b234e8914596030feb8376daf6dd54b5d4504e35d141656809b5469fe7b61b36db4553920debc79334fcc33d1c7ed2e191dfc92c804da50267ade3321e9f9f01b909455cc97342a65dfb762fc43a3b2f29c39fec32be862b44d36f88a7415887e5748662935e904a34c4ad10db4678c94eeaa36972bf7db3379b0fec4d251a57d6deed4c114409c6495ab1ee599b7e8cfe831249b8b599dfa6c54066ff041f965026fd131f414bdc03062940d3e85c734a147db820bf00ebf20c05ab001a28394a5ee460c1c23c5c830f202b4bc2127f7ac6cf5271f3df43e8464eeb48acb34fb2f516973aff403ae0e216544a38dcfd0ca393895f275e100b7d619cce43ee4e6f8732e92ce7a53cc6f602f042b1788ca2683afca6de65d8c215ecdc4556d1d369f67723dfbb7de84b7565df532b75632ce58fb37b7a130d4f2c3eafaafe4d63e21ef0d4c1542f9be5ad4a55fd74bfbf0e81bf2f2bd0cb9b07b0de99c09fd6f26a7a779ca55fc7d9c374a575def65355863389c0c561b8b439d987d117ff90d8513c0a0
98	0	2	\\x789c5dca410ac3201005d0ab845997e20c71d45ea59410d48680688866557af78ea55db4b39affff7b80df8ea9465f72a87019d459111bcdec487d8e4f03d436efed97298bd629b25f869da5b8fd316943f46b5d4bee0d6b29f6bc088a4132a0231ad11983862c6990f93e1fa9757cbd494a6579bfcf17f8a52f06
98	2	3	\\x789c6d51cb6e1c2110fc9512275bb2460cf364ef71926b12e592892ccc30bbc82cac80891d39fef734e38dacb5c2019aaaeaea56f733d3a7f52e191dfc9cd80ebce27527bab1e3f2062c6515f325cbbb410c5cf07fa72e32674eef6484ce46db64832f48d71010fd9e4466a63f1bfabe6fc5d08ea2137c64c42e6a75b9687f3cb307eb37958e2a1d0ab957474340bbd92a576a5098d7e8cfe829249ba958c9fa6a544653e193f2f30e4d8dae45df43b6903d6a4ecc97f0988841c331341824fe6094900dbd426018300ac891b49c9061c4d852dc566c2b9f952d0db0cf1efa104232775ac57937f96f516973aff403ae8e216544a38dcfd0ca393895f23569805beb0c26761f7275fa3d91a5b3dea01637b01786450b446593c177e556f321c610af26e68ab70eabcf13bb9efc1bb7c31b555abddc9b903473d9c8f3193b52a8f997d565b0ecd63e211f0c4c3102cdaf7c4ad3afeda54378f4157bf949492eec5fb7745e0affef52b6d03ce562fe314e2be78b2ef7bc182c311cb7028b8d54a1644c9ecc5ffe028095bf6f
87	2	3	\\x789c6d515d4fdc3010fc2b2b3f8184227fe44872ef05fada567d692a649ccd9d85cf3ed94ea1a2fcf7ee86abd0a1fac15acfceceacc62fc21d97fb822ec5a9882dc8462a2da5ea87f60a44a936d7f3ae348396bdee867f67c3bc80c70f3c422774bef81419d93090e38e4838d15ba8d61823fb4eb360bf11d49eed122a937fbc88471f579acbb6ecb9b9b30724a05d756d60132aeb92e3093da6e22bb9f1d457b4154c0377364e5b5006b402dd82eea055d0750d7c494f85c60cfc814e43d7c3305079ade8ea416930a611ab53b59ebdc4e7086e9f52c17b67f3b41de3b76c1d3e58f7081787542a6474182b381b02045bea2571006e7c4018c543aacdf1f74892c14724832bf06782cc05c8d61784ef362cf829e7942f461158dba525d6515c8ef1bdb785f716af7afe495a0e9d92d7f274140764a75fde7186e2c63f43dd23200b0145c50f5efa6dbdb24f4fb111af3f6928a4dddb879cf297ffcd7f2df1b9b2f86d1e172967c7f73423cc391d5683d96772e0893192f8eb5f4938bbd3
88	1	4	\\x789c5d8ac10a833010447f45f62c659b4d88db5f91522449450889987892fe7b378217e734f3e61de0d6fd5382cbc9177875f8406445a48dee3b2875daeaed25d6169f035f31cd8b61bd79427d704b59726ac434b0a559a4e0650359344c0a09d56019e4fd4e7baccd1ddfb2629ecffafb03d1a62d85
88	3	3	\\x789c6d515d4feb300cfd2b569e404255daa65dbb77be5ee18a177a85b2d4dd22b2644ad20b08f8efd72e93d01089940f9fe3732cfb5d98c3fc94d0043f26b10659c8b25465dd54ea0244ca3ae653543655a3aaaa95c75532cde1e1078da2231a9b6cf01c51ac16fd964838d25f945d29fbbee96ada4a3682e049cf2e33f9f15d3c5bbfd04cd469c7e056ef9175165dedd8849e798efe183d846433b971d63dea0caa801bed474257a07a685b6857b092d01170175ed21aaa157c4059415d43dd42dd816a29d0d4d028ba7b5988c52d6bcb7ee2d683d98590f0c9e838ae07ff276a831b6d9ee16c1f528688067d06a39d03a7533e270ec095750883d8845c1cde069274d623d95e803d11642e40d436213c6837e3658c219e0dc2b1b609b3cf83381ffc37b6866f884b3d9d53d9f775a5a8c9c7d511438ffface13e8a2bfb0a7987802c04d42efe70d15fe5a55d78f185f8fc4b492e6cbf86729c81fc7506cb135f338b5fc7619672327c8e13c214c37e31986c2407ce183c897ffe079780bc7a
90	2	2	\\x789c5d8a410a83301045af22b32e654693d4f42a2222492a4248c4242bf1ee4eecaa9dc567fe7bff00b395293913834df06ef0892d21f65a717eaf7b3490f2bce7df196a2904a1acd6bbedcf32b5ceac698da112d933d8c3c22367b90309ad5fa4642b5447c0f233179feb7418b9f9b8dcef790147412cd3
91	1	2	\\x789c5dca4d0a83301005e0abc8ac4b19f337daab141149a20821111357c5bb3be942686735efbdef03763bc6ec6d8a2ec3abc1270a29506abc4f3c1ac865dacb2f43d252f5646ea7ab0b7efb73dc3a6fd7bca6581b538b3d2e8cbce30c2d9242439de97a253501cff3748452f17be014d2f27dcf0b0fb42f22
93	1	2	\\x789c5dcad10ac2300c05d05f19791649bad8aefe8ac8186d1d83d28eb57b12ff7da9a0a079cabdf73cc1adfb5882cbc917b8767846328352dce3e7f8d441a9d3567f195ab29a87af538dc5b0fe31697d704b59726acdc54ab1a55950f09281d81ad4d41b344a3381cc8f698fb5e1db5d52ccf3fb7d1df01c2ef3
93	3	3	\\x789c6d51cb6edc300cfc1542a704280c69fd927d6fda5edba297ba081499de15a2951692dca448f3ef259d0d820dea83210e873304e749d8d37a9bd1c630673182aca4927d2b3b5dcbf3b7fb00221793ca254db64a0f5a37af34d932cfe3e91d8fd019adcb2e06465a0652d8130967aa85d2aad543d7ab9a14bb9da0f662565f98fcf349dcbbb0d16c32f9c0cdbd392201cda66b3c9bd0b3ac299cd153ccae901b4f7d4353a0a9e0b309f308b586a68646432f4137a02475bec6873c42b783bfd010aa40b73028aafa06f4860eb4330cba129b63318e3dc59700f61063c65b6bd23c4ee17b3216ef8cbd87ab63cc05125a0c05acf11ebcc9e59a380037ce234ce22e96eaf4672249ef0282a21bbb0b41e60224e332c20fe357fc98524c5793f0ac6de31aca24aea7f0d61be1adc5ab5e86a5fa6e50edee35ab9a0866feed2c9f52dcb847280704641da08b71c13bbf6c970ff12154e2f9170df9b87fc9e51c83fc6f0cdb131f0b8b7f4ad32ae562f93f2f084b8ac7cd6071891c78620a24fefc0ffaebbea7
95	2	4	\\x789cab564a2e288d2f4e4dcecf4b2956b25230d033303431b0b0343432328002631d05a5e292c4a212546506666640a5266620d99cd4023459a0684a6a726671667e1e48c4146448515e3a50516a0a90af646c696e6a68626a680c34c3d05209289b96589a5302521b1d0be4e5e4a78399b5006f582cf8
97	2	3	\\x789c6d514d6fdc2014fc2b234e891459608cbfee4d936b5be5125711c17817858515e0265192ff5e70568ab62a07c49b9937f3c47b23eab83e44adbc9b2319412bca78db3583e8af406292219db3b4e98796d72d3d1d5664561fff916574d6ca44e35d411a9181e07659a4e75c133630c645ddf78cf60deb49a617b9da54c4f76fe4c9b84da6828cfb42eee441179fcd57da12929f690dee841e7d3429a795ae9f5a26f00a37d2cd2304871068293a81bec7c02afcf0cf71445d8333bca306ebc039b8404373cd1af01aad40d7e56ae8c16853912d394953b2c9ad83da7b1ff58392611e27f72b48a51fa57ac2c5c1c784a09576094a5a0b2b63bacc1ae0da588d893cfa541d5fa76c698dd360f515cc9961d102419aa87127edaabf85e0c3c5446cf1567e7569229793fbe2467c5165d4f39dd5a2612d6f332ee73f46959f24d7e60569afa14b3bf28795a28cfa3954dcfb6757918fdfb9c9fadde75a4e5ba0ffddc2f6d42fa9987f0fd34ae9a2ca3d2f1a4bf0872d60312127948ec965f38fbf5371bc63
\.


--
-- Data for Name: roster_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.roster_entries (competition_id, user_id, full_name, student_id, email) FROM stdin;
2	2	Ada Lovelace	0012	ada@example.org
2	3	Alan Turing	0013	alan@example.org
2	4	José Peña	0014	jose@example.org
2	5	Emmy Noether	0015	emmy@example.org
\.


--
-- Data for Name: seats; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seats (match_id, "position", version_id, bot_id, sequence, tally, cpu_seconds, slept_seconds, decisions, faults, worst_game, worst_loss) FROM stdin;
1	0	1	1	1	{"games": 4, "deals": 4, "wins": 0, "bullheads": 68, "sixth_card": 42, "too_low": 26, "bullheads_squared": 1630, "bullheads_times_deals": 68, "deals_squared": 4, "by_turn": [0, 4, 4, 11, 6, 0, 18, 25, 0, 0], "faults": {}}	0.009411886	0	46	\N	0	34
1	1	4	4	1	{"games": 4, "deals": 4, "wins": 2, "bullheads": 51, "sixth_card": 39, "too_low": 12, "bullheads_squared": 1469, "bullheads_times_deals": 51, "deals_squared": 4, "by_turn": [0, 0, 0, 0, 0, 11, 13, 7, 6, 14], "faults": {}}	0.019622522000000003	0	43	\N	2	37
1	2	3	3	1	{"games": 4, "deals": 4, "wins": 2, "bullheads": 28, "sixth_card": 17, "too_low": 11, "bullheads_squared": 278, "bullheads_times_deals": 28, "deals_squared": 4, "by_turn": [0, 0, 0, 9, 3, 0, 0, 10, 1, 5], "faults": {}}	0.012204081000000002	0	45	\N	3	12
1	3	2	2	1	{"games": 4, "deals": 4, "wins": 0, "bullheads": 57, "sixth_card": 48, "too_low": 9, "bullheads_squared": 1037, "bullheads_times_deals": 57, "deals_squared": 4, "by_turn": [4, 2, 0, 9, 22, 8, 0, 0, 12, 0], "faults": {}}	0.012148758	0	47	\N	1	27
2	0	5	5	2	{"games": 4, "deals": 4, "wins": 3, "bullheads": 3, "sixth_card": 0, "too_low": 3, "bullheads_squared": 3, "bullheads_times_deals": 3, "deals_squared": 4, "by_turn": [0, 1, 0, 0, 0, 0, 0, 1, 1, 0], "faults": {}}	0.16957276200000002	0	43	\N	3	1
2	1	4	4	2	{"games": 4, "deals": 4, "wins": 1, "bullheads": 53, "sixth_card": 14, "too_low": 39, "bullheads_squared": 1215, "bullheads_times_deals": 53, "deals_squared": 4, "by_turn": [0, 7, 0, 0, 0, 2, 2, 11, 13, 18], "faults": {}}	0.023659120999999998	0	50	\N	2	26
2	2	3	3	2	{"games": 4, "deals": 4, "wins": 1, "bullheads": 38, "sixth_card": 34, "too_low": 4, "bullheads_squared": 710, "bullheads_times_deals": 38, "deals_squared": 4, "by_turn": [0, 0, 0, 15, 1, 6, 3, 6, 0, 7], "faults": {}}	0.01267915	0	42	\N	1	25
2	3	1	1	2	{"games": 4, "deals": 4, "wins": 0, "bullheads": 103, "sixth_card": 74, "too_low": 29, "bullheads_squared": 3415, "bullheads_times_deals": 103, "deals_squared": 4, "by_turn": [0, 0, 16, 14, 14, 7, 24, 6, 11, 11], "faults": {}}	0.014731708000000001	0	46	\N	1	35
3	0	16	14	3	{"games": 4, "deals": 4, "wins": 1, "bullheads": 41, "sixth_card": 11, "too_low": 30, "bullheads_squared": 643, "bullheads_times_deals": 41, "deals_squared": 4, "by_turn": [0, 0, 6, 5, 5, 6, 5, 8, 4, 2], "faults": {}}	0.009325377	0	50	\N	3	20
3	1	3	3	3	{"games": 4, "deals": 4, "wins": 2, "bullheads": 24, "sixth_card": 18, "too_low": 6, "bullheads_squared": 254, "bullheads_times_deals": 24, "deals_squared": 4, "by_turn": [0, 0, 9, 0, 9, 0, 1, 5, 0, 0], "faults": {}}	0.010217358	0	43	\N	1	13
3	2	4	4	3	{"games": 4, "deals": 4, "wins": 1, "bullheads": 45, "sixth_card": 18, "too_low": 27, "bullheads_squared": 729, "bullheads_times_deals": 45, "deals_squared": 4, "by_turn": [0, 0, 2, 0, 1, 0, 8, 12, 6, 16], "faults": {}}	0.016663738	0	50	\N	3	24
3	3	2	2	3	{"games": 4, "deals": 4, "wins": 0, "bullheads": 82, "sixth_card": 63, "too_low": 19, "bullheads_squared": 2286, "bullheads_times_deals": 82, "deals_squared": 4, "by_turn": [4, 0, 10, 4, 3, 16, 13, 7, 7, 18], "faults": {}}	0.009753358	0	49	\N	0	34
4	0	12	11	4	{"games": 4, "deals": 4, "wins": 1, "bullheads": 43, "sixth_card": 32, "too_low": 11, "bullheads_squared": 661, "bullheads_times_deals": 43, "deals_squared": 4, "by_turn": [0, 0, 14, 0, 3, 4, 2, 1, 6, 13], "faults": {}}	0.010305564	0	46	\N	2	20
4	1	4	4	4	{"games": 4, "deals": 4, "wins": 3, "bullheads": 39, "sixth_card": 32, "too_low": 7, "bullheads_squared": 451, "bullheads_times_deals": 39, "deals_squared": 4, "by_turn": [0, 0, 0, 0, 20, 7, 0, 2, 0, 10], "faults": {}}	0.017447151	0	42	\N	0	16
4	2	1	1	4	{"games": 4, "deals": 4, "wins": 0, "bullheads": 70, "sixth_card": 36, "too_low": 34, "bullheads_squared": 1426, "bullheads_times_deals": 70, "deals_squared": 4, "by_turn": [0, 0, 20, 1, 9, 0, 27, 0, 13, 0], "faults": {}}	0.011631829	0	44	\N	0	29
4	3	2	2	4	{"games": 4, "deals": 4, "wins": 1, "bullheads": 61, "sixth_card": 49, "too_low": 12, "bullheads_squared": 1083, "bullheads_times_deals": 61, "deals_squared": 4, "by_turn": [4, 1, 2, 0, 5, 0, 17, 12, 13, 7], "faults": {}}	0.014315900000000001	0	47	\N	0	25
8	0	10	10	8	{"games": 3, "deals": 3, "wins": 0, "bullheads": 36, "sixth_card": 31, "too_low": 5, "bullheads_squared": 494, "bullheads_times_deals": 36, "deals_squared": 3, "by_turn": [0, 0, 1, 0, 1, 10, 16, 8, 0, 0], "faults": {}}	0.19015858600000002	0	34	\N	1	18
9	0	5	5	9	{"games": 6, "deals": 6, "wins": 1, "bullheads": 68, "sixth_card": 49, "too_low": 19, "bullheads_squared": 1182, "bullheads_times_deals": 68, "deals_squared": 6, "by_turn": [0, 0, 0, 5, 9, 7, 18, 1, 12, 16], "faults": {}}	0.302309702	0.02631069742389487	68	\N	0	29
10	0	5	5	10	{"games": 6, "deals": 6, "wins": 2, "bullheads": 43, "sixth_card": 10, "too_low": 33, "bullheads_squared": 359, "bullheads_times_deals": 43, "deals_squared": 6, "by_turn": [0, 1, 2, 4, 6, 2, 11, 4, 13, 0], "faults": {}}	0.32184671800000003	0	75	\N	1	11
12	0	16	14	11	{"games": 6, "deals": 6, "wins": 2, "bullheads": 68, "sixth_card": 34, "too_low": 34, "bullheads_squared": 1096, "bullheads_times_deals": 68, "deals_squared": 6, "by_turn": [0, 0, 21, 13, 3, 8, 2, 6, 9, 6], "faults": {}}	0.017004641	0	75	\N	0	26
11	0	16	14	12	{"games": 6, "deals": 6, "wins": 3, "bullheads": 49, "sixth_card": 0, "too_low": 49, "bullheads_squared": 595, "bullheads_times_deals": 49, "deals_squared": 6, "by_turn": [0, 0, 0, 0, 3, 8, 11, 1, 14, 12], "faults": {}}	0.0176636	0	75	\N	4	19
14	0	12	11	13	{"games": 6, "deals": 6, "wins": 0, "bullheads": 108, "sixth_card": 86, "too_low": 22, "bullheads_squared": 2008, "bullheads_times_deals": 108, "deals_squared": 6, "by_turn": [0, 10, 0, 0, 11, 13, 2, 33, 13, 26], "faults": {}}	0.013530481000000002	0	67	\N	5	21
13	0	12	11	14	{"games": 6, "deals": 6, "wins": 0, "bullheads": 128, "sixth_card": 95, "too_low": 33, "bullheads_squared": 3262, "bullheads_times_deals": 128, "deals_squared": 6, "by_turn": [0, 0, 9, 1, 2, 16, 26, 6, 29, 39], "faults": {}}	0.020065494000000003	0	70	\N	5	34
15	0	14	12	16	{"games": 6, "deals": 6, "wins": 0, "bullheads": 88, "sixth_card": 64, "too_low": 24, "bullheads_squared": 1454, "bullheads_times_deals": 88, "deals_squared": 6, "by_turn": [4, 1, 0, 5, 4, 5, 31, 0, 11, 27], "faults": {"crash": 1}}	0.020533212000000002	0	64	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	4	22
5	0	14	12	5	{"games": 4, "deals": 4, "wins": 0, "bullheads": 69, "sixth_card": 60, "too_low": 9, "bullheads_squared": 1313, "bullheads_times_deals": 69, "deals_squared": 4, "by_turn": [1, 3, 3, 11, 10, 0, 5, 8, 10, 18], "faults": {}}	0.008771908000000002	0	45	\N	1	22
5	1	2	2	5	{"games": 4, "deals": 4, "wins": 0, "bullheads": 89, "sixth_card": 87, "too_low": 2, "bullheads_squared": 2029, "bullheads_times_deals": 89, "deals_squared": 4, "by_turn": [1, 6, 7, 24, 0, 11, 0, 40, 0, 0], "faults": {}}	0.008046873000000003	0	42	\N	3	27
5	2	4	4	5	{"games": 4, "deals": 4, "wins": 4, "bullheads": 19, "sixth_card": 6, "too_low": 13, "bullheads_squared": 145, "bullheads_times_deals": 19, "deals_squared": 4, "by_turn": [0, 0, 0, 0, 0, 0, 0, 5, 9, 5], "faults": {}}	0.013742973000000002	0	46	\N	2	10
5	3	3	3	5	{"games": 4, "deals": 4, "wins": 0, "bullheads": 52, "sixth_card": 48, "too_low": 4, "bullheads_squared": 798, "bullheads_times_deals": 52, "deals_squared": 4, "by_turn": [0, 0, 0, 0, 20, 9, 3, 6, 8, 6], "faults": {}}	0.009229614000000002	0	42	\N	0	22
6	0	15	13	6	{"games": 4, "deals": 4, "wins": 2, "bullheads": 33, "sixth_card": 0, "too_low": 33, "bullheads_squared": 353, "bullheads_times_deals": 33, "deals_squared": 4, "by_turn": [0, 0, 0, 0, 0, 2, 7, 11, 7, 6], "faults": {}}	0.018479164000000003	0	54	\N	2	16
6	1	3	3	6	{"games": 4, "deals": 4, "wins": 2, "bullheads": 19, "sixth_card": 6, "too_low": 13, "bullheads_squared": 127, "bullheads_times_deals": 19, "deals_squared": 4, "by_turn": [0, 0, 6, 3, 3, 5, 0, 1, 0, 1], "faults": {}}	0.009004900000000001	0	45	\N	1	9
6	2	2	2	6	{"games": 4, "deals": 4, "wins": 0, "bullheads": 102, "sixth_card": 92, "too_low": 10, "bullheads_squared": 3102, "bullheads_times_deals": 102, "deals_squared": 4, "by_turn": [1, 0, 0, 23, 3, 32, 6, 12, 0, 25], "faults": {}}	0.007902743	0	43	\N	2	37
6	3	1	1	6	{"games": 4, "deals": 4, "wins": 1, "bullheads": 35, "sixth_card": 14, "too_low": 21, "bullheads_squared": 449, "bullheads_times_deals": 35, "deals_squared": 4, "by_turn": [0, 1, 7, 0, 0, 6, 7, 14, 0, 0], "faults": {}}	0.007635894000000001	0	44	\N	1	16
7	0	6	6	7	{"games": 4, "deals": 4, "wins": 0, "bullheads": 104, "sixth_card": 56, "too_low": 48, "bullheads_squared": 2842, "bullheads_times_deals": 104, "deals_squared": 4, "by_turn": [0, 6, 6, 3, 6, 41, 30, 12, 0, 0], "faults": {}}	0.009998824000000002	0	50	\N	3	34
7	1	7	7	7	{"games": 4, "deals": 4, "wins": 0, "bullheads": 73, "sixth_card": 68, "too_low": 5, "bullheads_squared": 1497, "bullheads_times_deals": 73, "deals_squared": 4, "by_turn": [2, 0, 11, 3, 5, 9, 9, 0, 22, 12], "faults": {}}	0.010315965000000002	0	43	\N	2	25
7	2	9	9	7	{"games": 4, "deals": 4, "wins": 2, "bullheads": 21, "sixth_card": 15, "too_low": 6, "bullheads_squared": 161, "bullheads_times_deals": 21, "deals_squared": 4, "by_turn": [0, 0, 0, 6, 10, 0, 0, 0, 3, 2], "faults": {}}	0.016571250000000003	0	44	\N	3	9
7	3	8	8	7	{"games": 4, "deals": 4, "wins": 2, "bullheads": 24, "sixth_card": 14, "too_low": 10, "bullheads_squared": 166, "bullheads_times_deals": 24, "deals_squared": 4, "by_turn": [0, 0, 0, 0, 0, 6, 2, 1, 3, 12], "faults": {}}	0.011159157	0	45	\N	2	8
8	1	7	7	8	{"games": 3, "deals": 3, "wins": 2, "bullheads": 28, "sixth_card": 23, "too_low": 5, "bullheads_squared": 406, "bullheads_times_deals": 28, "deals_squared": 3, "by_turn": [2, 2, 1, 0, 6, 6, 0, 0, 0, 11], "faults": {}}	0.012665162	0	34	\N	1	19
8	2	9	9	8	{"games": 3, "deals": 3, "wins": 1, "bullheads": 44, "sixth_card": 28, "too_low": 16, "bullheads_squared": 734, "bullheads_times_deals": 44, "deals_squared": 3, "by_turn": [0, 0, 0, 11, 0, 0, 10, 9, 2, 12], "faults": {}}	0.021235515000000003	0	34	\N	0	19
8	3	8	8	8	{"games": 3, "deals": 3, "wins": 0, "bullheads": 58, "sixth_card": 55, "too_low": 3, "bullheads_squared": 1154, "bullheads_times_deals": 58, "deals_squared": 3, "by_turn": [0, 0, 0, 20, 0, 0, 10, 14, 2, 12], "faults": {}}	0.012255420999999999	0	32	\N	1	23
36	1	8	8	35	{"games": 5, "deals": 5, "wins": 4, "bullheads": 20, "sixth_card": 9, "too_low": 11, "bullheads_squared": 186, "bullheads_times_deals": 20, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 0, 1, 3, 4, 11, 1], "faults": {}}	0.016946658000000003	0	57	\N	2	13
9	1	2	2	9	{"games": 6, "deals": 6, "wins": 1, "bullheads": 118, "sixth_card": 114, "too_low": 4, "bullheads_squared": 2998, "bullheads_times_deals": 118, "deals_squared": 6, "by_turn": [4, 0, 0, 28, 16, 0, 7, 24, 22, 17], "faults": {}}	0.015758505000000003	0	64	\N	5	32
9	2	4	4	9	{"games": 6, "deals": 6, "wins": 1, "bullheads": 58, "sixth_card": 44, "too_low": 14, "bullheads_squared": 704, "bullheads_times_deals": 58, "deals_squared": 6, "by_turn": [0, 0, 0, 6, 0, 12, 7, 20, 6, 7], "faults": {}}	0.028442671000000003	0	63	\N	4	20
9	3	3	3	9	{"games": 6, "deals": 6, "wins": 4, "bullheads": 47, "sixth_card": 34, "too_low": 13, "bullheads_squared": 591, "bullheads_times_deals": 47, "deals_squared": 6, "by_turn": [0, 0, 0, 12, 9, 9, 7, 10, 0, 0], "faults": {}}	0.020196322000000003	0	65	\N	0	20
10	1	1	1	10	{"games": 6, "deals": 6, "wins": 0, "bullheads": 104, "sixth_card": 71, "too_low": 33, "bullheads_squared": 2084, "bullheads_times_deals": 104, "deals_squared": 6, "by_turn": [3, 5, 16, 11, 11, 19, 18, 1, 10, 10], "faults": {}}	0.018821457	0	67	\N	2	27
10	2	2	2	10	{"games": 6, "deals": 6, "wins": 0, "bullheads": 100, "sixth_card": 88, "too_low": 12, "bullheads_squared": 1892, "bullheads_times_deals": 100, "deals_squared": 6, "by_turn": [4, 0, 2, 15, 19, 13, 19, 9, 14, 5], "faults": {}}	0.016150944	0	69	\N	3	23
10	3	4	4	10	{"games": 6, "deals": 6, "wins": 4, "bullheads": 25, "sixth_card": 7, "too_low": 18, "bullheads_squared": 213, "bullheads_times_deals": 25, "deals_squared": 6, "by_turn": [0, 0, 0, 0, 0, 2, 2, 11, 4, 6], "faults": {}}	0.031162346000000007	0	66	\N	0	12
12	1	3	3	11	{"games": 6, "deals": 6, "wins": 3, "bullheads": 48, "sixth_card": 25, "too_low": 23, "bullheads_squared": 538, "bullheads_times_deals": 48, "deals_squared": 6, "by_turn": [0, 0, 0, 3, 3, 2, 5, 16, 6, 13], "faults": {}}	0.021683363	0	70	\N	2	16
12	2	2	2	11	{"games": 6, "deals": 6, "wins": 1, "bullheads": 108, "sixth_card": 102, "too_low": 6, "bullheads_squared": 2630, "bullheads_times_deals": 108, "deals_squared": 6, "by_turn": [5, 1, 0, 12, 0, 30, 0, 16, 16, 28], "faults": {}}	0.013579255	0	66	\N	3	33
12	3	1	1	11	{"games": 6, "deals": 6, "wins": 0, "bullheads": 108, "sixth_card": 45, "too_low": 63, "bullheads_squared": 2576, "bullheads_times_deals": 108, "deals_squared": 6, "by_turn": [0, 0, 4, 9, 19, 15, 22, 19, 14, 6], "faults": {}}	0.016777393	0	73	\N	1	31
11	1	1	1	12	{"games": 6, "deals": 6, "wins": 1, "bullheads": 99, "sixth_card": 50, "too_low": 49, "bullheads_squared": 2723, "bullheads_times_deals": 99, "deals_squared": 6, "by_turn": [1, 6, 4, 15, 13, 11, 20, 10, 9, 10], "faults": {}}	0.014912321000000001	0	72	\N	2	41
11	2	5	5	12	{"games": 6, "deals": 6, "wins": 0, "bullheads": 68, "sixth_card": 24, "too_low": 44, "bullheads_squared": 1072, "bullheads_times_deals": 68, "deals_squared": 6, "by_turn": [4, 3, 13, 1, 11, 20, 7, 2, 6, 1], "faults": {}}	0.293975925	0	75	\N	5	21
11	3	4	4	12	{"games": 6, "deals": 6, "wins": 3, "bullheads": 62, "sixth_card": 23, "too_low": 39, "bullheads_squared": 1162, "bullheads_times_deals": 62, "deals_squared": 6, "by_turn": [0, 0, 0, 0, 9, 0, 18, 11, 10, 14], "faults": {}}	0.026982646	0	68	\N	5	23
14	1	4	4	13	{"games": 6, "deals": 6, "wins": 5, "bullheads": 21, "sixth_card": 15, "too_low": 6, "bullheads_squared": 169, "bullheads_times_deals": 21, "deals_squared": 6, "by_turn": [0, 0, 0, 0, 0, 0, 10, 2, 7, 2], "faults": {}}	0.021420540000000002	0	64	\N	3	10
14	2	2	2	13	{"games": 6, "deals": 6, "wins": 0, "bullheads": 90, "sixth_card": 77, "too_low": 13, "bullheads_squared": 1670, "bullheads_times_deals": 90, "deals_squared": 6, "by_turn": [4, 5, 9, 19, 0, 7, 0, 22, 15, 9], "faults": {}}	0.013258963000000002	0	70	\N	0	28
14	3	1	1	13	{"games": 6, "deals": 6, "wins": 1, "bullheads": 122, "sixth_card": 77, "too_low": 45, "bullheads_squared": 2904, "bullheads_times_deals": 122, "deals_squared": 6, "by_turn": [2, 0, 9, 6, 13, 21, 21, 30, 20, 0], "faults": {}}	0.013594598999999999	0	71	\N	4	32
13	1	16	14	14	{"games": 6, "deals": 6, "wins": 0, "bullheads": 77, "sixth_card": 33, "too_low": 44, "bullheads_squared": 1067, "bullheads_times_deals": 77, "deals_squared": 6, "by_turn": [0, 0, 27, 9, 6, 1, 2, 9, 16, 7], "faults": {}}	0.017221048000000003	0	80	\N	1	16
13	2	5	5	14	{"games": 6, "deals": 6, "wins": 2, "bullheads": 52, "sixth_card": 22, "too_low": 30, "bullheads_squared": 640, "bullheads_times_deals": 52, "deals_squared": 6, "by_turn": [0, 4, 5, 0, 7, 14, 0, 9, 8, 5], "faults": {}}	0.259873017	0	68	\N	4	17
13	3	3	3	14	{"games": 6, "deals": 6, "wins": 4, "bullheads": 44, "sixth_card": 28, "too_low": 16, "bullheads_squared": 464, "bullheads_times_deals": 44, "deals_squared": 6, "by_turn": [0, 0, 0, 0, 5, 7, 12, 20, 0, 0], "faults": {}}	0.019877659000000002	0	66	\N	3	14
16	0	14	12	15	{"games": 6, "deals": 6, "wins": 1, "bullheads": 96, "sixth_card": 93, "too_low": 3, "bullheads_squared": 2002, "bullheads_times_deals": 96, "deals_squared": 6, "by_turn": [2, 8, 12, 10, 5, 15, 12, 0, 27, 5], "faults": {"crash": 1}}	0.018427283000000003	0	57	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	3	28
16	1	12	11	15	{"games": 6, "deals": 6, "wins": 2, "bullheads": 75, "sixth_card": 73, "too_low": 2, "bullheads_squared": 1229, "bullheads_times_deals": 75, "deals_squared": 6, "by_turn": [0, 9, 0, 21, 6, 6, 1, 7, 17, 8], "faults": {}}	0.010507209	0	62	\N	4	20
16	2	2	2	15	{"games": 6, "deals": 6, "wins": 1, "bullheads": 71, "sixth_card": 66, "too_low": 5, "bullheads_squared": 1001, "bullheads_times_deals": 71, "deals_squared": 6, "by_turn": [2, 1, 16, 0, 16, 0, 19, 0, 5, 12], "faults": {}}	0.009868957000000001	0	64	\N	0	19
18	0	15	13	17	{"games": 6, "deals": 6, "wins": 3, "bullheads": 61, "sixth_card": 19, "too_low": 42, "bullheads_squared": 1241, "bullheads_times_deals": 61, "deals_squared": 6, "by_turn": [0, 10, 10, 1, 0, 5, 11, 9, 6, 9], "faults": {}}	0.023450961	0	75	\N	0	28
17	0	10	10	18	{"games": 6, "deals": 6, "wins": 5, "bullheads": 16, "sixth_card": 6, "too_low": 10, "bullheads_squared": 70, "bullheads_times_deals": 16, "deals_squared": 6, "by_turn": [0, 1, 3, 0, 2, 1, 0, 0, 6, 3], "faults": {}}	0.250526037	0	66	\N	1	6
19	0	15	13	19	{"games": 6, "deals": 6, "wins": 0, "bullheads": 71, "sixth_card": 18, "too_low": 53, "bullheads_squared": 999, "bullheads_times_deals": 71, "deals_squared": 6, "by_turn": [0, 0, 11, 7, 0, 10, 7, 4, 16, 16], "faults": {}}	0.032305745000000004	0	75	\N	1	18
26	1	10	10	25	{"games": 6, "deals": 6, "wins": 2, "bullheads": 44, "sixth_card": 25, "too_low": 19, "bullheads_squared": 538, "bullheads_times_deals": 44, "deals_squared": 6, "by_turn": [1, 3, 0, 11, 1, 6, 14, 1, 0, 7], "faults": {}}	0.2742035	0	69	\N	1	20
16	3	3	3	15	{"games": 6, "deals": 6, "wins": 2, "bullheads": 39, "sixth_card": 31, "too_low": 8, "bullheads_squared": 325, "bullheads_times_deals": 39, "deals_squared": 6, "by_turn": [0, 0, 6, 0, 0, 0, 14, 2, 8, 9], "faults": {}}	0.011695846000000001	0	65	\N	5	11
15	1	1	1	16	{"games": 6, "deals": 6, "wins": 1, "bullheads": 117, "sixth_card": 32, "too_low": 85, "bullheads_squared": 2989, "bullheads_times_deals": 117, "deals_squared": 6, "by_turn": [0, 1, 6, 3, 24, 14, 12, 21, 25, 11], "faults": {}}	0.016710292	0	72	\N	0	43
15	2	5	5	16	{"games": 6, "deals": 6, "wins": 3, "bullheads": 57, "sixth_card": 30, "too_low": 27, "bullheads_squared": 695, "bullheads_times_deals": 57, "deals_squared": 6, "by_turn": [1, 0, 6, 19, 4, 8, 3, 3, 0, 13], "faults": {}}	0.309789865	0	70	\N	5	17
15	3	16	14	16	{"games": 6, "deals": 6, "wins": 3, "bullheads": 62, "sixth_card": 20, "too_low": 42, "bullheads_squared": 878, "bullheads_times_deals": 62, "deals_squared": 6, "by_turn": [0, 0, 20, 0, 0, 4, 9, 4, 18, 7], "faults": {}}	0.017037432	0	77	\N	2	21
17	1	6	6	18	{"games": 6, "deals": 6, "wins": 0, "bullheads": 133, "sixth_card": 80, "too_low": 53, "bullheads_squared": 2971, "bullheads_times_deals": 133, "deals_squared": 6, "by_turn": [1, 0, 13, 33, 18, 5, 18, 9, 18, 18], "faults": {}}	0.020268993	0	71	\N	5	26
17	2	7	7	18	{"games": 6, "deals": 6, "wins": 0, "bullheads": 123, "sixth_card": 111, "too_low": 12, "bullheads_squared": 2719, "bullheads_times_deals": 123, "deals_squared": 6, "by_turn": [4, 0, 5, 5, 12, 27, 11, 32, 19, 8], "faults": {}}	0.015006641000000001	0	66	\N	5	29
17	3	9	9	18	{"games": 6, "deals": 6, "wins": 3, "bullheads": 23, "sixth_card": 12, "too_low": 11, "bullheads_squared": 127, "bullheads_times_deals": 23, "deals_squared": 6, "by_turn": [0, 0, 7, 0, 0, 4, 0, 3, 7, 2], "faults": {}}	0.025703849	0	66	\N	4	7
19	1	5	5	19	{"games": 6, "deals": 6, "wins": 4, "bullheads": 30, "sixth_card": 7, "too_low": 23, "bullheads_squared": 254, "bullheads_times_deals": 30, "deals_squared": 6, "by_turn": [3, 1, 2, 2, 9, 0, 0, 3, 3, 7], "faults": {}}	0.271625852	0	71	\N	3	12
19	2	16	14	19	{"games": 6, "deals": 6, "wins": 1, "bullheads": 37, "sixth_card": 6, "too_low": 31, "bullheads_squared": 249, "bullheads_times_deals": 37, "deals_squared": 6, "by_turn": [0, 0, 0, 9, 0, 2, 4, 5, 4, 13], "faults": {}}	0.015134407000000002	0	69	\N	0	9
19	3	1	1	19	{"games": 6, "deals": 6, "wins": 1, "bullheads": 84, "sixth_card": 31, "too_low": 53, "bullheads_squared": 1492, "bullheads_times_deals": 84, "deals_squared": 6, "by_turn": [0, 5, 0, 10, 10, 23, 24, 12, 0, 0], "faults": {}}	0.015057055	0	70	\N	4	21
18	1	14	12	17	{"games": 6, "deals": 6, "wins": 1, "bullheads": 80, "sixth_card": 62, "too_low": 18, "bullheads_squared": 1680, "bullheads_times_deals": 80, "deals_squared": 6, "by_turn": [4, 3, 9, 3, 4, 11, 13, 0, 5, 28], "faults": {"crash": 1}}	0.024289423999999997	0	64	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	3	27
18	2	4	4	17	{"games": 6, "deals": 6, "wins": 2, "bullheads": 65, "sixth_card": 31, "too_low": 34, "bullheads_squared": 1475, "bullheads_times_deals": 65, "deals_squared": 6, "by_turn": [0, 0, 9, 0, 4, 7, 4, 10, 23, 8], "faults": {}}	0.019751378	0	72	\N	1	34
18	3	12	11	17	{"games": 6, "deals": 6, "wins": 0, "bullheads": 100, "sixth_card": 77, "too_low": 23, "bullheads_squared": 2282, "bullheads_times_deals": 100, "deals_squared": 6, "by_turn": [0, 0, 5, 27, 16, 12, 27, 6, 0, 7], "faults": {}}	0.011845436	0	69	\N	4	35
22	0	17	15	\N	\N	0	0	0	\N	\N	\N
22	1	8	8	\N	\N	0	0	0	\N	\N	\N
22	2	7	7	\N	\N	0	0	0	\N	\N	\N
22	3	9	9	\N	\N	0	0	0	\N	\N	\N
21	0	15	13	20	{"games": 4, "deals": 4, "wins": 2, "bullheads": 27, "sixth_card": 6, "too_low": 21, "bullheads_squared": 203, "bullheads_times_deals": 27, "deals_squared": 4, "by_turn": [0, 0, 6, 0, 0, 4, 2, 3, 5, 7], "faults": {}}	0.015345356000000001	0	50	\N	3	9
21	1	3	3	20	{"games": 4, "deals": 4, "wins": 2, "bullheads": 50, "sixth_card": 28, "too_low": 22, "bullheads_squared": 876, "bullheads_times_deals": 50, "deals_squared": 4, "by_turn": [0, 0, 7, 0, 0, 11, 21, 7, 3, 1], "faults": {}}	0.00870215	0	46	\N	1	23
21	2	2	2	20	{"games": 4, "deals": 4, "wins": 0, "bullheads": 60, "sixth_card": 52, "too_low": 8, "bullheads_squared": 954, "bullheads_times_deals": 60, "deals_squared": 4, "by_turn": [4, 0, 3, 9, 1, 7, 0, 13, 11, 12], "faults": {}}	0.00722855	0	46	\N	2	20
21	3	1	1	20	{"games": 4, "deals": 4, "wins": 0, "bullheads": 58, "sixth_card": 17, "too_low": 41, "bullheads_squared": 876, "bullheads_times_deals": 58, "deals_squared": 4, "by_turn": [0, 5, 0, 21, 17, 12, 2, 0, 1, 0], "faults": {}}	0.007931229	0	50	\N	1	19
23	0	18	15	21	{"games": 4, "deals": 4, "wins": 1, "bullheads": 54, "sixth_card": 24, "too_low": 30, "bullheads_squared": 1054, "bullheads_times_deals": 54, "deals_squared": 4, "by_turn": [0, 0, 12, 12, 0, 7, 9, 4, 6, 4], "faults": {}}	0.016398117000000004	0	50	\N	0	26
23	1	7	7	21	{"games": 4, "deals": 4, "wins": 1, "bullheads": 29, "sixth_card": 27, "too_low": 2, "bullheads_squared": 425, "bullheads_times_deals": 29, "deals_squared": 4, "by_turn": [2, 0, 0, 0, 0, 0, 10, 0, 9, 8], "faults": {}}	0.008561101000000002	0	42	\N	1	18
23	2	6	6	21	{"games": 4, "deals": 4, "wins": 0, "bullheads": 95, "sixth_card": 42, "too_low": 53, "bullheads_squared": 2487, "bullheads_times_deals": 95, "deals_squared": 4, "by_turn": [2, 0, 0, 11, 24, 15, 11, 22, 1, 9], "faults": {}}	0.008711105	0	51	\N	3	30
23	3	9	9	21	{"games": 4, "deals": 4, "wins": 2, "bullheads": 23, "sixth_card": 15, "too_low": 8, "bullheads_squared": 445, "bullheads_times_deals": 23, "deals_squared": 4, "by_turn": [0, 0, 0, 0, 0, 3, 0, 1, 2, 17], "faults": {}}	0.013190427000000003	0	44	\N	3	21
24	0	19	16	22	{"games": 4, "deals": 4, "wins": 1, "bullheads": 44, "sixth_card": 42, "too_low": 2, "bullheads_squared": 714, "bullheads_times_deals": 44, "deals_squared": 4, "by_turn": [1, 0, 0, 10, 10, 9, 0, 9, 5, 0], "faults": {}}	0.008501587000000001	0	42	\N	0	23
24	1	7	7	22	{"games": 4, "deals": 4, "wins": 0, "bullheads": 77, "sixth_card": 59, "too_low": 18, "bullheads_squared": 1851, "bullheads_times_deals": 77, "deals_squared": 4, "by_turn": [3, 2, 9, 6, 5, 15, 0, 13, 12, 12], "faults": {}}	0.008521397	0	50	\N	2	32
24	2	6	6	22	{"games": 4, "deals": 4, "wins": 0, "bullheads": 80, "sixth_card": 60, "too_low": 20, "bullheads_squared": 1806, "bullheads_times_deals": 80, "deals_squared": 4, "by_turn": [0, 0, 18, 8, 0, 24, 5, 5, 12, 8], "faults": {}}	0.009094472000000001	0	44	\N	3	31
24	3	8	8	22	{"games": 4, "deals": 4, "wins": 3, "bullheads": 31, "sixth_card": 18, "too_low": 13, "bullheads_squared": 301, "bullheads_times_deals": 31, "deals_squared": 4, "by_turn": [0, 0, 0, 0, 1, 1, 2, 7, 14, 6], "faults": {}}	0.008267633	0	47	\N	3	14
25	0	20	17	23	{"games": 4, "deals": 4, "wins": 2, "bullheads": 42, "sixth_card": 12, "too_low": 30, "bullheads_squared": 702, "bullheads_times_deals": 42, "deals_squared": 4, "by_turn": [0, 0, 0, 0, 0, 5, 5, 9, 11, 12], "faults": {}}	0.009355845000000002	0	48	\N	3	23
25	1	8	8	23	{"games": 4, "deals": 4, "wins": 1, "bullheads": 34, "sixth_card": 33, "too_low": 1, "bullheads_squared": 478, "bullheads_times_deals": 34, "deals_squared": 4, "by_turn": [0, 0, 7, 1, 0, 6, 0, 9, 11, 0], "faults": {}}	0.009895287999999999	0	41	\N	0	19
25	2	6	6	23	{"games": 4, "deals": 4, "wins": 0, "bullheads": 84, "sixth_card": 65, "too_low": 19, "bullheads_squared": 2124, "bullheads_times_deals": 84, "deals_squared": 4, "by_turn": [1, 2, 13, 0, 26, 17, 0, 7, 16, 2], "faults": {}}	0.009024083	0	47	\N	0	29
25	3	9	9	23	{"games": 4, "deals": 4, "wins": 2, "bullheads": 48, "sixth_card": 31, "too_low": 17, "bullheads_squared": 754, "bullheads_times_deals": 48, "deals_squared": 4, "by_turn": [0, 0, 0, 17, 4, 0, 4, 14, 1, 8], "faults": {}}	0.014354797	0	45	\N	3	22
20	0	12	11	24	{"games": 6, "deals": 6, "wins": 2, "bullheads": 75, "sixth_card": 51, "too_low": 24, "bullheads_squared": 1455, "bullheads_times_deals": 75, "deals_squared": 6, "by_turn": [0, 0, 12, 0, 0, 22, 8, 6, 11, 16], "faults": {}}	0.014477489	0	67	\N	2	28
26	0	18	15	25	{"games": 6, "deals": 6, "wins": 0, "bullheads": 99, "sixth_card": 33, "too_low": 66, "bullheads_squared": 1771, "bullheads_times_deals": 99, "deals_squared": 6, "by_turn": [0, 0, 7, 16, 1, 13, 11, 22, 12, 17], "faults": {}}	0.033763186	0	82	\N	2	26
27	0	19	16	26	{"games": 6, "deals": 6, "wins": 0, "bullheads": 98, "sixth_card": 84, "too_low": 14, "bullheads_squared": 2582, "bullheads_times_deals": 98, "deals_squared": 6, "by_turn": [2, 1, 0, 1, 9, 1, 12, 45, 20, 7], "faults": {"crash": 1}}	0.025167497999999996	0	62	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	0	38
28	0	20	17	27	{"games": 6, "deals": 6, "wins": 1, "bullheads": 80, "sixth_card": 74, "too_low": 6, "bullheads_squared": 1212, "bullheads_times_deals": 80, "deals_squared": 6, "by_turn": [0, 0, 6, 0, 0, 14, 8, 29, 18, 5], "faults": {}}	0.016479741	0	64	\N	4	21
20	1	15	13	24	{"games": 6, "deals": 6, "wins": 0, "bullheads": 69, "sixth_card": 17, "too_low": 52, "bullheads_squared": 831, "bullheads_times_deals": 69, "deals_squared": 6, "by_turn": [0, 0, 0, 17, 17, 11, 4, 6, 5, 9], "faults": {}}	0.03128831900000001	0	79	\N	2	15
20	2	4	4	24	{"games": 6, "deals": 6, "wins": 4, "bullheads": 38, "sixth_card": 27, "too_low": 11, "bullheads_squared": 398, "bullheads_times_deals": 38, "deals_squared": 6, "by_turn": [0, 0, 0, 0, 9, 0, 0, 8, 8, 13], "faults": {}}	0.024169696000000004	0	65	\N	5	13
20	3	3	3	24	{"games": 6, "deals": 6, "wins": 0, "bullheads": 108, "sixth_card": 95, "too_low": 13, "bullheads_squared": 2348, "bullheads_times_deals": 108, "deals_squared": 6, "by_turn": [0, 0, 19, 0, 1, 27, 19, 10, 9, 23], "faults": {}}	0.016123585000000003	0	65	\N	5	28
27	1	10	10	26	{"games": 6, "deals": 6, "wins": 6, "bullheads": 19, "sixth_card": 9, "too_low": 10, "bullheads_squared": 127, "bullheads_times_deals": 19, "deals_squared": 6, "by_turn": [0, 1, 1, 10, 4, 0, 0, 0, 3, 0], "faults": {}}	0.25935812	0	67	\N	4	10
27	2	9	9	26	{"games": 6, "deals": 6, "wins": 0, "bullheads": 94, "sixth_card": 71, "too_low": 23, "bullheads_squared": 1718, "bullheads_times_deals": 94, "deals_squared": 6, "by_turn": [0, 0, 11, 0, 14, 16, 25, 21, 7, 0], "faults": {}}	0.026768323000000004	0	67	\N	4	25
27	3	18	15	26	{"games": 6, "deals": 6, "wins": 0, "bullheads": 81, "sixth_card": 21, "too_low": 60, "bullheads_squared": 1355, "bullheads_times_deals": 81, "deals_squared": 6, "by_turn": [0, 8, 7, 6, 0, 12, 7, 13, 9, 19], "faults": {}}	0.035487423	0	81	\N	1	23
26	2	8	8	25	{"games": 6, "deals": 6, "wins": 3, "bullheads": 60, "sixth_card": 40, "too_low": 20, "bullheads_squared": 1138, "bullheads_times_deals": 60, "deals_squared": 6, "by_turn": [0, 0, 13, 8, 5, 0, 12, 4, 8, 10], "faults": {}}	0.017927787	0	65	\N	5	30
26	3	7	7	25	{"games": 6, "deals": 6, "wins": 1, "bullheads": 90, "sixth_card": 79, "too_low": 11, "bullheads_squared": 1780, "bullheads_times_deals": 90, "deals_squared": 6, "by_turn": [5, 0, 2, 17, 11, 0, 11, 28, 16, 0], "faults": {}}	0.017361202000000003	0	67	\N	0	26
28	1	19	16	27	{"games": 6, "deals": 6, "wins": 1, "bullheads": 69, "sixth_card": 61, "too_low": 8, "bullheads_squared": 1355, "bullheads_times_deals": 69, "deals_squared": 6, "by_turn": [1, 4, 1, 6, 2, 15, 5, 9, 10, 16], "faults": {"crash": 1}}	0.025265272999999998	0	60	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	5	30
28	2	7	7	27	{"games": 6, "deals": 6, "wins": 0, "bullheads": 137, "sixth_card": 131, "too_low": 6, "bullheads_squared": 3569, "bullheads_times_deals": 137, "deals_squared": 6, "by_turn": [2, 20, 0, 18, 33, 2, 18, 9, 25, 10], "faults": {}}	0.014794789000000001	0	65	\N	3	32
28	3	10	10	27	{"games": 6, "deals": 6, "wins": 4, "bullheads": 38, "sixth_card": 8, "too_low": 30, "bullheads_squared": 388, "bullheads_times_deals": 38, "deals_squared": 6, "by_turn": [0, 0, 3, 3, 6, 5, 3, 6, 11, 1], "faults": {}}	0.313028515	0	74	\N	4	13
30	0	20	17	29	{"games": 5, "deals": 5, "wins": 2, "bullheads": 57, "sixth_card": 49, "too_low": 8, "bullheads_squared": 837, "bullheads_times_deals": 57, "deals_squared": 5, "by_turn": [0, 0, 1, 0, 3, 3, 1, 9, 10, 30], "faults": {}}	0.014325661	0	56	\N	2	19
30	1	18	15	29	{"games": 5, "deals": 5, "wins": 0, "bullheads": 78, "sixth_card": 20, "too_low": 58, "bullheads_squared": 1288, "bullheads_times_deals": 78, "deals_squared": 5, "by_turn": [0, 0, 9, 16, 0, 7, 6, 11, 10, 19], "faults": {}}	0.028609394000000003	0	65	\N	0	23
40	0	9	9	39	{"games": 5, "deals": 5, "wins": 1, "bullheads": 29, "sixth_card": 15, "too_low": 14, "bullheads_squared": 213, "bullheads_times_deals": 29, "deals_squared": 5, "by_turn": [0, 0, 0, 8, 0, 1, 2, 0, 8, 10], "faults": {}}	0.023613227	0	55	\N	4	8
61	2	19	16	60	{"games": 5, "deals": 5, "wins": 2, "bullheads": 65, "sixth_card": 50, "too_low": 15, "bullheads_squared": 1401, "bullheads_times_deals": 65, "deals_squared": 5, "by_turn": [3, 2, 0, 4, 0, 13, 5, 10, 22, 6], "faults": {"crash": 1}}	0.021252647	0	51	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	4	30
61	3	10	10	60	{"games": 5, "deals": 5, "wins": 1, "bullheads": 55, "sixth_card": 34, "too_low": 21, "bullheads_squared": 817, "bullheads_times_deals": 55, "deals_squared": 5, "by_turn": [2, 0, 7, 21, 8, 3, 4, 10, 0, 0], "faults": {}}	0.281703521	0	57	\N	0	22
68	0	7	7	67	{"games": 5, "deals": 5, "wins": 1, "bullheads": 77, "sixth_card": 63, "too_low": 14, "bullheads_squared": 1311, "bullheads_times_deals": 77, "deals_squared": 5, "by_turn": [3, 0, 3, 9, 2, 3, 7, 0, 44, 6], "faults": {}}	0.009769702	0	58	\N	3	20
68	1	20	17	67	{"games": 5, "deals": 5, "wins": 2, "bullheads": 36, "sixth_card": 22, "too_low": 14, "bullheads_squared": 278, "bullheads_times_deals": 36, "deals_squared": 5, "by_turn": [0, 7, 0, 0, 0, 10, 15, 2, 1, 1], "faults": {}}	0.009830689	0	55	\N	1	10
68	2	18	15	67	{"games": 5, "deals": 5, "wins": 1, "bullheads": 41, "sixth_card": 0, "too_low": 41, "bullheads_squared": 393, "bullheads_times_deals": 41, "deals_squared": 5, "by_turn": [0, 0, 0, 1, 1, 9, 5, 11, 8, 6], "faults": {}}	0.02024505	0	66	\N	3	12
68	3	6	6	67	{"games": 5, "deals": 5, "wins": 2, "bullheads": 81, "sixth_card": 65, "too_low": 16, "bullheads_squared": 1701, "bullheads_times_deals": 81, "deals_squared": 5, "by_turn": [5, 0, 18, 16, 4, 12, 4, 13, 9, 0], "faults": {}}	0.009809234000000002	0	55	\N	1	28
94	1	18	15	93	{"games": 5, "deals": 5, "wins": 2, "bullheads": 48, "sixth_card": 14, "too_low": 34, "bullheads_squared": 692, "bullheads_times_deals": 48, "deals_squared": 5, "by_turn": [0, 0, 10, 5, 0, 4, 4, 5, 9, 11], "faults": {}}	0.018748390000000004	0	69	\N	4	23
94	2	6	6	93	{"games": 5, "deals": 5, "wins": 0, "bullheads": 56, "sixth_card": 18, "too_low": 38, "bullheads_squared": 678, "bullheads_times_deals": 56, "deals_squared": 5, "by_turn": [3, 4, 12, 7, 13, 17, 0, 0, 0, 0], "faults": {}}	0.011209290000000002	0	59	\N	0	15
94	3	19	16	93	{"games": 5, "deals": 5, "wins": 1, "bullheads": 80, "sixth_card": 70, "too_low": 10, "bullheads_squared": 1554, "bullheads_times_deals": 80, "deals_squared": 5, "by_turn": [2, 2, 0, 0, 4, 2, 18, 26, 10, 16], "faults": {"crash": 1}}	0.009237774	0	50	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	4	25
62	1	18	15	61	{"games": 5, "deals": 5, "wins": 2, "bullheads": 31, "sixth_card": 0, "too_low": 31, "bullheads_squared": 273, "bullheads_times_deals": 31, "deals_squared": 5, "by_turn": [0, 0, 0, 3, 0, 1, 5, 7, 7, 8], "faults": {}}	0.027595187	0	61	\N	1	11
62	2	6	6	61	{"games": 5, "deals": 5, "wins": 0, "bullheads": 90, "sixth_card": 53, "too_low": 37, "bullheads_squared": 1814, "bullheads_times_deals": 90, "deals_squared": 5, "by_turn": [1, 18, 7, 13, 8, 18, 11, 14, 0, 0], "faults": {}}	0.013503779000000002	0	61	\N	0	26
62	3	10	10	61	{"games": 5, "deals": 5, "wins": 2, "bullheads": 39, "sixth_card": 15, "too_low": 24, "bullheads_squared": 469, "bullheads_times_deals": 39, "deals_squared": 5, "by_turn": [2, 1, 2, 9, 2, 5, 8, 0, 0, 10], "faults": {}}	0.210866872	0	60	\N	0	19
64	1	20	17	63	{"games": 5, "deals": 5, "wins": 1, "bullheads": 76, "sixth_card": 52, "too_low": 24, "bullheads_squared": 1320, "bullheads_times_deals": 76, "deals_squared": 5, "by_turn": [0, 10, 0, 0, 1, 5, 28, 11, 4, 17], "faults": {}}	0.012872276000000002	0	56	\N	1	21
64	2	18	15	63	{"games": 5, "deals": 5, "wins": 1, "bullheads": 61, "sixth_card": 15, "too_low": 46, "bullheads_squared": 995, "bullheads_times_deals": 61, "deals_squared": 5, "by_turn": [0, 0, 9, 6, 0, 6, 8, 13, 4, 15], "faults": {}}	0.022425639000000004	0	63	\N	4	20
64	3	19	16	63	{"games": 5, "deals": 5, "wins": 0, "bullheads": 71, "sixth_card": 50, "too_low": 21, "bullheads_squared": 1165, "bullheads_times_deals": 71, "deals_squared": 5, "by_turn": [3, 1, 6, 5, 10, 2, 0, 7, 21, 16], "faults": {"crash": 1}}	0.01291776	0	54	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	4	24
66	0	7	7	65	{"games": 5, "deals": 5, "wins": 1, "bullheads": 69, "sixth_card": 58, "too_low": 11, "bullheads_squared": 1447, "bullheads_times_deals": 69, "deals_squared": 5, "by_turn": [2, 1, 5, 11, 9, 18, 0, 0, 14, 9], "faults": {}}	0.010166097	0	57	\N	1	32
66	1	9	9	65	{"games": 5, "deals": 5, "wins": 3, "bullheads": 26, "sixth_card": 6, "too_low": 20, "bullheads_squared": 236, "bullheads_times_deals": 26, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 6, 0, 2, 5, 6, 7], "faults": {}}	0.019762212	0	58	\N	4	10
66	3	19	16	65	{"games": 5, "deals": 5, "wins": 0, "bullheads": 73, "sixth_card": 63, "too_low": 10, "bullheads_squared": 1095, "bullheads_times_deals": 73, "deals_squared": 5, "by_turn": [3, 0, 9, 0, 5, 6, 14, 7, 0, 29], "faults": {"crash": 1}}	0.010869252000000001	0	49	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	2	18
70	3	19	16	69	{"games": 5, "deals": 5, "wins": 1, "bullheads": 72, "sixth_card": 65, "too_low": 7, "bullheads_squared": 1150, "bullheads_times_deals": 72, "deals_squared": 5, "by_turn": [3, 1, 0, 10, 0, 0, 17, 7, 9, 25], "faults": {"crash": 1}}	0.010161518999999999	0	49	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	0	23
63	1	20	17	62	{"games": 5, "deals": 5, "wins": 0, "bullheads": 97, "sixth_card": 91, "too_low": 6, "bullheads_squared": 2163, "bullheads_times_deals": 97, "deals_squared": 5, "by_turn": [0, 0, 25, 0, 0, 10, 20, 11, 31, 0], "faults": {}}	0.013471152000000002	0	51	\N	1	31
63	2	8	8	62	{"games": 5, "deals": 5, "wins": 2, "bullheads": 51, "sixth_card": 40, "too_low": 11, "bullheads_squared": 707, "bullheads_times_deals": 51, "deals_squared": 5, "by_turn": [0, 0, 0, 3, 15, 0, 6, 16, 11, 0], "faults": {}}	0.014515008999999999	0	54	\N	2	18
63	3	10	10	62	{"games": 5, "deals": 5, "wins": 2, "bullheads": 58, "sixth_card": 27, "too_low": 31, "bullheads_squared": 882, "bullheads_times_deals": 58, "deals_squared": 5, "by_turn": [1, 0, 4, 13, 3, 7, 17, 4, 2, 7], "faults": {}}	0.21555289700000002	0	61	\N	1	22
78	1	8	8	77	{"games": 5, "deals": 5, "wins": 2, "bullheads": 35, "sixth_card": 31, "too_low": 4, "bullheads_squared": 319, "bullheads_times_deals": 35, "deals_squared": 5, "by_turn": [0, 0, 6, 9, 0, 7, 0, 9, 2, 2], "faults": {}}	0.016449744000000002	0	53	\N	1	11
78	2	19	16	77	{"games": 5, "deals": 5, "wins": 0, "bullheads": 88, "sixth_card": 75, "too_low": 13, "bullheads_squared": 1846, "bullheads_times_deals": 88, "deals_squared": 5, "by_turn": [5, 0, 1, 14, 9, 11, 13, 8, 17, 10], "faults": {"crash": 1}}	0.014954109	0	52	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	2	30
78	3	10	10	77	{"games": 5, "deals": 5, "wins": 3, "bullheads": 49, "sixth_card": 15, "too_low": 34, "bullheads_squared": 671, "bullheads_times_deals": 49, "deals_squared": 5, "by_turn": [0, 0, 15, 0, 5, 4, 10, 7, 6, 2], "faults": {}}	0.19847205	0	59	\N	1	20
92	1	6	6	91	{"games": 5, "deals": 5, "wins": 2, "bullheads": 63, "sixth_card": 15, "too_low": 48, "bullheads_squared": 1157, "bullheads_times_deals": 63, "deals_squared": 5, "by_turn": [0, 0, 7, 0, 12, 10, 21, 9, 4, 0], "faults": {}}	0.013566661	0	58	\N	4	29
92	2	19	16	91	{"games": 5, "deals": 5, "wins": 0, "bullheads": 88, "sixth_card": 82, "too_low": 6, "bullheads_squared": 1914, "bullheads_times_deals": 88, "deals_squared": 5, "by_turn": [4, 1, 0, 7, 9, 13, 10, 21, 11, 12], "faults": {"crash": 1}}	0.014737146000000003	0	50	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	1	34
65	1	8	8	64	{"games": 5, "deals": 5, "wins": 2, "bullheads": 49, "sixth_card": 41, "too_low": 8, "bullheads_squared": 835, "bullheads_times_deals": 49, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 0, 0, 0, 23, 4, 22], "faults": {}}	0.01454795	0	52	\N	4	21
65	2	6	6	64	{"games": 5, "deals": 5, "wins": 0, "bullheads": 124, "sixth_card": 76, "too_low": 48, "bullheads_squared": 3304, "bullheads_times_deals": 124, "deals_squared": 5, "by_turn": [4, 5, 6, 13, 24, 16, 13, 14, 13, 16], "faults": {}}	0.013885461	0	63	\N	1	35
65	3	10	10	64	{"games": 5, "deals": 5, "wins": 3, "bullheads": 16, "sixth_card": 7, "too_low": 9, "bullheads_squared": 88, "bullheads_times_deals": 16, "deals_squared": 5, "by_turn": [0, 0, 0, 5, 1, 1, 0, 1, 1, 7], "faults": {}}	0.173324886	0	55	\N	3	7
69	0	9	9	68	{"games": 5, "deals": 5, "wins": 2, "bullheads": 44, "sixth_card": 22, "too_low": 22, "bullheads_squared": 578, "bullheads_times_deals": 44, "deals_squared": 5, "by_turn": [0, 0, 5, 0, 0, 12, 8, 11, 1, 7], "faults": {}}	0.019740030999999998	0	57	\N	4	18
69	1	20	17	68	{"games": 5, "deals": 5, "wins": 0, "bullheads": 96, "sixth_card": 74, "too_low": 22, "bullheads_squared": 1990, "bullheads_times_deals": 96, "deals_squared": 5, "by_turn": [0, 0, 0, 7, 8, 7, 29, 6, 25, 14], "faults": {}}	0.010761861000000003	0	56	\N	2	29
69	2	18	15	68	{"games": 5, "deals": 5, "wins": 3, "bullheads": 37, "sixth_card": 13, "too_low": 24, "bullheads_squared": 393, "bullheads_times_deals": 37, "deals_squared": 5, "by_turn": [0, 6, 7, 1, 4, 0, 5, 2, 1, 11], "faults": {}}	0.019907233000000003	0	62	\N	2	14
69	3	8	8	68	{"games": 5, "deals": 5, "wins": 0, "bullheads": 61, "sixth_card": 32, "too_low": 29, "bullheads_squared": 969, "bullheads_times_deals": 61, "deals_squared": 5, "by_turn": [0, 0, 0, 11, 10, 4, 4, 24, 8, 0], "faults": {}}	0.011123675000000001	0	57	\N	4	18
84	0	9	9	83	{"games": 5, "deals": 5, "wins": 1, "bullheads": 97, "sixth_card": 53, "too_low": 44, "bullheads_squared": 2823, "bullheads_times_deals": 97, "deals_squared": 5, "by_turn": [0, 0, 8, 5, 1, 9, 25, 18, 6, 25], "faults": {}}	0.024297593	0	59	\N	3	43
73	0	7	7	72	{"games": 5, "deals": 5, "wins": 1, "bullheads": 55, "sixth_card": 46, "too_low": 9, "bullheads_squared": 719, "bullheads_times_deals": 55, "deals_squared": 5, "by_turn": [3, 1, 1, 4, 0, 6, 20, 0, 5, 15], "faults": {}}	0.009311833	0	57	\N	3	15
79	2	8	8	78	{"games": 5, "deals": 5, "wins": 1, "bullheads": 55, "sixth_card": 50, "too_low": 5, "bullheads_squared": 795, "bullheads_times_deals": 55, "deals_squared": 5, "by_turn": [0, 0, 0, 1, 0, 0, 13, 0, 7, 34], "faults": {}}	0.013056946000000003	0	52	\N	4	17
92	3	10	10	91	{"games": 5, "deals": 5, "wins": 2, "bullheads": 64, "sixth_card": 38, "too_low": 26, "bullheads_squared": 1030, "bullheads_times_deals": 64, "deals_squared": 5, "by_turn": [0, 16, 7, 2, 13, 3, 0, 0, 12, 11], "faults": {}}	0.183959472	0	62	\N	2	18
93	0	9	9	92	{"games": 5, "deals": 5, "wins": 2, "bullheads": 23, "sixth_card": 0, "too_low": 23, "bullheads_squared": 199, "bullheads_times_deals": 23, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 0, 2, 4, 5, 5, 7], "faults": {}}	0.015183304000000002	0	60	\N	3	13
93	1	18	15	92	{"games": 5, "deals": 5, "wins": 1, "bullheads": 39, "sixth_card": 18, "too_low": 21, "bullheads_squared": 479, "bullheads_times_deals": 39, "deals_squared": 5, "by_turn": [0, 0, 8, 10, 4, 3, 0, 4, 4, 6], "faults": {}}	0.017822430000000004	0	59	\N	3	18
93	2	6	6	92	{"games": 5, "deals": 5, "wins": 2, "bullheads": 103, "sixth_card": 57, "too_low": 46, "bullheads_squared": 3775, "bullheads_times_deals": 103, "deals_squared": 5, "by_turn": [0, 0, 10, 23, 15, 10, 23, 7, 8, 7], "faults": {}}	0.009039885	0	58	\N	2	50
93	3	19	16	92	{"games": 5, "deals": 5, "wins": 0, "bullheads": 81, "sixth_card": 69, "too_low": 12, "bullheads_squared": 1869, "bullheads_times_deals": 81, "deals_squared": 5, "by_turn": [3, 0, 0, 15, 1, 13, 26, 18, 5, 0], "faults": {"crash": 1}}	0.010750683000000002	0	50	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	0	32
97	3	10	10	96	{"games": 5, "deals": 5, "wins": 3, "bullheads": 63, "sixth_card": 48, "too_low": 15, "bullheads_squared": 1331, "bullheads_times_deals": 63, "deals_squared": 5, "by_turn": [0, 0, 11, 11, 2, 6, 1, 0, 22, 10], "faults": {}}	0.21663445	0	59	\N	3	30
98	0	18	15	97	{"games": 5, "deals": 5, "wins": 0, "bullheads": 83, "sixth_card": 37, "too_low": 46, "bullheads_squared": 1449, "bullheads_times_deals": 83, "deals_squared": 5, "by_turn": [0, 0, 0, 19, 17, 8, 7, 3, 21, 8], "faults": {}}	0.026756692000000006	0	65	\N	2	20
98	1	8	8	97	{"games": 5, "deals": 5, "wins": 2, "bullheads": 37, "sixth_card": 34, "too_low": 3, "bullheads_squared": 447, "bullheads_times_deals": 37, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 2, 8, 9, 0, 1, 17], "faults": {}}	0.015384178000000002	0	52	\N	0	17
98	2	19	16	97	{"games": 5, "deals": 5, "wins": 0, "bullheads": 88, "sixth_card": 67, "too_low": 21, "bullheads_squared": 1714, "bullheads_times_deals": 88, "deals_squared": 5, "by_turn": [5, 0, 4, 6, 12, 6, 9, 18, 19, 9], "faults": {"crash": 1}}	0.015258509	0	53	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	4	27
98	3	10	10	97	{"games": 5, "deals": 5, "wins": 3, "bullheads": 46, "sixth_card": 28, "too_low": 18, "bullheads_squared": 654, "bullheads_times_deals": 46, "deals_squared": 5, "by_turn": [0, 0, 7, 3, 1, 5, 2, 4, 0, 24], "faults": {}}	0.22152578	0	58	\N	4	22
29	0	8	8	28	{"games": 5, "deals": 5, "wins": 1, "bullheads": 51, "sixth_card": 41, "too_low": 10, "bullheads_squared": 1097, "bullheads_times_deals": 51, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 0, 4, 17, 0, 10, 20], "faults": {}}	0.015651011000000003	0	52	\N	2	31
29	1	6	6	28	{"games": 5, "deals": 5, "wins": 1, "bullheads": 89, "sixth_card": 61, "too_low": 28, "bullheads_squared": 2163, "bullheads_times_deals": 89, "deals_squared": 5, "by_turn": [0, 0, 7, 11, 13, 0, 15, 2, 32, 9], "faults": {}}	0.015063022000000002	0	56	\N	4	29
29	2	19	16	28	{"games": 5, "deals": 5, "wins": 0, "bullheads": 75, "sixth_card": 70, "too_low": 5, "bullheads_squared": 1201, "bullheads_times_deals": 75, "deals_squared": 5, "by_turn": [2, 1, 9, 10, 13, 18, 0, 10, 7, 5], "faults": {"crash": 1}}	0.015708785000000003	0	48	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	0	19
29	3	10	10	28	{"games": 5, "deals": 5, "wins": 3, "bullheads": 32, "sixth_card": 11, "too_low": 21, "bullheads_squared": 486, "bullheads_times_deals": 32, "deals_squared": 5, "by_turn": [0, 1, 3, 9, 1, 16, 1, 0, 0, 1], "faults": {}}	0.199363551	0	57	\N	3	21
30	2	6	6	29	{"games": 5, "deals": 5, "wins": 1, "bullheads": 73, "sixth_card": 44, "too_low": 29, "bullheads_squared": 1159, "bullheads_times_deals": 73, "deals_squared": 5, "by_turn": [0, 0, 25, 10, 2, 16, 3, 10, 7, 0], "faults": {}}	0.012625481	0	55	\N	4	19
30	3	10	10	29	{"games": 5, "deals": 5, "wins": 3, "bullheads": 37, "sixth_card": 14, "too_low": 23, "bullheads_squared": 351, "bullheads_times_deals": 37, "deals_squared": 5, "by_turn": [0, 3, 0, 2, 5, 17, 4, 3, 3, 0], "faults": {}}	0.20938427200000004	0	60	\N	1	12
31	0	7	7	30	{"games": 5, "deals": 5, "wins": 0, "bullheads": 109, "sixth_card": 80, "too_low": 29, "bullheads_squared": 2557, "bullheads_times_deals": 109, "deals_squared": 5, "by_turn": [3, 0, 5, 4, 17, 10, 5, 23, 0, 42], "faults": {}}	0.011581689	0	63	\N	2	28
31	1	20	17	30	{"games": 5, "deals": 5, "wins": 1, "bullheads": 54, "sixth_card": 39, "too_low": 15, "bullheads_squared": 802, "bullheads_times_deals": 54, "deals_squared": 5, "by_turn": [0, 0, 21, 0, 1, 0, 3, 7, 9, 13], "faults": {}}	0.01170779	0	56	\N	3	19
31	2	18	15	30	{"games": 5, "deals": 5, "wins": 1, "bullheads": 75, "sixth_card": 37, "too_low": 38, "bullheads_squared": 1453, "bullheads_times_deals": 75, "deals_squared": 5, "by_turn": [0, 20, 12, 5, 0, 0, 2, 9, 13, 14], "faults": {}}	0.020524346	0	62	\N	1	26
31	3	8	8	30	{"games": 5, "deals": 5, "wins": 4, "bullheads": 17, "sixth_card": 7, "too_low": 10, "bullheads_squared": 105, "bullheads_times_deals": 17, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 7, 2, 6, 2, 0, 0], "faults": {}}	0.011884757999999999	0	54	\N	1	9
32	0	18	15	31	{"games": 5, "deals": 5, "wins": 1, "bullheads": 53, "sixth_card": 0, "too_low": 53, "bullheads_squared": 931, "bullheads_times_deals": 53, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 6, 8, 3, 10, 15, 11], "faults": {}}	0.030375283000000003	0	64	\N	0	26
32	1	8	8	31	{"games": 5, "deals": 5, "wins": 3, "bullheads": 23, "sixth_card": 15, "too_low": 8, "bullheads_squared": 265, "bullheads_times_deals": 23, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 0, 0, 17, 0, 0, 6], "faults": {}}	0.015112999	0	52	\N	4	15
32	2	6	6	31	{"games": 5, "deals": 5, "wins": 0, "bullheads": 122, "sixth_card": 77, "too_low": 45, "bullheads_squared": 3498, "bullheads_times_deals": 122, "deals_squared": 5, "by_turn": [2, 2, 13, 7, 0, 26, 9, 26, 23, 14], "faults": {}}	0.015128900000000002	0	64	\N	3	39
32	3	10	10	31	{"games": 5, "deals": 5, "wins": 1, "bullheads": 35, "sixth_card": 13, "too_low": 22, "bullheads_squared": 447, "bullheads_times_deals": 35, "deals_squared": 5, "by_turn": [3, 1, 0, 14, 5, 1, 0, 3, 1, 7], "faults": {}}	0.22811136	0	61	\N	1	19
33	0	18	15	32	{"games": 5, "deals": 5, "wins": 1, "bullheads": 49, "sixth_card": 9, "too_low": 40, "bullheads_squared": 555, "bullheads_times_deals": 49, "deals_squared": 5, "by_turn": [0, 0, 9, 0, 2, 3, 4, 10, 11, 10], "faults": {}}	0.023753833000000002	0	65	\N	2	16
33	1	8	8	32	{"games": 5, "deals": 5, "wins": 5, "bullheads": 23, "sixth_card": 10, "too_low": 13, "bullheads_squared": 157, "bullheads_times_deals": 23, "deals_squared": 5, "by_turn": [0, 0, 0, 1, 2, 4, 3, 0, 3, 10], "faults": {}}	0.014345166000000001	0	55	\N	2	10
33	2	6	6	32	{"games": 5, "deals": 5, "wins": 0, "bullheads": 87, "sixth_card": 29, "too_low": 58, "bullheads_squared": 1621, "bullheads_times_deals": 87, "deals_squared": 5, "by_turn": [0, 0, 19, 1, 2, 12, 15, 34, 0, 4], "faults": {}}	0.012043572000000002	0	59	\N	1	24
33	3	19	16	32	{"games": 5, "deals": 5, "wins": 0, "bullheads": 106, "sixth_card": 89, "too_low": 17, "bullheads_squared": 2540, "bullheads_times_deals": 106, "deals_squared": 5, "by_turn": [3, 2, 2, 18, 6, 14, 5, 8, 29, 19], "faults": {"crash": 1}}	0.013229011000000002	0	52	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	3	35
34	0	7	7	33	{"games": 5, "deals": 5, "wins": 0, "bullheads": 125, "sixth_card": 119, "too_low": 6, "bullheads_squared": 3485, "bullheads_times_deals": 125, "deals_squared": 5, "by_turn": [4, 0, 0, 22, 2, 14, 18, 14, 19, 32], "faults": {}}	0.013643998000000003	0	55	\N	4	38
34	1	18	15	33	{"games": 5, "deals": 5, "wins": 0, "bullheads": 70, "sixth_card": 21, "too_low": 49, "bullheads_squared": 1152, "bullheads_times_deals": 70, "deals_squared": 5, "by_turn": [0, 0, 15, 10, 0, 6, 1, 16, 12, 10], "faults": {}}	0.030683805	0	64	\N	3	23
34	2	8	8	33	{"games": 5, "deals": 5, "wins": 3, "bullheads": 16, "sixth_card": 0, "too_low": 16, "bullheads_squared": 76, "bullheads_times_deals": 16, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 0, 2, 8, 2, 2, 2], "faults": {}}	0.016676352	0	57	\N	2	5
34	3	10	10	33	{"games": 5, "deals": 5, "wins": 2, "bullheads": 52, "sixth_card": 30, "too_low": 22, "bullheads_squared": 1112, "bullheads_times_deals": 52, "deals_squared": 5, "by_turn": [0, 0, 1, 18, 12, 8, 7, 6, 0, 0], "faults": {}}	0.24167641500000003	0	58	\N	2	30
35	0	7	7	34	{"games": 5, "deals": 5, "wins": 2, "bullheads": 91, "sixth_card": 85, "too_low": 6, "bullheads_squared": 2741, "bullheads_times_deals": 91, "deals_squared": 5, "by_turn": [3, 0, 23, 11, 7, 0, 0, 27, 5, 15], "faults": {}}	0.013661065000000002	0	55	\N	3	41
35	1	9	9	34	{"games": 5, "deals": 5, "wins": 4, "bullheads": 36, "sixth_card": 20, "too_low": 16, "bullheads_squared": 380, "bullheads_times_deals": 36, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 0, 13, 14, 2, 4, 3], "faults": {}}	0.021084731000000002	0	57	\N	2	16
35	2	8	8	34	{"games": 5, "deals": 5, "wins": 1, "bullheads": 53, "sixth_card": 50, "too_low": 3, "bullheads_squared": 685, "bullheads_times_deals": 53, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 9, 16, 0, 11, 16, 1], "faults": {}}	0.015174192000000001	0	52	\N	2	19
35	3	6	6	34	{"games": 5, "deals": 5, "wins": 0, "bullheads": 92, "sixth_card": 31, "too_low": 61, "bullheads_squared": 1902, "bullheads_times_deals": 92, "deals_squared": 5, "by_turn": [0, 4, 6, 7, 9, 36, 15, 11, 0, 4], "faults": {}}	0.013318489000000003	0	59	\N	4	24
36	0	9	9	35	{"games": 5, "deals": 5, "wins": 0, "bullheads": 36, "sixth_card": 28, "too_low": 8, "bullheads_squared": 336, "bullheads_times_deals": 36, "deals_squared": 5, "by_turn": [0, 0, 1, 0, 7, 0, 13, 0, 14, 1], "faults": {}}	0.023839866	0	55	\N	1	14
36	2	6	6	35	{"games": 5, "deals": 5, "wins": 0, "bullheads": 110, "sixth_card": 87, "too_low": 23, "bullheads_squared": 2732, "bullheads_times_deals": 110, "deals_squared": 5, "by_turn": [0, 6, 19, 30, 17, 1, 12, 0, 25, 0], "faults": {}}	0.01465811	0	56	\N	4	34
36	3	19	16	35	{"games": 5, "deals": 5, "wins": 1, "bullheads": 77, "sixth_card": 72, "too_low": 5, "bullheads_squared": 1695, "bullheads_times_deals": 77, "deals_squared": 5, "by_turn": [3, 1, 6, 0, 18, 0, 6, 20, 23, 0], "faults": {"crash": 1}}	0.013350111000000001	0	49	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	3	32
37	0	9	9	36	{"games": 5, "deals": 5, "wins": 2, "bullheads": 14, "sixth_card": 5, "too_low": 9, "bullheads_squared": 110, "bullheads_times_deals": 14, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 0, 0, 0, 2, 5, 7], "faults": {}}	0.024090067	0	55	\N	1	10
37	1	20	17	36	{"games": 5, "deals": 5, "wins": 2, "bullheads": 28, "sixth_card": 18, "too_low": 10, "bullheads_squared": 218, "bullheads_times_deals": 28, "deals_squared": 5, "by_turn": [0, 0, 2, 5, 1, 0, 7, 0, 8, 5], "faults": {}}	0.015014070000000001	0	54	\N	4	10
37	2	8	8	36	{"games": 5, "deals": 5, "wins": 1, "bullheads": 41, "sixth_card": 40, "too_low": 1, "bullheads_squared": 471, "bullheads_times_deals": 41, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 0, 21, 10, 0, 10, 0], "faults": {}}	0.017663367	0	51	\N	3	14
37	3	6	6	36	{"games": 5, "deals": 5, "wins": 0, "bullheads": 129, "sixth_card": 71, "too_low": 58, "bullheads_squared": 3557, "bullheads_times_deals": 129, "deals_squared": 5, "by_turn": [0, 12, 20, 28, 11, 27, 15, 5, 11, 0], "faults": {}}	0.013509493	0	61	\N	0	33
38	0	18	15	37	{"games": 5, "deals": 5, "wins": 0, "bullheads": 64, "sixth_card": 13, "too_low": 51, "bullheads_squared": 848, "bullheads_times_deals": 64, "deals_squared": 5, "by_turn": [0, 0, 5, 8, 0, 4, 3, 25, 8, 11], "faults": {}}	0.031640360000000006	0	67	\N	1	17
38	1	6	6	37	{"games": 5, "deals": 5, "wins": 1, "bullheads": 99, "sixth_card": 66, "too_low": 33, "bullheads_squared": 2263, "bullheads_times_deals": 99, "deals_squared": 5, "by_turn": [0, 1, 19, 4, 7, 19, 18, 14, 3, 14], "faults": {}}	0.01614884	0	56	\N	2	26
38	2	19	16	37	{"games": 5, "deals": 5, "wins": 2, "bullheads": 47, "sixth_card": 30, "too_low": 17, "bullheads_squared": 677, "bullheads_times_deals": 47, "deals_squared": 5, "by_turn": [3, 2, 0, 2, 6, 4, 0, 6, 0, 24], "faults": {"crash": 1}}	0.016832669	0	53	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	4	20
38	3	10	10	37	{"games": 5, "deals": 5, "wins": 2, "bullheads": 33, "sixth_card": 13, "too_low": 20, "bullheads_squared": 265, "bullheads_times_deals": 33, "deals_squared": 5, "by_turn": [1, 0, 2, 4, 0, 4, 5, 0, 7, 10], "faults": {}}	0.252698823	0	56	\N	4	12
39	0	7	7	38	{"games": 5, "deals": 5, "wins": 2, "bullheads": 58, "sixth_card": 55, "too_low": 3, "bullheads_squared": 990, "bullheads_times_deals": 58, "deals_squared": 5, "by_turn": [3, 0, 0, 7, 0, 10, 9, 12, 0, 17], "faults": {}}	0.016155157	0	53	\N	3	21
39	1	9	9	38	{"games": 5, "deals": 5, "wins": 1, "bullheads": 83, "sixth_card": 47, "too_low": 36, "bullheads_squared": 2121, "bullheads_times_deals": 83, "deals_squared": 5, "by_turn": [0, 0, 0, 30, 0, 6, 7, 4, 23, 13], "faults": {}}	0.028960666	0	56	\N	1	34
39	2	18	15	38	{"games": 5, "deals": 5, "wins": 1, "bullheads": 56, "sixth_card": 17, "too_low": 39, "bullheads_squared": 846, "bullheads_times_deals": 56, "deals_squared": 5, "by_turn": [0, 6, 11, 0, 0, 8, 12, 5, 8, 6], "faults": {}}	0.037074748	0	65	\N	2	18
39	3	10	10	38	{"games": 5, "deals": 5, "wins": 1, "bullheads": 56, "sixth_card": 22, "too_low": 34, "bullheads_squared": 996, "bullheads_times_deals": 56, "deals_squared": 5, "by_turn": [3, 1, 0, 6, 6, 9, 0, 23, 7, 1], "faults": {}}	0.27289367100000006	0.08117403205256986	62	\N	4	24
40	1	8	8	39	{"games": 5, "deals": 5, "wins": 4, "bullheads": 6, "sixth_card": 0, "too_low": 6, "bullheads_squared": 18, "bullheads_times_deals": 6, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 3, 0, 0, 3, 0, 0], "faults": {}}	0.014477180999999999	0	52	\N	3	3
40	2	6	6	39	{"games": 5, "deals": 5, "wins": 0, "bullheads": 126, "sixth_card": 70, "too_low": 56, "bullheads_squared": 3282, "bullheads_times_deals": 126, "deals_squared": 5, "by_turn": [0, 9, 0, 15, 35, 19, 13, 30, 3, 2], "faults": {}}	0.015857478	0	60	\N	3	33
40	3	10	10	39	{"games": 5, "deals": 5, "wins": 0, "bullheads": 48, "sixth_card": 26, "too_low": 22, "bullheads_squared": 510, "bullheads_times_deals": 48, "deals_squared": 5, "by_turn": [2, 0, 0, 6, 7, 10, 1, 7, 8, 7], "faults": {}}	0.225099755	0	59	\N	1	15
41	0	9	9	40	{"games": 5, "deals": 5, "wins": 4, "bullheads": 12, "sixth_card": 0, "too_low": 12, "bullheads_squared": 38, "bullheads_times_deals": 12, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 1, 0, 3, 0, 3, 5], "faults": {}}	0.021389467000000002	0	56	\N	1	4
41	1	20	17	40	{"games": 5, "deals": 5, "wins": 0, "bullheads": 76, "sixth_card": 61, "too_low": 15, "bullheads_squared": 1230, "bullheads_times_deals": 76, "deals_squared": 5, "by_turn": [0, 9, 6, 13, 21, 3, 2, 4, 9, 9], "faults": {}}	0.014116474	0	56	\N	4	20
41	2	8	8	40	{"games": 5, "deals": 5, "wins": 1, "bullheads": 27, "sixth_card": 11, "too_low": 16, "bullheads_squared": 175, "bullheads_times_deals": 27, "deals_squared": 5, "by_turn": [0, 0, 0, 2, 6, 3, 2, 0, 14, 0], "faults": {}}	0.01505352	0	56	\N	3	8
41	3	19	16	40	{"games": 5, "deals": 5, "wins": 0, "bullheads": 134, "sixth_card": 131, "too_low": 3, "bullheads_squared": 3856, "bullheads_times_deals": 134, "deals_squared": 5, "by_turn": [3, 9, 10, 8, 0, 18, 23, 17, 22, 24], "faults": {"crash": 1}}	0.013876502	0	47	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	1	39
42	0	9	9	41	{"games": 5, "deals": 5, "wins": 4, "bullheads": 22, "sixth_card": 0, "too_low": 22, "bullheads_squared": 118, "bullheads_times_deals": 22, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 0, 0, 3, 4, 6, 9], "faults": {}}	0.023450171	0	63	\N	4	8
42	1	20	17	41	{"games": 5, "deals": 5, "wins": 1, "bullheads": 68, "sixth_card": 68, "too_low": 0, "bullheads_squared": 1266, "bullheads_times_deals": 68, "deals_squared": 5, "by_turn": [0, 0, 9, 0, 24, 9, 0, 14, 6, 6], "faults": {}}	0.011840961	0	50	\N	3	23
42	2	6	6	41	{"games": 5, "deals": 5, "wins": 0, "bullheads": 104, "sixth_card": 43, "too_low": 61, "bullheads_squared": 2458, "bullheads_times_deals": 104, "deals_squared": 5, "by_turn": [0, 1, 3, 16, 28, 10, 18, 19, 9, 0], "faults": {}}	0.01188726	0	63	\N	0	30
42	3	19	16	41	{"games": 5, "deals": 5, "wins": 0, "bullheads": 52, "sixth_card": 37, "too_low": 15, "bullheads_squared": 620, "bullheads_times_deals": 52, "deals_squared": 5, "by_turn": [3, 0, 24, 9, 4, 5, 0, 0, 7, 0], "faults": {"crash": 1}}	0.012045664	0	50	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	2	17
43	0	7	7	42	{"games": 5, "deals": 5, "wins": 1, "bullheads": 81, "sixth_card": 71, "too_low": 10, "bullheads_squared": 1627, "bullheads_times_deals": 81, "deals_squared": 5, "by_turn": [1, 3, 5, 9, 9, 19, 18, 7, 10, 0], "faults": {}}	0.008914442	0	55	\N	2	29
43	1	9	9	42	{"games": 5, "deals": 5, "wins": 3, "bullheads": 45, "sixth_card": 20, "too_low": 25, "bullheads_squared": 505, "bullheads_times_deals": 45, "deals_squared": 5, "by_turn": [0, 0, 0, 6, 0, 6, 1, 19, 5, 8], "faults": {}}	0.017136921000000003	0	57	\N	1	16
43	2	6	6	42	{"games": 5, "deals": 5, "wins": 2, "bullheads": 47, "sixth_card": 39, "too_low": 8, "bullheads_squared": 649, "bullheads_times_deals": 47, "deals_squared": 5, "by_turn": [0, 0, 6, 0, 14, 7, 0, 9, 10, 1], "faults": {}}	0.010522233000000002	0	52	\N	4	18
43	3	19	16	42	{"games": 5, "deals": 5, "wins": 0, "bullheads": 74, "sixth_card": 63, "too_low": 11, "bullheads_squared": 1162, "bullheads_times_deals": 74, "deals_squared": 5, "by_turn": [3, 1, 6, 0, 28, 0, 1, 18, 0, 17], "faults": {"crash": 1}}	0.011054135000000001	0	51	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	0	19
44	0	7	7	43	{"games": 5, "deals": 5, "wins": 0, "bullheads": 55, "sixth_card": 39, "too_low": 16, "bullheads_squared": 855, "bullheads_times_deals": 55, "deals_squared": 5, "by_turn": [4, 1, 0, 5, 3, 10, 0, 0, 20, 12], "faults": {}}	0.013276376000000001	0	59	\N	1	23
44	1	20	17	43	{"games": 5, "deals": 5, "wins": 1, "bullheads": 68, "sixth_card": 59, "too_low": 9, "bullheads_squared": 1256, "bullheads_times_deals": 68, "deals_squared": 5, "by_turn": [0, 0, 0, 8, 13, 7, 11, 1, 2, 26], "faults": {}}	0.014097108	0	54	\N	4	22
44	2	6	6	43	{"games": 5, "deals": 5, "wins": 0, "bullheads": 128, "sixth_card": 67, "too_low": 61, "bullheads_squared": 4094, "bullheads_times_deals": 128, "deals_squared": 5, "by_turn": [0, 0, 14, 26, 9, 12, 19, 35, 3, 10], "faults": {}}	0.011683951000000001	0	59	\N	3	40
44	3	10	10	43	{"games": 5, "deals": 5, "wins": 4, "bullheads": 27, "sixth_card": 16, "too_low": 11, "bullheads_squared": 195, "bullheads_times_deals": 27, "deals_squared": 5, "by_turn": [0, 1, 10, 1, 0, 9, 1, 4, 0, 1], "faults": {}}	0.196266087	0	56	\N	3	11
45	0	7	7	44	{"games": 5, "deals": 5, "wins": 0, "bullheads": 116, "sixth_card": 97, "too_low": 19, "bullheads_squared": 2960, "bullheads_times_deals": 116, "deals_squared": 5, "by_turn": [3, 1, 14, 3, 3, 5, 15, 21, 38, 13], "faults": {}}	0.015142841	0	59	\N	2	31
45	1	18	15	44	{"games": 5, "deals": 5, "wins": 1, "bullheads": 70, "sixth_card": 31, "too_low": 39, "bullheads_squared": 1528, "bullheads_times_deals": 70, "deals_squared": 5, "by_turn": [0, 0, 7, 24, 0, 0, 10, 12, 6, 11], "faults": {}}	0.02902056	0	65	\N	0	31
45	2	19	16	44	{"games": 5, "deals": 5, "wins": 3, "bullheads": 46, "sixth_card": 34, "too_low": 12, "bullheads_squared": 1278, "bullheads_times_deals": 46, "deals_squared": 5, "by_turn": [2, 3, 7, 0, 12, 2, 0, 10, 0, 10], "faults": {"crash": 1}}	0.017077407000000003	0	51	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	4	35
45	3	10	10	44	{"games": 5, "deals": 5, "wins": 2, "bullheads": 22, "sixth_card": 5, "too_low": 17, "bullheads_squared": 126, "bullheads_times_deals": 22, "deals_squared": 5, "by_turn": [0, 0, 0, 5, 1, 5, 4, 0, 5, 2], "faults": {}}	0.209951244	0	57	\N	2	9
46	0	7	7	45	{"games": 5, "deals": 5, "wins": 1, "bullheads": 66, "sixth_card": 58, "too_low": 8, "bullheads_squared": 1268, "bullheads_times_deals": 66, "deals_squared": 5, "by_turn": [0, 0, 20, 1, 5, 2, 0, 0, 18, 20], "faults": {}}	0.012282258000000002	0	55	\N	1	27
46	1	20	17	45	{"games": 5, "deals": 5, "wins": 2, "bullheads": 39, "sixth_card": 13, "too_low": 26, "bullheads_squared": 313, "bullheads_times_deals": 39, "deals_squared": 5, "by_turn": [0, 0, 7, 0, 6, 2, 10, 10, 3, 1], "faults": {}}	0.013969663	0	58	\N	2	10
46	2	18	15	45	{"games": 5, "deals": 5, "wins": 2, "bullheads": 55, "sixth_card": 15, "too_low": 40, "bullheads_squared": 749, "bullheads_times_deals": 55, "deals_squared": 5, "by_turn": [0, 0, 2, 15, 0, 7, 11, 4, 7, 9], "faults": {}}	0.026574615000000003	0	67	\N	4	18
46	3	19	16	45	{"games": 5, "deals": 5, "wins": 0, "bullheads": 91, "sixth_card": 82, "too_low": 9, "bullheads_squared": 1829, "bullheads_times_deals": 91, "deals_squared": 5, "by_turn": [5, 0, 14, 0, 4, 8, 0, 16, 23, 21], "faults": {"crash": 1}}	0.013752332000000003	0	50	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	2	28
47	0	9	9	46	{"games": 5, "deals": 5, "wins": 5, "bullheads": 22, "sixth_card": 12, "too_low": 10, "bullheads_squared": 190, "bullheads_times_deals": 22, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 1, 0, 12, 0, 9, 0], "faults": {}}	0.022834175999999998	0	53	\N	3	12
47	1	18	15	46	{"games": 5, "deals": 5, "wins": 0, "bullheads": 66, "sixth_card": 40, "too_low": 26, "bullheads_squared": 1122, "bullheads_times_deals": 66, "deals_squared": 5, "by_turn": [0, 9, 10, 25, 1, 1, 6, 5, 3, 6], "faults": {}}	0.026472091000000003	0	66	\N	1	24
47	2	8	8	46	{"games": 5, "deals": 5, "wins": 0, "bullheads": 65, "sixth_card": 41, "too_low": 24, "bullheads_squared": 947, "bullheads_times_deals": 65, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 12, 14, 6, 24, 1, 8], "faults": {}}	0.016922962	0	58	\N	4	18
47	3	6	6	46	{"games": 5, "deals": 5, "wins": 0, "bullheads": 78, "sixth_card": 49, "too_low": 29, "bullheads_squared": 1406, "bullheads_times_deals": 78, "deals_squared": 5, "by_turn": [5, 0, 9, 19, 8, 9, 11, 6, 9, 2], "faults": {}}	0.013972167	0	58	\N	0	27
48	0	9	9	47	{"games": 5, "deals": 5, "wins": 1, "bullheads": 57, "sixth_card": 47, "too_low": 10, "bullheads_squared": 843, "bullheads_times_deals": 57, "deals_squared": 5, "by_turn": [0, 0, 7, 11, 15, 0, 9, 6, 9, 0], "faults": {}}	0.026409397	0	53	\N	3	17
48	1	18	15	47	{"games": 5, "deals": 5, "wins": 2, "bullheads": 41, "sixth_card": 14, "too_low": 27, "bullheads_squared": 573, "bullheads_times_deals": 41, "deals_squared": 5, "by_turn": [0, 0, 0, 14, 1, 0, 9, 3, 4, 10], "faults": {}}	0.029294015000000003	0	61	\N	4	18
48	2	19	16	47	{"games": 5, "deals": 5, "wins": 1, "bullheads": 51, "sixth_card": 34, "too_low": 17, "bullheads_squared": 675, "bullheads_times_deals": 51, "deals_squared": 5, "by_turn": [4, 0, 3, 13, 4, 13, 0, 14, 0, 0], "faults": {"crash": 1}}	0.019030270000000002	0	52	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	1	20
48	3	10	10	47	{"games": 5, "deals": 5, "wins": 1, "bullheads": 73, "sixth_card": 32, "too_low": 41, "bullheads_squared": 1305, "bullheads_times_deals": 73, "deals_squared": 5, "by_turn": [0, 1, 7, 6, 13, 8, 10, 3, 12, 13], "faults": {}}	0.253746852	0	65	\N	1	25
49	0	7	7	48	{"games": 5, "deals": 5, "wins": 1, "bullheads": 85, "sixth_card": 81, "too_low": 4, "bullheads_squared": 2201, "bullheads_times_deals": 85, "deals_squared": 5, "by_turn": [3, 0, 0, 22, 1, 0, 0, 33, 14, 12], "faults": {}}	0.010829879000000002	0	54	\N	0	38
49	1	18	15	48	{"games": 5, "deals": 5, "wins": 1, "bullheads": 56, "sixth_card": 28, "too_low": 28, "bullheads_squared": 782, "bullheads_times_deals": 56, "deals_squared": 5, "by_turn": [0, 7, 15, 8, 0, 1, 3, 3, 13, 6], "faults": {}}	0.024392881999999998	0	65	\N	2	19
49	2	8	8	48	{"games": 5, "deals": 5, "wins": 2, "bullheads": 45, "sixth_card": 27, "too_low": 18, "bullheads_squared": 1007, "bullheads_times_deals": 45, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 3, 6, 0, 14, 9, 13], "faults": {}}	0.012805124	0	55	\N	1	30
49	3	6	6	48	{"games": 5, "deals": 5, "wins": 1, "bullheads": 74, "sixth_card": 22, "too_low": 52, "bullheads_squared": 1348, "bullheads_times_deals": 74, "deals_squared": 5, "by_turn": [0, 9, 6, 1, 24, 6, 10, 8, 10, 0], "faults": {}}	0.010275196	0	61	\N	2	23
50	0	7	7	49	{"games": 5, "deals": 5, "wins": 0, "bullheads": 104, "sixth_card": 101, "too_low": 3, "bullheads_squared": 2338, "bullheads_times_deals": 104, "deals_squared": 5, "by_turn": [2, 1, 7, 10, 14, 20, 0, 12, 28, 10], "faults": {}}	0.008930441999999999	0	53	\N	4	28
50	1	9	9	49	{"games": 5, "deals": 5, "wins": 3, "bullheads": 27, "sixth_card": 9, "too_low": 18, "bullheads_squared": 203, "bullheads_times_deals": 27, "deals_squared": 5, "by_turn": [0, 0, 3, 0, 0, 3, 0, 1, 16, 4], "faults": {}}	0.017061593	0	60	\N	0	10
50	2	20	17	49	{"games": 5, "deals": 5, "wins": 1, "bullheads": 48, "sixth_card": 42, "too_low": 6, "bullheads_squared": 548, "bullheads_times_deals": 48, "deals_squared": 5, "by_turn": [0, 18, 6, 13, 0, 0, 8, 0, 2, 1], "faults": {}}	0.010319539	0	53	\N	0	15
50	3	8	8	49	{"games": 5, "deals": 5, "wins": 1, "bullheads": 90, "sixth_card": 86, "too_low": 4, "bullheads_squared": 2200, "bullheads_times_deals": 90, "deals_squared": 5, "by_turn": [0, 0, 0, 7, 15, 26, 0, 15, 22, 5], "faults": {}}	0.013276104	0	53	\N	2	33
51	0	20	17	50	{"games": 5, "deals": 5, "wins": 1, "bullheads": 76, "sixth_card": 65, "too_low": 11, "bullheads_squared": 1882, "bullheads_times_deals": 76, "deals_squared": 5, "by_turn": [0, 1, 6, 11, 0, 3, 26, 17, 12, 0], "faults": {}}	0.011744606000000001	0	55	\N	4	36
51	1	18	15	50	{"games": 5, "deals": 5, "wins": 1, "bullheads": 40, "sixth_card": 0, "too_low": 40, "bullheads_squared": 492, "bullheads_times_deals": 40, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 0, 5, 7, 10, 3, 15], "faults": {}}	0.024345585000000003	0	62	\N	3	19
51	2	8	8	50	{"games": 5, "deals": 5, "wins": 3, "bullheads": 28, "sixth_card": 9, "too_low": 19, "bullheads_squared": 392, "bullheads_times_deals": 28, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 5, 3, 0, 7, 4, 9], "faults": {}}	0.014763429	0	55	\N	3	14
51	3	6	6	50	{"games": 5, "deals": 5, "wins": 0, "bullheads": 121, "sixth_card": 63, "too_low": 58, "bullheads_squared": 3031, "bullheads_times_deals": 121, "deals_squared": 5, "by_turn": [7, 3, 11, 19, 11, 12, 11, 9, 9, 29], "faults": {}}	0.011621485999999999	0	64	\N	1	29
52	0	20	17	51	{"games": 5, "deals": 5, "wins": 1, "bullheads": 60, "sixth_card": 45, "too_low": 15, "bullheads_squared": 892, "bullheads_times_deals": 60, "deals_squared": 5, "by_turn": [0, 0, 8, 13, 13, 10, 0, 1, 12, 3], "faults": {}}	0.014524765	0	55	\N	3	23
52	1	8	8	51	{"games": 5, "deals": 5, "wins": 2, "bullheads": 51, "sixth_card": 43, "too_low": 8, "bullheads_squared": 749, "bullheads_times_deals": 51, "deals_squared": 5, "by_turn": [0, 6, 0, 6, 6, 8, 8, 0, 15, 2], "faults": {}}	0.017577423000000002	0	53	\N	4	18
52	2	6	6	51	{"games": 5, "deals": 5, "wins": 0, "bullheads": 107, "sixth_card": 50, "too_low": 57, "bullheads_squared": 2569, "bullheads_times_deals": 107, "deals_squared": 5, "by_turn": [2, 1, 8, 0, 15, 37, 18, 0, 9, 17], "faults": {}}	0.016057027	0	62	\N	3	31
52	3	10	10	51	{"games": 5, "deals": 5, "wins": 3, "bullheads": 32, "sixth_card": 23, "too_low": 9, "bullheads_squared": 328, "bullheads_times_deals": 32, "deals_squared": 5, "by_turn": [0, 0, 0, 11, 7, 1, 0, 1, 12, 0], "faults": {}}	0.237021792	0	54	\N	3	12
53	0	20	17	52	{"games": 5, "deals": 5, "wins": 1, "bullheads": 60, "sixth_card": 58, "too_low": 2, "bullheads_squared": 1298, "bullheads_times_deals": 60, "deals_squared": 5, "by_turn": [0, 0, 7, 15, 0, 0, 2, 9, 18, 9], "faults": {}}	0.009556757	0	51	\N	1	32
53	1	8	8	52	{"games": 5, "deals": 5, "wins": 2, "bullheads": 51, "sixth_card": 38, "too_low": 13, "bullheads_squared": 747, "bullheads_times_deals": 51, "deals_squared": 5, "by_turn": [0, 7, 0, 20, 0, 7, 5, 0, 10, 2], "faults": {}}	0.011203606999999999	0	56	\N	0	21
53	2	6	6	52	{"games": 5, "deals": 5, "wins": 0, "bullheads": 101, "sixth_card": 60, "too_low": 41, "bullheads_squared": 2277, "bullheads_times_deals": 101, "deals_squared": 5, "by_turn": [0, 7, 8, 2, 16, 6, 19, 4, 38, 1], "faults": {}}	0.010101937	0	61	\N	2	28
53	3	19	16	52	{"games": 5, "deals": 5, "wins": 2, "bullheads": 56, "sixth_card": 49, "too_low": 7, "bullheads_squared": 904, "bullheads_times_deals": 56, "deals_squared": 5, "by_turn": [4, 3, 0, 0, 10, 14, 6, 0, 5, 14], "faults": {"crash": 1}}	0.010699150000000001	0	50	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	0	22
54	0	9	9	53	{"games": 5, "deals": 5, "wins": 4, "bullheads": 16, "sixth_card": 14, "too_low": 2, "bullheads_squared": 200, "bullheads_times_deals": 16, "deals_squared": 5, "by_turn": [0, 0, 8, 0, 0, 0, 0, 0, 0, 8], "faults": {}}	0.019124613000000002	0	51	\N	1	14
54	1	20	17	53	{"games": 5, "deals": 5, "wins": 2, "bullheads": 31, "sixth_card": 7, "too_low": 24, "bullheads_squared": 247, "bullheads_times_deals": 31, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 5, 0, 4, 3, 15, 4], "faults": {}}	0.011201837000000001	0	57	\N	4	9
54	2	18	15	53	{"games": 5, "deals": 5, "wins": 1, "bullheads": 67, "sixth_card": 17, "too_low": 50, "bullheads_squared": 1087, "bullheads_times_deals": 67, "deals_squared": 5, "by_turn": [0, 0, 19, 2, 1, 6, 5, 7, 9, 18], "faults": {}}	0.023349056	0	63	\N	3	24
54	3	6	6	53	{"games": 5, "deals": 5, "wins": 0, "bullheads": 151, "sixth_card": 87, "too_low": 64, "bullheads_squared": 4695, "bullheads_times_deals": 151, "deals_squared": 5, "by_turn": [1, 0, 25, 39, 12, 22, 27, 12, 0, 13], "faults": {}}	0.011483211	0	60	\N	1	37
55	0	9	9	54	{"games": 5, "deals": 5, "wins": 2, "bullheads": 44, "sixth_card": 18, "too_low": 26, "bullheads_squared": 656, "bullheads_times_deals": 44, "deals_squared": 5, "by_turn": [0, 0, 9, 0, 0, 0, 5, 14, 0, 16], "faults": {}}	0.024096497	0	55	\N	4	16
55	1	18	15	54	{"games": 5, "deals": 5, "wins": 1, "bullheads": 56, "sixth_card": 5, "too_low": 51, "bullheads_squared": 736, "bullheads_times_deals": 56, "deals_squared": 5, "by_turn": [0, 0, 5, 2, 5, 13, 10, 2, 9, 10], "faults": {}}	0.030791695	0	69	\N	3	15
55	2	8	8	54	{"games": 5, "deals": 5, "wins": 2, "bullheads": 17, "sixth_card": 0, "too_low": 17, "bullheads_squared": 59, "bullheads_times_deals": 17, "deals_squared": 5, "by_turn": [0, 0, 0, 3, 3, 4, 3, 1, 3, 0], "faults": {}}	0.016269115	0	56	\N	4	4
55	3	19	16	54	{"games": 5, "deals": 5, "wins": 0, "bullheads": 121, "sixth_card": 111, "too_low": 10, "bullheads_squared": 2983, "bullheads_times_deals": 121, "deals_squared": 5, "by_turn": [3, 1, 2, 18, 4, 11, 14, 40, 21, 7], "faults": {"crash": 1}}	0.014620705000000001	0	49	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	4	28
56	0	7	7	55	{"games": 5, "deals": 5, "wins": 0, "bullheads": 101, "sixth_card": 100, "too_low": 1, "bullheads_squared": 2255, "bullheads_times_deals": 101, "deals_squared": 5, "by_turn": [1, 0, 9, 21, 17, 9, 9, 0, 9, 26], "faults": {}}	0.011690652000000001	0	51	\N	2	33
56	1	8	8	55	{"games": 5, "deals": 5, "wins": 4, "bullheads": 11, "sixth_card": 5, "too_low": 6, "bullheads_squared": 83, "bullheads_times_deals": 11, "deals_squared": 5, "by_turn": [0, 0, 3, 0, 0, 1, 5, 1, 0, 1], "faults": {}}	0.013864467	0	54	\N	2	9
56	2	6	6	55	{"games": 5, "deals": 5, "wins": 1, "bullheads": 77, "sixth_card": 17, "too_low": 60, "bullheads_squared": 1487, "bullheads_times_deals": 77, "deals_squared": 5, "by_turn": [0, 0, 0, 4, 12, 12, 19, 17, 7, 6], "faults": {}}	0.014293085	0	61	\N	0	25
56	3	19	16	55	{"games": 5, "deals": 5, "wins": 0, "bullheads": 74, "sixth_card": 70, "too_low": 4, "bullheads_squared": 1278, "bullheads_times_deals": 74, "deals_squared": 5, "by_turn": [3, 1, 6, 0, 11, 0, 9, 28, 16, 0], "faults": {"crash": 1}}	0.016832931000000002	0	48	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	4	22
57	0	7	7	56	{"games": 5, "deals": 5, "wins": 0, "bullheads": 143, "sixth_card": 136, "too_low": 7, "bullheads_squared": 4427, "bullheads_times_deals": 143, "deals_squared": 5, "by_turn": [4, 0, 8, 14, 7, 27, 23, 20, 23, 17], "faults": {}}	0.014169692999999999	0	55	\N	4	37
57	1	9	9	56	{"games": 5, "deals": 5, "wins": 2, "bullheads": 48, "sixth_card": 41, "too_low": 7, "bullheads_squared": 618, "bullheads_times_deals": 48, "deals_squared": 5, "by_turn": [0, 0, 0, 17, 0, 0, 0, 6, 5, 20], "faults": {}}	0.023345654	0	53	\N	3	18
57	2	8	8	56	{"games": 5, "deals": 5, "wins": 3, "bullheads": 33, "sixth_card": 20, "too_low": 13, "bullheads_squared": 341, "bullheads_times_deals": 33, "deals_squared": 5, "by_turn": [0, 0, 0, 12, 0, 0, 0, 8, 10, 3], "faults": {}}	0.016734779	0	55	\N	1	15
57	3	10	10	56	{"games": 5, "deals": 5, "wins": 1, "bullheads": 49, "sixth_card": 15, "too_low": 34, "bullheads_squared": 599, "bullheads_times_deals": 49, "deals_squared": 5, "by_turn": [0, 2, 5, 23, 9, 6, 2, 2, 0, 0], "faults": {}}	0.26198693500000003	0.047240404538389666	61	\N	1	16
58	0	7	7	57	{"games": 5, "deals": 5, "wins": 1, "bullheads": 93, "sixth_card": 91, "too_low": 2, "bullheads_squared": 2115, "bullheads_times_deals": 93, "deals_squared": 5, "by_turn": [1, 0, 30, 5, 7, 19, 5, 17, 9, 0], "faults": {}}	0.010534615000000002	0	52	\N	0	30
58	1	20	17	57	{"games": 5, "deals": 5, "wins": 1, "bullheads": 45, "sixth_card": 45, "too_low": 0, "bullheads_squared": 581, "bullheads_times_deals": 45, "deals_squared": 5, "by_turn": [0, 0, 6, 0, 10, 0, 5, 0, 14, 10], "faults": {}}	0.011494699999999998	0	50	\N	4	18
58	2	8	8	57	{"games": 5, "deals": 5, "wins": 3, "bullheads": 43, "sixth_card": 28, "too_low": 15, "bullheads_squared": 619, "bullheads_times_deals": 43, "deals_squared": 5, "by_turn": [0, 0, 17, 0, 0, 1, 4, 13, 0, 8], "faults": {}}	0.011615590000000002	0	55	\N	4	21
58	3	19	16	57	{"games": 5, "deals": 5, "wins": 0, "bullheads": 89, "sixth_card": 82, "too_low": 7, "bullheads_squared": 1655, "bullheads_times_deals": 89, "deals_squared": 5, "by_turn": [4, 1, 1, 0, 11, 20, 8, 5, 18, 21], "faults": {"crash": 1}}	0.013063559	0	51	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	3	22
59	0	7	7	58	{"games": 5, "deals": 5, "wins": 1, "bullheads": 107, "sixth_card": 95, "too_low": 12, "bullheads_squared": 3083, "bullheads_times_deals": 107, "deals_squared": 5, "by_turn": [4, 3, 0, 5, 18, 27, 19, 8, 0, 23], "faults": {}}	0.011672351000000001	0	56	\N	3	36
59	1	9	9	58	{"games": 5, "deals": 5, "wins": 5, "bullheads": 8, "sixth_card": 7, "too_low": 1, "bullheads_squared": 50, "bullheads_times_deals": 8, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 0, 0, 0, 0, 8, 0], "faults": {}}	0.022317972000000002	0	51	\N	2	7
59	2	20	17	58	{"games": 5, "deals": 5, "wins": 0, "bullheads": 84, "sixth_card": 70, "too_low": 14, "bullheads_squared": 1928, "bullheads_times_deals": 84, "deals_squared": 5, "by_turn": [0, 0, 18, 7, 6, 3, 12, 18, 9, 11], "faults": {}}	0.012876828000000002	0	56	\N	1	37
59	3	19	16	58	{"games": 5, "deals": 5, "wins": 0, "bullheads": 73, "sixth_card": 67, "too_low": 6, "bullheads_squared": 1157, "bullheads_times_deals": 73, "deals_squared": 5, "by_turn": [1, 1, 0, 11, 9, 21, 19, 0, 5, 6], "faults": {"crash": 1}}	0.012474138999999999	0	47	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	1	22
60	0	20	17	59	{"games": 5, "deals": 5, "wins": 1, "bullheads": 74, "sixth_card": 74, "too_low": 0, "bullheads_squared": 1540, "bullheads_times_deals": 74, "deals_squared": 5, "by_turn": [0, 0, 11, 15, 0, 29, 0, 0, 10, 9], "faults": {}}	0.019218095	0	50	\N	1	27
60	1	18	15	59	{"games": 5, "deals": 5, "wins": 2, "bullheads": 72, "sixth_card": 22, "too_low": 50, "bullheads_squared": 1624, "bullheads_times_deals": 72, "deals_squared": 5, "by_turn": [0, 0, 0, 22, 0, 2, 6, 12, 16, 14], "faults": {}}	0.034782118	0	67	\N	4	32
60	2	8	8	59	{"games": 5, "deals": 5, "wins": 1, "bullheads": 54, "sixth_card": 21, "too_low": 33, "bullheads_squared": 1022, "bullheads_times_deals": 54, "deals_squared": 5, "by_turn": [0, 0, 0, 5, 5, 18, 5, 12, 9, 0], "faults": {}}	0.01902444	0	58	\N	2	28
60	3	10	10	59	{"games": 5, "deals": 5, "wins": 1, "bullheads": 34, "sixth_card": 10, "too_low": 24, "bullheads_squared": 284, "bullheads_times_deals": 34, "deals_squared": 5, "by_turn": [2, 4, 2, 9, 1, 0, 1, 5, 0, 10], "faults": {}}	0.297633168	0	60	\N	3	13
61	0	9	9	60	{"games": 5, "deals": 5, "wins": 2, "bullheads": 45, "sixth_card": 16, "too_low": 29, "bullheads_squared": 563, "bullheads_times_deals": 45, "deals_squared": 5, "by_turn": [0, 0, 0, 6, 0, 3, 6, 8, 6, 16], "faults": {}}	0.028594851	0	61	\N	1	15
61	1	6	6	60	{"games": 5, "deals": 5, "wins": 0, "bullheads": 100, "sixth_card": 65, "too_low": 35, "bullheads_squared": 2286, "bullheads_times_deals": 100, "deals_squared": 5, "by_turn": [0, 6, 0, 19, 10, 11, 8, 14, 20, 12], "faults": {}}	0.018067893	0	57	\N	3	27
62	0	9	9	61	{"games": 5, "deals": 5, "wins": 1, "bullheads": 69, "sixth_card": 32, "too_low": 37, "bullheads_squared": 1309, "bullheads_times_deals": 69, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 2, 4, 5, 7, 20, 31], "faults": {}}	0.023598418	0	60	\N	2	23
63	0	9	9	62	{"games": 5, "deals": 5, "wins": 1, "bullheads": 44, "sixth_card": 38, "too_low": 6, "bullheads_squared": 498, "bullheads_times_deals": 44, "deals_squared": 5, "by_turn": [0, 0, 6, 16, 0, 6, 8, 1, 1, 6], "faults": {}}	0.024073344	0	54	\N	1	13
64	0	9	9	63	{"games": 5, "deals": 5, "wins": 3, "bullheads": 30, "sixth_card": 13, "too_low": 17, "bullheads_squared": 314, "bullheads_times_deals": 30, "deals_squared": 5, "by_turn": [0, 1, 0, 6, 0, 6, 5, 8, 3, 1], "faults": {}}	0.018693117000000002	0	57	\N	3	14
65	0	7	7	64	{"games": 5, "deals": 5, "wins": 0, "bullheads": 84, "sixth_card": 68, "too_low": 16, "bullheads_squared": 1480, "bullheads_times_deals": 84, "deals_squared": 5, "by_turn": [3, 3, 0, 23, 7, 7, 15, 14, 0, 12], "faults": {}}	0.013571313	0	58	\N	0	22
66	2	18	15	65	{"games": 5, "deals": 5, "wins": 1, "bullheads": 49, "sixth_card": 10, "too_low": 39, "bullheads_squared": 671, "bullheads_times_deals": 49, "deals_squared": 5, "by_turn": [0, 0, 10, 0, 2, 7, 7, 6, 10, 7], "faults": {}}	0.022937526000000003	0	65	\N	3	19
67	0	7	7	66	{"games": 5, "deals": 5, "wins": 1, "bullheads": 89, "sixth_card": 77, "too_low": 12, "bullheads_squared": 2287, "bullheads_times_deals": 89, "deals_squared": 5, "by_turn": [4, 5, 3, 6, 15, 18, 0, 10, 21, 7], "faults": {}}	0.013445229000000001	0	58	\N	4	34
67	1	8	8	66	{"games": 5, "deals": 5, "wins": 2, "bullheads": 52, "sixth_card": 41, "too_low": 11, "bullheads_squared": 880, "bullheads_times_deals": 52, "deals_squared": 5, "by_turn": [0, 0, 7, 0, 0, 12, 9, 3, 21, 0], "faults": {}}	0.015662727	0	54	\N	3	22
67	2	19	16	66	{"games": 5, "deals": 5, "wins": 1, "bullheads": 78, "sixth_card": 62, "too_low": 16, "bullheads_squared": 2126, "bullheads_times_deals": 78, "deals_squared": 5, "by_turn": [1, 1, 4, 13, 5, 5, 37, 0, 1, 11], "faults": {"crash": 1}}	0.013809041000000001	0	51	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	2	35
67	3	10	10	66	{"games": 5, "deals": 5, "wins": 1, "bullheads": 34, "sixth_card": 13, "too_low": 21, "bullheads_squared": 330, "bullheads_times_deals": 34, "deals_squared": 5, "by_turn": [0, 0, 4, 8, 0, 14, 0, 2, 2, 4], "faults": {}}	0.20095204	0	61	\N	2	14
70	0	7	7	69	{"games": 5, "deals": 5, "wins": 0, "bullheads": 97, "sixth_card": 94, "too_low": 3, "bullheads_squared": 1971, "bullheads_times_deals": 97, "deals_squared": 5, "by_turn": [2, 1, 6, 11, 8, 9, 14, 16, 23, 7], "faults": {}}	0.010062754000000002	0	53	\N	0	24
70	1	18	15	69	{"games": 5, "deals": 5, "wins": 3, "bullheads": 53, "sixth_card": 8, "too_low": 45, "bullheads_squared": 605, "bullheads_times_deals": 53, "deals_squared": 5, "by_turn": [0, 0, 0, 3, 16, 6, 10, 2, 5, 11], "faults": {}}	0.024578313	0	69	\N	4	15
70	2	8	8	69	{"games": 5, "deals": 5, "wins": 2, "bullheads": 53, "sixth_card": 27, "too_low": 26, "bullheads_squared": 689, "bullheads_times_deals": 53, "deals_squared": 5, "by_turn": [0, 0, 0, 12, 7, 3, 9, 22, 0, 0], "faults": {}}	0.011928178000000001	0	57	\N	3	16
71	0	7	7	70	{"games": 5, "deals": 5, "wins": 0, "bullheads": 85, "sixth_card": 75, "too_low": 10, "bullheads_squared": 1763, "bullheads_times_deals": 85, "deals_squared": 5, "by_turn": [2, 0, 5, 0, 5, 3, 0, 7, 33, 30], "faults": {}}	0.014335543	0	55	\N	0	30
71	1	18	15	70	{"games": 5, "deals": 5, "wins": 2, "bullheads": 38, "sixth_card": 10, "too_low": 28, "bullheads_squared": 486, "bullheads_times_deals": 38, "deals_squared": 5, "by_turn": [0, 0, 0, 10, 0, 3, 6, 8, 10, 1], "faults": {}}	0.028055483000000006	0	59	\N	3	15
71	2	6	6	70	{"games": 5, "deals": 5, "wins": 0, "bullheads": 102, "sixth_card": 41, "too_low": 61, "bullheads_squared": 2226, "bullheads_times_deals": 102, "deals_squared": 5, "by_turn": [0, 8, 7, 0, 22, 7, 29, 9, 6, 14], "faults": {}}	0.016173078	0	62	\N	3	27
71	3	10	10	70	{"games": 5, "deals": 5, "wins": 3, "bullheads": 39, "sixth_card": 6, "too_low": 33, "bullheads_squared": 423, "bullheads_times_deals": 39, "deals_squared": 5, "by_turn": [1, 1, 0, 11, 6, 7, 2, 5, 0, 6], "faults": {}}	0.212519162	0	63	\N	2	15
72	0	7	7	71	{"games": 5, "deals": 5, "wins": 1, "bullheads": 71, "sixth_card": 64, "too_low": 7, "bullheads_squared": 1253, "bullheads_times_deals": 71, "deals_squared": 5, "by_turn": [5, 1, 12, 0, 15, 0, 9, 8, 21, 0], "faults": {}}	0.012292573999999999	0	57	\N	2	22
72	1	9	9	71	{"games": 5, "deals": 5, "wins": 2, "bullheads": 79, "sixth_card": 53, "too_low": 26, "bullheads_squared": 2331, "bullheads_times_deals": 79, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 3, 5, 8, 23, 23, 17], "faults": {}}	0.017101427000000002	0	59	\N	4	45
72	2	18	15	71	{"games": 5, "deals": 5, "wins": 0, "bullheads": 57, "sixth_card": 24, "too_low": 33, "bullheads_squared": 741, "bullheads_times_deals": 57, "deals_squared": 5, "by_turn": [0, 7, 0, 17, 5, 1, 12, 4, 4, 7], "faults": {}}	0.022816127	0	65	\N	1	15
72	3	8	8	71	{"games": 5, "deals": 5, "wins": 3, "bullheads": 27, "sixth_card": 18, "too_low": 9, "bullheads_squared": 245, "bullheads_times_deals": 27, "deals_squared": 5, "by_turn": [0, 0, 0, 6, 14, 5, 0, 2, 0, 0], "faults": {}}	0.012093534	0	55	\N	0	12
73	1	20	17	72	{"games": 5, "deals": 5, "wins": 0, "bullheads": 64, "sixth_card": 60, "too_low": 4, "bullheads_squared": 1032, "bullheads_times_deals": 64, "deals_squared": 5, "by_turn": [0, 0, 15, 6, 10, 13, 0, 6, 13, 1], "faults": {}}	0.00913033	0	53	\N	4	24
73	2	8	8	72	{"games": 5, "deals": 5, "wins": 4, "bullheads": 19, "sixth_card": 5, "too_low": 14, "bullheads_squared": 97, "bullheads_times_deals": 19, "deals_squared": 5, "by_turn": [0, 0, 5, 0, 0, 0, 0, 3, 7, 4], "faults": {}}	0.010803786	0	56	\N	2	6
73	3	6	6	72	{"games": 5, "deals": 5, "wins": 0, "bullheads": 122, "sixth_card": 70, "too_low": 52, "bullheads_squared": 3016, "bullheads_times_deals": 122, "deals_squared": 5, "by_turn": [1, 11, 0, 13, 31, 26, 10, 18, 0, 12], "faults": {}}	0.00915789	0	60	\N	4	27
74	0	7	7	73	{"games": 5, "deals": 5, "wins": 0, "bullheads": 118, "sixth_card": 109, "too_low": 9, "bullheads_squared": 3018, "bullheads_times_deals": 118, "deals_squared": 5, "by_turn": [5, 10, 19, 3, 9, 22, 24, 0, 9, 17], "faults": {}}	0.013920425000000002	0	58	\N	3	31
74	1	20	17	73	{"games": 5, "deals": 5, "wins": 3, "bullheads": 31, "sixth_card": 27, "too_low": 4, "bullheads_squared": 309, "bullheads_times_deals": 31, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 0, 3, 1, 9, 10, 8], "faults": {}}	0.012936073	0	52	\N	1	12
74	2	8	8	73	{"games": 5, "deals": 5, "wins": 0, "bullheads": 71, "sixth_card": 47, "too_low": 24, "bullheads_squared": 1215, "bullheads_times_deals": 71, "deals_squared": 5, "by_turn": [0, 12, 0, 23, 4, 0, 4, 9, 8, 11], "faults": {}}	0.014259022000000001	0	58	\N	1	26
74	3	10	10	73	{"games": 5, "deals": 5, "wins": 2, "bullheads": 34, "sixth_card": 14, "too_low": 20, "bullheads_squared": 410, "bullheads_times_deals": 34, "deals_squared": 5, "by_turn": [0, 2, 3, 0, 1, 11, 1, 8, 6, 2], "faults": {}}	0.19404211200000002	0	59	\N	4	17
75	0	7	7	74	{"games": 5, "deals": 5, "wins": 2, "bullheads": 61, "sixth_card": 51, "too_low": 10, "bullheads_squared": 879, "bullheads_times_deals": 61, "deals_squared": 5, "by_turn": [3, 1, 12, 6, 5, 9, 12, 6, 7, 0], "faults": {}}	0.012181150000000002	0	56	\N	3	21
75	1	20	17	74	{"games": 5, "deals": 5, "wins": 1, "bullheads": 65, "sixth_card": 57, "too_low": 8, "bullheads_squared": 1171, "bullheads_times_deals": 65, "deals_squared": 5, "by_turn": [0, 8, 0, 7, 0, 11, 18, 2, 18, 1], "faults": {}}	0.012556214000000003	0	53	\N	1	24
75	2	19	16	74	{"games": 5, "deals": 5, "wins": 0, "bullheads": 76, "sixth_card": 72, "too_low": 4, "bullheads_squared": 1314, "bullheads_times_deals": 76, "deals_squared": 5, "by_turn": [0, 9, 0, 11, 2, 11, 13, 9, 10, 11], "faults": {"crash": 1}}	0.012718025	0	46	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	1	22
75	3	10	10	74	{"games": 5, "deals": 5, "wins": 2, "bullheads": 36, "sixth_card": 19, "too_low": 17, "bullheads_squared": 356, "bullheads_times_deals": 36, "deals_squared": 5, "by_turn": [1, 9, 0, 2, 6, 6, 1, 2, 4, 5], "faults": {}}	0.20908741000000003	0	61	\N	1	12
76	0	7	7	75	{"games": 5, "deals": 5, "wins": 2, "bullheads": 64, "sixth_card": 62, "too_low": 2, "bullheads_squared": 1618, "bullheads_times_deals": 64, "deals_squared": 5, "by_turn": [2, 0, 0, 16, 0, 14, 10, 0, 7, 15], "faults": {}}	0.010007449	0	52	\N	2	34
76	1	18	15	75	{"games": 5, "deals": 5, "wins": 1, "bullheads": 49, "sixth_card": 19, "too_low": 30, "bullheads_squared": 523, "bullheads_times_deals": 49, "deals_squared": 5, "by_turn": [0, 0, 19, 3, 2, 1, 6, 9, 4, 5], "faults": {}}	0.024663309	0	68	\N	1	14
76	2	6	6	75	{"games": 5, "deals": 5, "wins": 0, "bullheads": 74, "sixth_card": 46, "too_low": 28, "bullheads_squared": 1312, "bullheads_times_deals": 74, "deals_squared": 5, "by_turn": [0, 3, 0, 12, 22, 0, 12, 2, 6, 17], "faults": {}}	0.012208360000000001	0	59	\N	4	27
76	3	19	16	75	{"games": 5, "deals": 5, "wins": 2, "bullheads": 61, "sixth_card": 51, "too_low": 10, "bullheads_squared": 1143, "bullheads_times_deals": 61, "deals_squared": 5, "by_turn": [2, 2, 11, 0, 0, 3, 15, 11, 5, 12], "faults": {"crash": 1}}	0.013365161	0	51	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	4	25
77	0	7	7	76	{"games": 5, "deals": 5, "wins": 1, "bullheads": 86, "sixth_card": 79, "too_low": 7, "bullheads_squared": 1916, "bullheads_times_deals": 86, "deals_squared": 5, "by_turn": [5, 2, 0, 11, 12, 14, 13, 0, 29, 0], "faults": {}}	0.011799191	0	57	\N	1	28
77	1	9	9	76	{"games": 5, "deals": 5, "wins": 2, "bullheads": 59, "sixth_card": 54, "too_low": 5, "bullheads_squared": 1821, "bullheads_times_deals": 59, "deals_squared": 5, "by_turn": [0, 0, 8, 0, 0, 24, 7, 0, 5, 15], "faults": {}}	0.020107827	0	51	\N	0	40
77	2	6	6	76	{"games": 5, "deals": 5, "wins": 0, "bullheads": 118, "sixth_card": 66, "too_low": 52, "bullheads_squared": 3646, "bullheads_times_deals": 118, "deals_squared": 5, "by_turn": [0, 0, 7, 25, 5, 11, 20, 1, 39, 10], "faults": {}}	0.013935129	0	60	\N	3	47
77	3	10	10	76	{"games": 5, "deals": 5, "wins": 3, "bullheads": 42, "sixth_card": 35, "too_low": 7, "bullheads_squared": 762, "bullheads_times_deals": 42, "deals_squared": 5, "by_turn": [0, 0, 2, 8, 0, 9, 11, 1, 10, 1], "faults": {}}	0.198057929	0	55	\N	4	24
78	0	9	9	77	{"games": 5, "deals": 5, "wins": 1, "bullheads": 78, "sixth_card": 44, "too_low": 34, "bullheads_squared": 1642, "bullheads_times_deals": 78, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 0, 0, 8, 20, 31, 19], "faults": {}}	0.021643685000000003	0	57	\N	2	28
79	0	20	17	78	{"games": 5, "deals": 5, "wins": 1, "bullheads": 96, "sixth_card": 86, "too_low": 10, "bullheads_squared": 2112, "bullheads_times_deals": 96, "deals_squared": 5, "by_turn": [0, 9, 0, 21, 0, 0, 6, 25, 21, 14], "faults": {}}	0.012290160999999999	0	53	\N	2	27
79	1	18	15	78	{"games": 5, "deals": 5, "wins": 1, "bullheads": 78, "sixth_card": 21, "too_low": 57, "bullheads_squared": 1242, "bullheads_times_deals": 78, "deals_squared": 5, "by_turn": [0, 0, 11, 10, 0, 11, 18, 14, 5, 9], "faults": {}}	0.024922252000000002	0	70	\N	3	18
79	3	19	16	78	{"games": 5, "deals": 5, "wins": 2, "bullheads": 47, "sixth_card": 28, "too_low": 19, "bullheads_squared": 1035, "bullheads_times_deals": 47, "deals_squared": 5, "by_turn": [2, 12, 0, 2, 11, 4, 7, 9, 0, 0], "faults": {"crash": 1}}	0.011972635	0	51	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	1	31
80	0	7	7	79	{"games": 5, "deals": 5, "wins": 1, "bullheads": 93, "sixth_card": 87, "too_low": 6, "bullheads_squared": 2167, "bullheads_times_deals": 93, "deals_squared": 5, "by_turn": [4, 0, 18, 0, 25, 0, 11, 6, 11, 18], "faults": {}}	0.010676677999999998	0	55	\N	0	26
80	1	9	9	79	{"games": 5, "deals": 5, "wins": 4, "bullheads": 30, "sixth_card": 5, "too_low": 25, "bullheads_squared": 196, "bullheads_times_deals": 30, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 0, 1, 9, 10, 2, 8], "faults": {}}	0.019429749	0	62	\N	0	9
80	2	20	17	79	{"games": 5, "deals": 5, "wins": 0, "bullheads": 67, "sixth_card": 60, "too_low": 7, "bullheads_squared": 1037, "bullheads_times_deals": 67, "deals_squared": 5, "by_turn": [0, 0, 15, 0, 5, 0, 15, 14, 15, 3], "faults": {}}	0.011884627	0	53	\N	2	18
80	3	6	6	79	{"games": 5, "deals": 5, "wins": 0, "bullheads": 80, "sixth_card": 28, "too_low": 52, "bullheads_squared": 1666, "bullheads_times_deals": 80, "deals_squared": 5, "by_turn": [0, 9, 16, 16, 6, 11, 0, 10, 12, 0], "faults": {}}	0.013730619999999999	0	60	\N	2	31
81	0	7	7	80	{"games": 5, "deals": 5, "wins": 0, "bullheads": 107, "sixth_card": 100, "too_low": 7, "bullheads_squared": 2431, "bullheads_times_deals": 107, "deals_squared": 5, "by_turn": [0, 10, 0, 19, 9, 18, 0, 9, 42, 0], "faults": {}}	0.012389311000000002	0	55	\N	1	31
81	1	20	17	80	{"games": 5, "deals": 5, "wins": 2, "bullheads": 64, "sixth_card": 63, "too_low": 1, "bullheads_squared": 1422, "bullheads_times_deals": 64, "deals_squared": 5, "by_turn": [0, 0, 1, 21, 7, 9, 0, 6, 9, 11], "faults": {}}	0.013208198000000003	0	51	\N	3	26
81	2	18	15	80	{"games": 5, "deals": 5, "wins": 1, "bullheads": 54, "sixth_card": 15, "too_low": 39, "bullheads_squared": 714, "bullheads_times_deals": 54, "deals_squared": 5, "by_turn": [0, 0, 6, 3, 2, 15, 2, 5, 9, 12], "faults": {}}	0.03093294	0	67	\N	4	17
81	3	10	10	80	{"games": 5, "deals": 5, "wins": 2, "bullheads": 26, "sixth_card": 10, "too_low": 16, "bullheads_squared": 226, "bullheads_times_deals": 26, "deals_squared": 5, "by_turn": [0, 0, 1, 3, 10, 1, 4, 4, 3, 0], "faults": {}}	0.20872221200000002	0	59	\N	0	12
82	0	7	7	81	{"games": 5, "deals": 5, "wins": 1, "bullheads": 79, "sixth_card": 75, "too_low": 4, "bullheads_squared": 1365, "bullheads_times_deals": 79, "deals_squared": 5, "by_turn": [0, 7, 3, 8, 10, 0, 23, 0, 28, 0], "faults": {}}	0.016270226000000002	0	52	\N	3	22
82	1	9	9	81	{"games": 5, "deals": 5, "wins": 3, "bullheads": 32, "sixth_card": 11, "too_low": 21, "bullheads_squared": 298, "bullheads_times_deals": 32, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 4, 5, 3, 13, 5, 2], "faults": {}}	0.018998492	0	59	\N	2	12
82	2	8	8	81	{"games": 5, "deals": 5, "wins": 2, "bullheads": 47, "sixth_card": 31, "too_low": 16, "bullheads_squared": 775, "bullheads_times_deals": 47, "deals_squared": 5, "by_turn": [0, 0, 0, 8, 0, 0, 7, 18, 3, 11], "faults": {}}	0.014898724	0	55	\N	1	21
82	3	19	16	81	{"games": 5, "deals": 5, "wins": 0, "bullheads": 115, "sixth_card": 109, "too_low": 6, "bullheads_squared": 3595, "bullheads_times_deals": 115, "deals_squared": 5, "by_turn": [2, 2, 7, 15, 10, 21, 0, 9, 40, 9], "faults": {"crash": 1}}	0.014753975000000003	0	48	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	4	47
83	0	7	7	82	{"games": 5, "deals": 5, "wins": 0, "bullheads": 93, "sixth_card": 67, "too_low": 26, "bullheads_squared": 1767, "bullheads_times_deals": 93, "deals_squared": 5, "by_turn": [4, 1, 12, 9, 10, 2, 22, 0, 24, 9], "faults": {}}	0.01183837	0	62	\N	2	23
83	1	9	9	82	{"games": 5, "deals": 5, "wins": 3, "bullheads": 20, "sixth_card": 13, "too_low": 7, "bullheads_squared": 206, "bullheads_times_deals": 20, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 6, 2, 4, 0, 0, 8], "faults": {}}	0.020311695	0	53	\N	1	13
83	2	20	17	82	{"games": 5, "deals": 5, "wins": 1, "bullheads": 43, "sixth_card": 29, "too_low": 14, "bullheads_squared": 481, "bullheads_times_deals": 43, "deals_squared": 5, "by_turn": [0, 0, 8, 9, 7, 3, 11, 5, 0, 0], "faults": {}}	0.011440345000000001	0	54	\N	3	14
83	3	18	15	82	{"games": 5, "deals": 5, "wins": 1, "bullheads": 68, "sixth_card": 10, "too_low": 58, "bullheads_squared": 1124, "bullheads_times_deals": 68, "deals_squared": 5, "by_turn": [0, 0, 10, 0, 4, 2, 9, 13, 19, 11], "faults": {}}	0.019293056000000003	0	68	\N	4	23
84	1	20	17	83	{"games": 5, "deals": 5, "wins": 0, "bullheads": 83, "sixth_card": 54, "too_low": 29, "bullheads_squared": 1935, "bullheads_times_deals": 83, "deals_squared": 5, "by_turn": [0, 0, 9, 11, 3, 16, 6, 11, 4, 23], "faults": {}}	0.018178021	0	59	\N	2	35
84	2	18	15	83	{"games": 5, "deals": 5, "wins": 2, "bullheads": 31, "sixth_card": 11, "too_low": 20, "bullheads_squared": 355, "bullheads_times_deals": 31, "deals_squared": 5, "by_turn": [0, 0, 0, 11, 3, 0, 6, 1, 5, 5], "faults": {}}	0.027906834000000002	0	57	\N	3	15
84	3	10	10	83	{"games": 5, "deals": 5, "wins": 2, "bullheads": 36, "sixth_card": 13, "too_low": 23, "bullheads_squared": 458, "bullheads_times_deals": 36, "deals_squared": 5, "by_turn": [0, 2, 8, 5, 1, 0, 6, 7, 1, 6], "faults": {}}	0.22550095	0	60	\N	4	19
85	0	9	9	84	{"games": 5, "deals": 5, "wins": 3, "bullheads": 32, "sixth_card": 23, "too_low": 9, "bullheads_squared": 354, "bullheads_times_deals": 32, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 0, 2, 2, 14, 1, 13], "faults": {}}	0.024583105999999997	0	56	\N	4	14
85	1	20	17	84	{"games": 5, "deals": 5, "wins": 0, "bullheads": 93, "sixth_card": 84, "too_low": 9, "bullheads_squared": 2183, "bullheads_times_deals": 93, "deals_squared": 5, "by_turn": [0, 0, 5, 8, 36, 7, 5, 0, 21, 11], "faults": {}}	0.015555930000000003	0	54	\N	3	37
85	2	19	16	84	{"games": 5, "deals": 5, "wins": 0, "bullheads": 116, "sixth_card": 104, "too_low": 12, "bullheads_squared": 2774, "bullheads_times_deals": 116, "deals_squared": 5, "by_turn": [5, 1, 20, 0, 16, 21, 0, 11, 37, 5], "faults": {"crash": 1}}	0.016853334	0	53	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	1	30
85	3	10	10	84	{"games": 5, "deals": 5, "wins": 2, "bullheads": 29, "sixth_card": 13, "too_low": 16, "bullheads_squared": 255, "bullheads_times_deals": 29, "deals_squared": 5, "by_turn": [0, 0, 0, 3, 3, 0, 2, 0, 6, 15], "faults": {}}	0.215059661	0	58	\N	0	13
86	0	9	9	85	{"games": 5, "deals": 5, "wins": 0, "bullheads": 70, "sixth_card": 45, "too_low": 25, "bullheads_squared": 1338, "bullheads_times_deals": 70, "deals_squared": 5, "by_turn": [0, 0, 0, 3, 4, 4, 13, 6, 10, 30], "faults": {}}	0.021726778000000002	0	58	\N	0	30
86	1	20	17	85	{"games": 5, "deals": 5, "wins": 1, "bullheads": 85, "sixth_card": 78, "too_low": 7, "bullheads_squared": 1615, "bullheads_times_deals": 85, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 0, 16, 34, 0, 17, 18], "faults": {}}	0.014317827000000002	0	51	\N	2	23
86	2	6	6	85	{"games": 5, "deals": 5, "wins": 0, "bullheads": 91, "sixth_card": 56, "too_low": 35, "bullheads_squared": 1841, "bullheads_times_deals": 91, "deals_squared": 5, "by_turn": [1, 8, 15, 13, 23, 0, 9, 18, 4, 0], "faults": {}}	0.013091501	0	59	\N	1	26
86	3	10	10	85	{"games": 5, "deals": 5, "wins": 4, "bullheads": 41, "sixth_card": 19, "too_low": 22, "bullheads_squared": 423, "bullheads_times_deals": 41, "deals_squared": 5, "by_turn": [1, 2, 1, 1, 2, 9, 16, 0, 7, 2], "faults": {}}	0.225812242	0	63	\N	0	14
87	0	7	7	86	{"games": 5, "deals": 5, "wins": 0, "bullheads": 117, "sixth_card": 114, "too_low": 3, "bullheads_squared": 2885, "bullheads_times_deals": 117, "deals_squared": 5, "by_turn": [1, 0, 16, 12, 13, 9, 17, 5, 17, 27], "faults": {}}	0.01306333	0	53	\N	0	30
87	1	9	9	86	{"games": 5, "deals": 5, "wins": 1, "bullheads": 44, "sixth_card": 28, "too_low": 16, "bullheads_squared": 476, "bullheads_times_deals": 44, "deals_squared": 5, "by_turn": [0, 0, 0, 2, 5, 0, 16, 0, 10, 11], "faults": {}}	0.021185703	0	55	\N	1	15
87	2	19	16	86	{"games": 5, "deals": 5, "wins": 1, "bullheads": 76, "sixth_card": 69, "too_low": 7, "bullheads_squared": 1840, "bullheads_times_deals": 76, "deals_squared": 5, "by_turn": [4, 0, 15, 14, 2, 15, 0, 0, 0, 26], "faults": {"crash": 1}}	0.012001894	0	50	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	3	26
87	3	10	10	86	{"games": 5, "deals": 5, "wins": 3, "bullheads": 32, "sixth_card": 15, "too_low": 17, "bullheads_squared": 384, "bullheads_times_deals": 32, "deals_squared": 5, "by_turn": [0, 6, 0, 0, 5, 0, 11, 3, 1, 6], "faults": {}}	0.19947236200000001	0	61	\N	4	17
88	0	7	7	87	{"games": 5, "deals": 5, "wins": 2, "bullheads": 71, "sixth_card": 64, "too_low": 7, "bullheads_squared": 1419, "bullheads_times_deals": 71, "deals_squared": 5, "by_turn": [4, 1, 16, 15, 0, 8, 7, 7, 0, 13], "faults": {}}	0.009211096000000002	0	57	\N	2	28
88	1	20	17	87	{"games": 5, "deals": 5, "wins": 3, "bullheads": 23, "sixth_card": 23, "too_low": 0, "bullheads_squared": 195, "bullheads_times_deals": 23, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 11, 5, 0, 0, 7, 0], "faults": {}}	0.009233454	0	50	\N	1	11
88	2	6	6	87	{"games": 5, "deals": 5, "wins": 0, "bullheads": 106, "sixth_card": 35, "too_low": 71, "bullheads_squared": 2460, "bullheads_times_deals": 106, "deals_squared": 5, "by_turn": [0, 17, 5, 8, 23, 11, 7, 5, 15, 15], "faults": {}}	0.011802889	0	62	\N	0	30
88	3	19	16	87	{"games": 5, "deals": 5, "wins": 0, "bullheads": 79, "sixth_card": 79, "too_low": 0, "bullheads_squared": 1647, "bullheads_times_deals": 79, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 29, 6, 19, 5, 8, 12], "faults": {"crash": 1}}	0.011413524	0	44	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	2	31
89	0	20	17	88	{"games": 5, "deals": 5, "wins": 1, "bullheads": 77, "sixth_card": 65, "too_low": 12, "bullheads_squared": 1751, "bullheads_times_deals": 77, "deals_squared": 5, "by_turn": [0, 0, 6, 10, 8, 0, 12, 23, 4, 14], "faults": {}}	0.01330865	0	54	\N	4	27
89	1	18	15	88	{"games": 5, "deals": 5, "wins": 0, "bullheads": 85, "sixth_card": 27, "too_low": 58, "bullheads_squared": 1519, "bullheads_times_deals": 85, "deals_squared": 5, "by_turn": [0, 16, 6, 8, 8, 3, 6, 4, 16, 18], "faults": {}}	0.028831686000000002	0	69	\N	1	24
89	2	19	16	88	{"games": 5, "deals": 5, "wins": 1, "bullheads": 81, "sixth_card": 57, "too_low": 24, "bullheads_squared": 1477, "bullheads_times_deals": 81, "deals_squared": 5, "by_turn": [3, 0, 5, 12, 5, 13, 4, 9, 8, 22], "faults": {"crash": 1}}	0.016668244000000002	0	56	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	1	25
89	3	10	10	88	{"games": 5, "deals": 5, "wins": 4, "bullheads": 12, "sixth_card": 11, "too_low": 1, "bullheads_squared": 122, "bullheads_times_deals": 12, "deals_squared": 5, "by_turn": [0, 1, 0, 0, 0, 0, 0, 0, 11, 0], "faults": {}}	0.180190959	0	51	\N	3	11
90	0	7	7	89	{"games": 5, "deals": 5, "wins": 2, "bullheads": 42, "sixth_card": 22, "too_low": 20, "bullheads_squared": 438, "bullheads_times_deals": 42, "deals_squared": 5, "by_turn": [4, 3, 2, 0, 4, 3, 12, 0, 14, 0], "faults": {}}	0.010722343	0	61	\N	4	12
90	1	9	9	89	{"games": 5, "deals": 5, "wins": 1, "bullheads": 31, "sixth_card": 0, "too_low": 31, "bullheads_squared": 263, "bullheads_times_deals": 31, "deals_squared": 5, "by_turn": [0, 0, 1, 0, 1, 0, 3, 9, 11, 6], "faults": {}}	0.018250532	0	60	\N	4	11
90	2	18	15	89	{"games": 5, "deals": 5, "wins": 1, "bullheads": 48, "sixth_card": 24, "too_low": 24, "bullheads_squared": 710, "bullheads_times_deals": 48, "deals_squared": 5, "by_turn": [0, 0, 17, 7, 0, 3, 5, 4, 4, 8], "faults": {}}	0.021008961000000003	0	58	\N	0	20
90	3	6	6	89	{"games": 5, "deals": 5, "wins": 1, "bullheads": 102, "sixth_card": 39, "too_low": 63, "bullheads_squared": 2452, "bullheads_times_deals": 102, "deals_squared": 5, "by_turn": [0, 0, 2, 18, 13, 30, 15, 10, 1, 13], "faults": {}}	0.011311897999999999	0	62	\N	0	28
91	0	9	9	90	{"games": 5, "deals": 5, "wins": 0, "bullheads": 80, "sixth_card": 58, "too_low": 22, "bullheads_squared": 1578, "bullheads_times_deals": 80, "deals_squared": 5, "by_turn": [0, 0, 0, 4, 5, 8, 14, 28, 0, 21], "faults": {}}	0.020545591000000002	0	56	\N	4	26
91	1	18	15	90	{"games": 5, "deals": 5, "wins": 3, "bullheads": 44, "sixth_card": 16, "too_low": 28, "bullheads_squared": 702, "bullheads_times_deals": 44, "deals_squared": 5, "by_turn": [0, 0, 6, 0, 10, 5, 0, 9, 5, 9], "faults": {}}	0.023203500000000002	0	60	\N	1	22
91	2	8	8	90	{"games": 5, "deals": 5, "wins": 2, "bullheads": 60, "sixth_card": 47, "too_low": 13, "bullheads_squared": 956, "bullheads_times_deals": 60, "deals_squared": 5, "by_turn": [0, 0, 0, 2, 10, 7, 0, 16, 16, 9], "faults": {}}	0.012542126	0	55	\N	0	21
91	3	10	10	90	{"games": 5, "deals": 5, "wins": 0, "bullheads": 68, "sixth_card": 35, "too_low": 33, "bullheads_squared": 1062, "bullheads_times_deals": 68, "deals_squared": 5, "by_turn": [1, 0, 10, 1, 4, 6, 11, 13, 22, 0], "faults": {}}	0.188684536	0	63	\N	2	22
92	0	20	17	91	{"games": 5, "deals": 5, "wins": 2, "bullheads": 57, "sixth_card": 50, "too_low": 7, "bullheads_squared": 801, "bullheads_times_deals": 57, "deals_squared": 5, "by_turn": [0, 0, 0, 3, 9, 7, 5, 0, 0, 33], "faults": {}}	0.011505517000000002	0	53	\N	3	21
94	0	20	17	93	{"games": 5, "deals": 5, "wins": 2, "bullheads": 42, "sixth_card": 35, "too_low": 7, "bullheads_squared": 692, "bullheads_times_deals": 42, "deals_squared": 5, "by_turn": [0, 0, 6, 6, 0, 10, 5, 2, 13, 0], "faults": {}}	0.010194703	0	54	\N	3	24
95	0	7	7	94	{"games": 5, "deals": 5, "wins": 0, "bullheads": 132, "sixth_card": 123, "too_low": 9, "bullheads_squared": 4026, "bullheads_times_deals": 132, "deals_squared": 5, "by_turn": [4, 0, 18, 13, 26, 8, 7, 13, 29, 14], "faults": {}}	0.010543889	0	56	\N	2	46
95	1	9	9	94	{"games": 5, "deals": 5, "wins": 4, "bullheads": 15, "sixth_card": 0, "too_low": 15, "bullheads_squared": 107, "bullheads_times_deals": 15, "deals_squared": 5, "by_turn": [0, 0, 1, 0, 1, 3, 5, 2, 2, 1], "faults": {}}	0.021066521	0.03121765499900582	58	\N	4	9
95	2	20	17	94	{"games": 5, "deals": 5, "wins": 0, "bullheads": 102, "sixth_card": 94, "too_low": 8, "bullheads_squared": 2716, "bullheads_times_deals": 102, "deals_squared": 5, "by_turn": [0, 0, 7, 7, 11, 12, 20, 22, 22, 1], "faults": {}}	0.014089122000000003	0	53	\N	0	40
95	3	10	10	94	{"games": 5, "deals": 5, "wins": 1, "bullheads": 23, "sixth_card": 0, "too_low": 23, "bullheads_squared": 131, "bullheads_times_deals": 23, "deals_squared": 5, "by_turn": [0, 1, 4, 8, 2, 3, 2, 1, 2, 0], "faults": {}}	0.196571785	0	62	\N	1	7
96	0	20	17	95	{"games": 5, "deals": 5, "wins": 0, "bullheads": 101, "sixth_card": 98, "too_low": 3, "bullheads_squared": 2527, "bullheads_times_deals": 101, "deals_squared": 5, "by_turn": [0, 5, 14, 6, 11, 8, 24, 25, 2, 6], "faults": {}}	0.012451215	0	52	\N	4	33
96	1	8	8	95	{"games": 5, "deals": 5, "wins": 3, "bullheads": 29, "sixth_card": 11, "too_low": 18, "bullheads_squared": 235, "bullheads_times_deals": 29, "deals_squared": 5, "by_turn": [0, 0, 0, 0, 5, 0, 8, 0, 1, 15], "faults": {}}	0.012719115999999999	0	54	\N	0	11
96	2	19	16	95	{"games": 5, "deals": 5, "wins": 0, "bullheads": 110, "sixth_card": 104, "too_low": 6, "bullheads_squared": 2598, "bullheads_times_deals": 110, "deals_squared": 5, "by_turn": [3, 1, 0, 19, 11, 0, 17, 16, 8, 35], "faults": {"crash": 1}}	0.012109187	0	49	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	4	29
96	3	10	10	95	{"games": 5, "deals": 5, "wins": 2, "bullheads": 37, "sixth_card": 17, "too_low": 20, "bullheads_squared": 331, "bullheads_times_deals": 37, "deals_squared": 5, "by_turn": [0, 2, 6, 1, 2, 21, 0, 3, 1, 1], "faults": {}}	0.18876496700000003	0	62	\N	3	11
97	0	7	7	96	{"games": 5, "deals": 5, "wins": 1, "bullheads": 51, "sixth_card": 44, "too_low": 7, "bullheads_squared": 669, "bullheads_times_deals": 51, "deals_squared": 5, "by_turn": [3, 3, 0, 0, 0, 13, 6, 14, 12, 0], "faults": {}}	0.010964624	0	55	\N	2	16
97	1	6	6	96	{"games": 5, "deals": 5, "wins": 1, "bullheads": 118, "sixth_card": 67, "too_low": 51, "bullheads_squared": 3460, "bullheads_times_deals": 118, "deals_squared": 5, "by_turn": [0, 2, 9, 18, 12, 15, 13, 43, 0, 6], "faults": {}}	0.013478559	0	60	\N	4	40
97	2	19	16	96	{"games": 5, "deals": 5, "wins": 0, "bullheads": 86, "sixth_card": 85, "too_low": 1, "bullheads_squared": 1648, "bullheads_times_deals": 86, "deals_squared": 5, "by_turn": [1, 0, 16, 0, 12, 0, 0, 0, 26, 31], "faults": {"crash": 1}}	0.013674958	0	45	[{"kind": "crash", "game": 4, "deal": 0, "turn": 4}]	4	23
\.


--
-- Data for Name: site_options; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.site_options (id, registration_open, replay_days, pruned_through, address) FROM stdin;
1	f	\N	0	http://127.0.0.1:41215
\.


--
-- Data for Name: sources; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sources (version_id, archive) FROM stdin;
1	\\x504b030414000000080000002100953e6c9006010000ca0100000d00000072616e646f6d5f626f742e70799d90316bc4300c8577ff8a47a604d270854e37742874e8563a746dd45877318ded43d65db87f5f252153b71a0cb6fcf4f43d5755d50b259f637f848e8c6f2a3c85c41d5e6f2c77086948678482c854aec21e27c9d1b456faceda621ec330a2a8b91490e2f1703874555539b70a53885111e2258be26569f80c3c3be786894ac1c73abcb687e6e860cb3adf27ba9b55ba6320f176f050fae1ad2479eedcaa7c5378a1b96c40fdcd6c3b49e7be45caba5332f67c88d95f276e51b2d50d9450d8e2085f98b4acda483a8cddceb18df17cc230e65cf86bc1a9ed7f4e2d9669c7354a83876784a41bfeb284f52a093b5067dd61e07abd8f06d3fc31b650fff05d82d93e73fdd4b85f504b0102140314000000080000002100953e6c9006010000ca0100000d0000000000000000000000a4810000000072616e646f6d5f626f742e7079504b050600000000010001003b000000310100000000
2	\\x504b030414000000080000002100226e4fc4b800000004010000090000006c6f776573742e7079258ebd4ec4400c84fb7d8ad136772785883a05053505d55120c499c45156eccf69ed5cc4dbe34ddc79c633febcf7b7583616bd0dd085218962b4153f459b5019417aefbd73732d0939a4a408e95eaae2b568876be0cd39374612c1dbde7536e33238d858f23dd29f20a8e0f88491ead4e363e16c2ad26a92d22f8350cbd6b5d69360e299d67838b2a38d0bd3ddf2074d2bb71b534b11fe6e9d67e138777818d0b0635df0f48290f540695359d79af7937ea13c7d3e7fb97f504b0102140314000000080000002100226e4fc4b800000004010000090000000000000000000000a481000000006c6f776573742e7079504b0506000000000100010037000000df0000000000
3	\\x504b030414000000080000002100f890248de501000079030000090000006772656564792e70796d53418edb300cbceb15847ba80378fd00a35b60f7d29e8a1e8a5e8a622ddbb42dac24ba9212c3bf2f452541805607c520a919ce90a9aaaa5f02e274f41da41561c09860d461023383a781a603d046841d03c266f561fcd25655a594711b85044ea755a93990036f9c4b708dbf526ae0a7c15d29355a1d237c11a29a13a74e011f86f9ce8851988534ad9ae929a6081635b7425e9281f6085a0a0fb0065b25002f8efc02f8e7ac6d04936033e3fb03da6829663d89381933c8c708e8a706f6d58c6ba6b860a927be42f92cc481c809073f8ed66c603c9b3313bb60520bfd8595b5b9d31e4c048f8b4e38e5a29e81a86f205246e3f28c19b5e39e68ca97b53872371b199f627b33a2089a708671256efb2d2ba823dab981ccd589972778facc24a9f897cf07f871de2cab18c96d9ae964121667911dccb226e9057516cc4d06762085839db5070c017576cce0b5937c02a673f0e08caf45e5aab365ef783c5bed86498bb91dd4770bea1c3835b0e84d820d5c03f273e205c8ba6ed9a2a4b9a2b01811355bd2e9be165f69875907285c79e23cfe812ec54d1e21d07c9b690b2f0fcbc3c348446019801de167bc7a491656a471f859fc6cf9f38dc7597a97246f7cce33c237f2bc12a1c07ebad7c75f7cfd6e3362f78f5bfc37688d9fd5434c9e3ffdefb9fa0b504b0102140314000000080000002100f890248de501000079030000090000000000000000000000a481000000006772656564792e7079504b05060000000001000100370000000c0200000000
4	\\x504b0304140000000800000021006c1659a744040000010a00000b000000636f756e74696e672e70797d56df8fdb360c7ef75f41a40f4ddad4bd03060c089662d7edb00d2856a0ebba87a270149b3eab91a5c092cf970dfbdf475272e2a477cb4bf483a23e7efc4879369b6d4ad7dba0eddd660532f4101a845275955f82b215ec8d3ac4456711061d1a9918543e40a7fd2e9fcd66595677ae85adf65806d0edde7521cd0a837588db756fcbe09cf1a345a9ca06e35eabc8f1b8ecda6df26875db1e1dbe7561099f340e93bd62eb82cfef3ac4ea30dadda97d963d83bf1a152804e8edcebac14a50a03d18bd437380e0405595fc41e78695845561b9834679b8fefe1ab6bd310daaca53e8707df55da425cf6e3edd7eb8f9e5b678fbe7bb77bfdedefcfc07acc5fe351b6559561ae53dfc94989d13ecc52a03fa1153b73e688a153d20052f1e9f7be11124a823fb3422f83a081aeb0278449b67e2e726c612d48efc68ca19e1075db3b5a19c79f0fa2134397c64178ddaefd17a181ab4f0b5a7aca175fd5d4397de2bca05279828108f5b0c035d23973012f24be89064c052707de7c9a9da5154bcadbb11aaa39364720057cbb9de325a560ca968e0882c043426eaa86212131f31a00a6b281be73c16ec71eed1d44bb8a754af24e10b78f506b40d9146feb113a2fd3dfdcdd96e71dc211e7821ef7a833e6f9d0fc5a0ad3f1de55f87a1ef2ca9ee414ee70dc5b7841d1ed6820e1ff6245dac8aa3044efe9fc1075466648f90569c364a45d411d4ae839ec2f62eb14a0c96848292388c35467a0a6ecf6c71f64e840834d6c21afee1a32b7802ce9c7717f03286caeed30adf1e856ee118d9bfd965dcda5ec66d54bbad22e015cc19c4671e7f59723989f15236178bc551e2ccfe51d9526e221a61e6f959dd79501d4e2aaf720c3034548e0c283f53425168ab43513c2e83df4955a764b249ce164419ff9d6f241dc6ad343bb748695c83efdbb9d77f23bc812b61512653160b5ef18401ae4f581f494d441d8924cd0ae8da383551afb6153ef0a523fa9c9453d0ad318b532d4753e2e93ceea8c4f796e924ce9944d2997103fa1005d072a99f7499c34d1db023c12da5906170bde18a07af6acc1fab8e13ba89c05ec4e5921829717e458fc4d6dde39a065ba4ebd7e70170415c84e93f4b485f8e367b6d908c18e3a9e3be9479e7a8b65ec0370d77528cbf59d834d8b9cd726c62b1717257724c087c7554fea9389570a0a81339a2ad9bb65a16683a7262835b5f8466f8bda37c1cc73fc4dbd07884abcb029398cea91ae3191943aebc2967934e2807928eb8638890d2c13496934f0a8ceae923bf24e229c6870faa0c2497f8e46ffea7fdb3a228a83038a9cbd1e7b8bb9ebeecf3499d25505c214f5a48088b4bba9ac31ebb3b742d864e977341b81c2f5cd2c7869d7a592ca7b5cbede8c7f825c1e43de62a51d6aa6e87559a04179449e3aa53837d94cb731e5dfd0d8bd1e7f8c1248ee243aea206e4836913ad36e9796c8fb4929ec40f359d88e19298ab3c4a2b4df9cb681e9d25657041caaac443cc8fbb11caabd1eaf5c42a6d2eb2ff00504b01021403140000000800000021006c1659a744040000010a00000b0000000000000000000000a48100000000636f756e74696e672e7079504b05060000000001000100390000006d0400000000
5	\\x504b03041400000008000000210077ec2fb611090000461600000d0000006d6f6e74656361726c6f2e707995586d73db3612fece5f81533e947229c64eaee99c669ca92f559bcc5cec8cedb493d168645884248e49802520cbba5f7fcf2ec017d1bebbd693d81208ec3efbf6ec82a3d1e8ae34daa995ac0b73371555210f56a847551f44691e95303b27722d4aa90f62b353d6aa4c644a1636117223736d9da8f3477c176e2bb1d58942c95adb348a2e84c5c7d556e456185d1c84b462634c467f7387ff9023cc5a6ccd1e87a10abf6acb10205c631f74aef32768e4ad85b10a6a8cb0a65491758742a5e2c60825a1834ea99a546df247a58514274e5aa74ea6f8b857f966ebc4dad47eb3ab258042b514303c4bc52dd497a6566141c8aa221b232863b35854c2288bfc41153954d1974e2b76aeb60608615a2a2e8a42fc5bd5c6d2a31ab698b2b14b14b2dea80692d1d1d67fc2c6d1169f143cca18d6796dddc87bc21aec84d8b553c1048a8107c4d8ac8f96337b1cb5624fa0f7d23b536569341a8da2685d03c6ca14855ab9dc68802b2b533bc85acb5de1b27ce5a228ace95d5971c474e5cff142ea0e55ae37cdc1cb9f2fea5a1e82649d97a56b1efd96ab7d226c5ef69e2def8d6b957e847ba2e897c248ac9d37a2e6ba4ad7b4f6f6cd228a5e7160f6a67e20f7702a24e40b8e89447a21356a85504184448ebad53615579c6ac896bdb897fa41ac76a4d4a5d1977f5d7c5b5e7dbdbd81ba77a7a7d1c7afd7d79f663f2ffbeb6761fddbf266f6e1eaf2675a3b4dcfa2ebd9cdecfab7d9d1eae95b42f849fbe4ad3384062975c7c965ef00648785bdf601e268b89da664f627e09b5d219da9bb4adad4b0e8c011f749934657bf5f2e6f2f6e6e675009df4872523c9ffc9888c90f897893e217fe4dde860ff8bb4844e7c47174737b7d71f9ebecfae6253167746c72968853fe37394d7f6c3e0ce5f858d8ad4495c04cb2403da22ef54af97880290a941e45c22767172866082425d588d41bc565b146229a3d25e7e7d9e7abeb6fecd37f441f2ebede7ebabaf41efe218aa25521ad159f89a53e104bc59439e36924f083b4fe92af1e2cc3f115401a41410404357e4fe564d6ebd6c5443c9eb01281fdbe8c6bbf8b3f1376901749ff1d7c44f58c7ad4dab82662200284f00e0fcd1de22ef6b9db0a0d63f312f4a0d62ea1339e49a58786c46ff9513d39a533106430c0eb420d8ae532d7b95b2e63ab8af5584cde8b4ba395b7947e68395d7af4d37ed5ce730da5d7f46001c7f59ec4bc38ee7478925a12c3b09a443ca252a75cafac12a23a8df91a06e998b6a4885c3616efc519e7275cb26cfcc1cfc7dd29faa995dbd53a40a6282c293c7e6734dcb4ab541d8fd33e36bf7108bb36fb3f81fa7fe926939e6317aa00730f7090b2010ca397941f4b04f0651cc701437467dc4ac977f80536255652e84f165d4f738dec9578a065e66ce6765f2e2bb32be8d0636833996f05fbadd229a54d2f46949c7f2e20ed127d21de85adf94ad94160a853a27923a99a0ea78542075075233df50f967966078a80878e8abf9db37352fa72bc6398cb732f6b91f2e810cf4dc5ed693e4d58d282e18445664fc2bee885a517e4ff9f1da15ff679f045309eb64975e78381e58b717a3b904ba05bb3a9185b028fda9d0499842c9d59f2a9b8323627f3a6c431e997f0cd6754d71861c6d9bbc5b12f5f897f1ec2cca269325be596e57087d9953d92f37d29619e63d388afac5f4e8f64fac7e7c12238e2a14398fab4904fb93d3f1b1f1df3439377ac02d9eeca78e4b2c4adb2c9fb558649a699a218482b713c1e1874bbcda950725464fcebaebc57c577768ceefe00b45c1f64ee77967b099a4f551b1a282009ca3186a9a72af650c6e94b94d45a52a173c4c05a984d3c097fdb87ac7f8c0804b3c65df8387466c7634b373b20ed39eee4d525758198c8f278966096793676b482298149684bb96020db0aae3195cb02f3034be928b9477b16ac4f0228895c7de08af0a59df450bf7eed3525c749f88c96cb5cc74166221ed4e1bc90e57d26f9f0146e066dd866c39c161729c59c53e3749c3a53e4165ee8d50342ddf473ee4b6d13bfd2cab31ec21ab2649d3ba7f8ae0082dc181ae3ad59bb523e011f06254b799ef8e60bd215976aef0c78d5a92a4c20e95f6fae4de60f86a67465aa433c3ededb4e3f9cf03cedc73185ae9304db070be31e6b79b6f3841568782ac867733f152ffe1bca56f3c9b9f0b353f77c575735554e0fd410c211cbf768b5c1f07251f7fcf35373ea68a7c9b2c0aa5d05b6e593226ef1a0d27dfdd2193efa9aff700a0d19e123da635bf922cbd76bba28f2c582676f1de63e640a74e3764353e5009b46c690aa60ef44c4cdc79f1a2463226ff2f7e2e870ebd3efcf1b41b4f1743140397b02b37517bbee829879dc0f4a5596c1227d81b695ebef657267e96a050939fa3ee571fa92bbe6a70b028201fd18e451626043dcd87cd29a4781f38bbdb6d58bebf71cbd2207916e526b8ad04e7b6245339d9f709c0fea597225ad5954eb94e603ba7fa1c5f9746fc9000d8dcf242ff5b5bdbf5184965cb2af57742791f720373426dcbce17bfee69ba0c4546e5760ce766a0a37eef3ae15f07c76d2bbefc467c8c737ef88ffdff0196a8276296928ec1f5c19dc1cde8b53dec35f860f9f49fdbbcf6e5c036a55aa9096348bdcdbd823f31b36b2f20fec1fb5eb1a1396c784cda33266591c23e263e7015160f26ed2e9999130de247823e9034a4879d2c9ac8dc12411942d9ac0f647c7deb0d567b036a6bfb4af5e080fbf7959838fed36bc4e9a863411f76df07988f4578d3a4b9e5513bf1e69431a9ef4a9d837cd5d8109c6678b4dbaceca2324652b662aef6e22434dd306eee30cf2f9c8eb0f4d8ff813a257e435d70ca669bb3260520f71de3e0e9394d7499362f7840ce4b30d459d8bf9e22fa19c4f27678b1e544a70eb75108869a377da91d82b71d14c56211699e19b45a62adc77a8aa689124f1bd852a8d82e245e3fa812e4d7024735cc75d4d1685b9a4a9fc98cfa535ee3745dc9f16d88934f9745d20b821a55e829bd77080c46864b7b25231bdc938f1727921349c50054dd3f2d91be697fb5d516c95cc9ad68b7c58f8dc9b726e1c5d1f906dd48aca1d12995f1732c1287e4148d3299a90ee5de1880bcb12bd485c4bfd60e94647f7747e2fa2f29a5e68d21b4db819a5d5a6727b292e3b70737f9b98f877a4be71f327f8bbddd4d6e5f026d82bce7b63c2d415d4f4aae451d6b9d47c711bd1cb8d1157df0b43ede06558f41f504b010214031400000008000000210077ec2fb611090000461600000d0000000000000000000000a481000000006d6f6e74656361726c6f2e7079504b050600000000010001003b0000003c0900000000
6	\\x504b030414000000080000002100953e6c9006010000ca0100000d00000072616e646f6d5f626f742e70799d90316bc4300c8577ff8a47a604d270854e37742874e8563a746dd45877318ded43d65db87f5f252153b71a0cb6fcf4f43d5755d50b259f637f848e8c6f2a3c85c41d5e6f2c77086948678482c854aec21e27c9d1b456faceda621ec330a2a8b91490e2f1703874555539b70a53885111e2258be26569f80c3c3be786894ac1c73abcb687e6e860cb3adf27ba9b55ba6320f176f050fae1ad2479eedcaa7c5378a1b96c40fdcd6c3b49e7be45caba5332f67c88d95f276e51b2d50d9450d8e2085f98b4acda483a8cddceb18df17cc230e65cf86bc1a9ed7f4e2d9669c7354a83876784a41bfeb284f52a093b5067dd61e07abd8f06d3fc31b650fff05d82d93e73fdd4b85f504b0102140314000000080000002100953e6c9006010000ca0100000d0000000000000000000000a4810000000072616e646f6d5f626f742e7079504b050600000000010001003b000000310100000000
7	\\x504b030414000000080000002100226e4fc4b800000004010000090000006c6f776573742e7079258ebd4ec4400c84fb7d8ad136772785883a05053505d55120c499c45156eccf69ed5cc4dbe34ddc79c633febcf7b7583616bd0dd085218962b4153f459b5019417aefbd73732d0939a4a408e95eaae2b568876be0cd39374612c1dbde7536e33238d858f23dd29f20a8e0f88491ead4e363e16c2ad26a92d22f8350cbd6b5d69360e299d67838b2a38d0bd3ddf2074d2bb71b534b11fe6e9d67e138777818d0b0635df0f48290f540695359d79af7937ea13c7d3e7fb97f504b0102140314000000080000002100226e4fc4b800000004010000090000000000000000000000a481000000006c6f776573742e7079504b0506000000000100010037000000df0000000000
8	\\x504b030414000000080000002100f890248de501000079030000090000006772656564792e70796d53418edb300cbceb15847ba80378fd00a35b60f7d29e8a1e8a5e8a622ddbb42dac24ba9212c3bf2f452541805607c520a919ce90a9aaaa5f02e274f41da41561c09860d461023383a781a603d046841d03c266f561fcd25655a594711b85044ea755a93990036f9c4b708dbf526ae0a7c15d29355a1d237c11a29a13a74e011f86f9ce8851988534ad9ae929a6081635b7425e9281f6085a0a0fb0065b25002f8efc02f8e7ac6d04936033e3fb03da6829663d89381933c8c708e8a706f6d58c6ba6b860a927be42f92cc481c809073f8ed66c603c9b3313bb60520bfd8595b5b9d31e4c048f8b4e38e5a29e81a86f205246e3f28c19b5e39e68ca97b53872371b199f627b33a2089a708671256efb2d2ba823dab981ccd589972778facc24a9f897cf07f871de2cab18c96d9ae964121667911dccb226e9057516cc4d06762085839db5070c017576cce0b5937c02a673f0e08caf45e5aab365ef783c5bed86498bb91dd4770bea1c3835b0e84d820d5c03f273e205c8ba6ed9a2a4b9a2b01811355bd2e9be165f69875907285c79e23cfe812ec54d1e21d07c9b690b2f0fcbc3c348446019801de167bc7a491656a471f859fc6cf9f38dc7597a97246f7cce33c237f2bc12a1c07ebad7c75f7cfd6e3362f78f5bfc37688d9fd5434c9e3ffdefb9fa0b504b0102140314000000080000002100f890248de501000079030000090000000000000000000000a481000000006772656564792e7079504b05060000000001000100370000000c0200000000
9	\\x504b0304140000000800000021006c1659a744040000010a00000b000000636f756e74696e672e70797d56df8fdb360c7ef75f41a40f4ddad4bd03060c089662d7edb00d2856a0ebba87a270149b3eab91a5c092cf970dfbdf475272e2a477cb4bf483a23e7efc4879369b6d4ad7dba0eddd660532f4101a845275955f82b215ec8d3ac4456711061d1a9918543e40a7fd2e9fcd66595677ae85adf65806d0edde7521cd0a837588db756fcbe09cf1a345a9ca06e35eabc8f1b8ecda6df26875db1e1dbe7561099f340e93bd62eb82cfef3ac4ea30dadda97d963d83bf1a152804e8edcebac14a50a03d18bd437380e0405595fc41e78695845561b9834679b8fefe1ab6bd310daaca53e8707df55da425cf6e3edd7eb8f9e5b678fbe7bb77bfdedefcfc07acc5fe351b6559561ae53dfc94989d13ecc52a03fa1153b73e688a153d20052f1e9f7be11124a823fb3422f83a081aeb0278449b67e2e726c612d48efc68ca19e1075db3b5a19c79f0fa2134397c64178ddaefd17a181ab4f0b5a7aca175fd5d4397de2bca05279828108f5b0c035d23973012f24be89064c052707de7c9a9da5154bcadbb11aaa39364720057cbb9de325a560ca968e0882c043426eaa86212131f31a00a6b281be73c16ec71eed1d44bb8a754af24e10b78f506b40d9146feb113a2fd3dfdcdd96e71dc211e7821ef7a833e6f9d0fc5a0ad3f1de55f87a1ef2ca9ee414ee70dc5b7841d1ed6820e1ff6245dac8aa3044efe9fc1075466648f90569c364a45d411d4ae839ec2f62eb14a0c96848292388c35467a0a6ecf6c71f64e840834d6c21afee1a32b7802ce9c7717f03286caeed30adf1e856ee118d9bfd965dcda5ec66d54bbad22e015cc19c4671e7f59723989f15236178bc551e2ccfe51d9526e221a61e6f959dd79501d4e2aaf720c3034548e0c283f53425168ab43513c2e83df4955a764b249ce164419ff9d6f241dc6ad343bb748695c83efdbb9d77f23bc812b61512653160b5ef18401ae4f581f494d441d8924cd0ae8da383551afb6153ef0a523fa9c9453d0ad318b532d4753e2e93ceea8c4f796e924ce9944d2997103fa1005d072a99f7499c34d1db023c12da5906170bde18a07af6acc1fab8e13ba89c05ec4e5921829717e458fc4d6dde39a065ba4ebd7e70170415c84e93f4b485f8e367b6d908c18e3a9e3be9479e7a8b65ec0370d77528cbf59d834d8b9cd726c62b1717257724c087c7554fea9389570a0a81339a2ad9bb65a16683a7262835b5f8466f8bda37c1cc73fc4dbd07884abcb029398cea91ae3191943aebc2967934e2807928eb8638890d2c13496934f0a8ceae923bf24e229c6870faa0c2497f8e46ffea7fdb3a228a83038a9cbd1e7b8bb9ebeecf3499d25505c214f5a48088b4bba9ac31ebb3b742d864e977341b81c2f5cd2c7869d7a592ca7b5cbede8c7f825c1e43de62a51d6aa6e87559a04179449e3aa53837d94cb731e5dfd0d8bd1e7f8c1248ee243aea206e4836913ad36e9796c8fb4929ec40f359d88e19298ab3c4a2b4df9cb681e9d25657041caaac443cc8fbb11caabd1eaf5c42a6d2eb2ff00504b01021403140000000800000021006c1659a744040000010a00000b0000000000000000000000a48100000000636f756e74696e672e7079504b05060000000001000100390000006d0400000000
10	\\x504b03041400000008000000210077ec2fb611090000461600000d0000006d6f6e74656361726c6f2e707995586d73db3612fece5f81533e947229c64eaee99c669ca92f559bcc5cec8cedb493d168645884248e49802520cbba5f7fcf2ec017d1bebbd693d81208ec3efbf6ec82a3d1e8ae34daa995ac0b73371555210f56a847551f44691e95303b27722d4aa90f62b353d6aa4c644a1636117223736d9da8f3477c176e2bb1d58942c95adb348a2e84c5c7d556e456185d1c84b462634c467f7387ff9023cc5a6ccd1e87a10abf6acb10205c631f74aef32768e4ad85b10a6a8cb0a65491758742a5e2c60825a1834ea99a546df247a58514274e5aa74ea6f8b857f966ebc4dad47eb3ab258042b514303c4bc52dd497a6566141c8aa221b232863b35854c2288bfc41153954d1974e2b76aeb60608615a2a2e8a42fc5bd5c6d2a31ab698b2b14b14b2dea80692d1d1d67fc2c6d1169f143cca18d6796dddc87bc21aec84d8b553c1048a8107c4d8ac8f96337b1cb5624fa0f7d23b536569341a8da2685d03c6ca14855ab9dc68802b2b533bc85acb5de1b27ce5a228ace95d5971c474e5cff142ea0e55ae37cdc1cb9f2fea5a1e82649d97a56b1efd96ab7d226c5ef69e2def8d6b957e847ba2e897c248ac9d37a2e6ba4ad7b4f6f6cd228a5e7160f6a67e20f7702a24e40b8e89447a21356a85504184448ebad53615579c6ac896bdb897fa41ac76a4d4a5d1977f5d7c5b5e7dbdbd81ba77a7a7d1c7afd7d79f663f2ffbeb6761fddbf266f6e1eaf2675a3b4dcfa2ebd9cdecfab7d9d1eae95b42f849fbe4ad3384062975c7c965ef00648785bdf601e268b89da664f627e09b5d219da9bb4adad4b0e8c011f749934657bf5f2e6f2f6e6e675009df4872523c9ffc9888c90f897893e217fe4dde860ff8bb4844e7c47174737b7d71f9ebecfae6253167746c72968853fe37394d7f6c3e0ce5f858d8ad4495c04cb2403da22ef54af97880290a941e45c22767172866082425d588d41bc565b146229a3d25e7e7d9e7abeb6fecd37f441f2ebede7ebabaf41efe218aa25521ad159f89a53e104bc59439e36924f083b4fe92af1e2cc3f115401a41410404357e4fe564d6ebd6c5443c9eb01281fdbe8c6bbf8b3f1376901749ff1d7c44f58c7ad4dab82662200284f00e0fcd1de22ef6b9db0a0d63f312f4a0d62ea1339e49a58786c46ff9513d39a533106430c0eb420d8ae532d7b95b2e63ab8af5584cde8b4ba395b7947e68395d7af4d37ed5ce730da5d7f46001c7f59ec4bc38ee7478925a12c3b09a443ca252a75cafac12a23a8df91a06e998b6a4885c3616efc519e7275cb26cfcc1cfc7dd29faa995dbd53a40a6282c293c7e6734dcb4ab541d8fd33e36bf7108bb36fb3f81fa7fe926939e6317aa00730f7090b2010ca397941f4b04f0651cc701437467dc4ac977f80536255652e84f165d4f738dec9578a065e66ce6765f2e2bb32be8d0636833996f05fbadd229a54d2f46949c7f2e20ed127d21de85adf94ad94160a853a27923a99a0ea78542075075233df50f967966078a80878e8abf9db37352fa72bc6398cb732f6b91f2e810cf4dc5ed693e4d58d282e18445664fc2bee885a517e4ff9f1da15ff679f045309eb64975e78381e58b717a3b904ba05bb3a9185b028fda9d0499842c9d59f2a9b8323627f3a6c431e997f0cd6754d71861c6d9bbc5b12f5f897f1ec2cca269325be596e57087d9953d92f37d29619e63d388afac5f4e8f64fac7e7c12238e2a14398fab4904fb93d3f1b1f1df3439377ac02d9eeca78e4b2c4adb2c9fb558649a699a218482b713c1e1874bbcda950725464fcebaebc57c577768ceefe00b45c1f64ee77967b099a4f551b1a282009ca3186a9a72af650c6e94b94d45a52a173c4c05a984d3c097fdb87ac7f8c0804b3c65df8387466c7634b373b20ed39eee4d525758198c8f278966096793676b482298149684bb96020db0aae3195cb02f3034be928b9477b16ac4f0228895c7de08af0a59df450bf7eed3525c749f88c96cb5cc74166221ed4e1bc90e57d26f9f0146e066dd866c39c161729c59c53e3749c3a53e4165ee8d50342ddf473ee4b6d13bfd2cab31ec21ab2649d3ba7f8ae0082dc181ae3ad59bb523e011f06254b799ef8e60bd215976aef0c78d5a92a4c20e95f6fae4de60f86a67465aa433c3ededb4e3f9cf03cedc73185ae9304db070be31e6b79b6f3841568782ac867733f152ffe1bca56f3c9b9f0b353f77c575735554e0fd410c211cbf768b5c1f07251f7fcf35373ea68a7c9b2c0aa5d05b6e593226ef1a0d27dfdd2193efa9aff700a0d19e123da635bf922cbd76bba28f2c582676f1de63e640a74e3764353e5009b46c690aa60ef44c4cdc79f1a2463226ff2f7e2e870ebd3efcf1b41b4f1743140397b02b37517bbee829879dc0f4a5596c1227d81b695ebef657267e96a050939fa3ee571fa92bbe6a70b028201fd18e451626043dcd87cd29a4781f38bbdb6d58bebf71cbd2207916e526b8ad04e7b6245339d9f709c0fea597225ad5954eb94e603ba7fa1c5f9746fc9000d8dcf242ff5b5bdbf5184965cb2af57742791f720373426dcbce17bfee69ba0c4546e5760ce766a0a37eef3ae15f07c76d2bbefc467c8c737ef88ffdff0196a8276296928ec1f5c19dc1cde8b53dec35f860f9f49fdbbcf6e5c036a55aa9096348bdcdbd823f31b36b2f20fec1fb5eb1a1396c784cda33266591c23e263e7015160f26ed2e9999130de247823e9034a4879d2c9ac8dc12411942d9ac0f647c7deb0d567b036a6bfb4af5e080fbf7959838fed36bc4e9a863411f76df07988f4578d3a4b9e5513bf1e69431a9ef4a9d837cd5d8109c6678b4dbaceca2324652b662aef6e22434dd306eee30cf2f9c8eb0f4d8ff813a257e435d70ca669bb3260520f71de3e0e9394d7499362f7840ce4b30d459d8bf9e22fa19c4f27678b1e544a70eb75108869a377da91d82b71d14c56211699e19b45a62adc77a8aa689124f1bd852a8d82e245e3fa812e4d7024735cc75d4d1685b9a4a9fc98cfa535ee3745dc9f16d88934f9745d20b821a55e829bd77080c46864b7b25231bdc938f1727921349c50054dd3f2d91be697fb5d516c95cc9ad68b7c58f8dc9b726e1c5d1f906dd48aca1d12995f1732c1287e4148d3299a90ee5de1880bcb12bd485c4bfd60e94647f7747e2fa2f29a5e68d21b4db819a5d5a6727b292e3b70737f9b98f877a4be71f327f8bbddd4d6e5f026d82bce7b63c2d415d4f4aae451d6b9d47c711bd1cb8d1157df0b43ede06558f41f504b010214031400000008000000210077ec2fb611090000461600000d0000000000000000000000a481000000006d6f6e74656361726c6f2e7079504b050600000000010001003b0000003c0900000000
11	\\x504b0304140000000800000021002fc48b205a0000006b00000006000000626f742e70792d8a490a80300c00ef79458e2d880ff0a80f91d0a658681a49ebf27c159ce3cc2453c19a453a66d9d53aceda0120146a0d17324e4771aff313e04be48461536dbc06b2e81a9734e099f9fa870fe37e5845a1db7d65dca8460f0f504b01021403140000000800000021002fc48b205a0000006b000000060000000000000000000000a48100000000626f742e7079504b05060000000001000100340000007e0000000000
12	\\x504b03041400000008000000210054d14104660000007a00000006000000626f742e70792d8a410e83300c04ef7e858f41423ca0522ff42155943822228e916d40fd7da1eadc76768a0a63afcc8e953751c7591c00528b66f88a4a656fe172c303f02253c1b48818bd53d41c8c5a19f1a874fe831b25dfb523d71eee675a62cf23aef479fe6612f301be504b010214031400000008000000210054d14104660000007a000000060000000000000000000000a48100000000626f742e7079504b05060000000001000100340000008a0000000000
13	\\x504b0304140000000800000021004ab215d5650000007900000006000000626f742e70791d89c109c3300c00ff9a424f1b420628f4d30e528c2d1353cb0a9292d0ed9be47e775755184763766cbc8a3abec40120f76486efa454b71ece161f8027852ae645c4e893939660d4eb847ba323deff42c9371dc86d846bcc4b1a65c22ffd9eb766318ff007504b01021403140000000800000021004ab215d56500000079000000060000000000000000000000a48100000000626f742e7079504b0506000000000100010034000000890000000000
14	\\x504b03041400000008000000210083c6034ab70000003501000006000000626f742e70797d8f4d0ac2301085f739c5d0558a521474237423880710dc4a48133ad864ca24553c8d1771d78b9940f16fe15b0deff13ee65926071e9d8b80ae278eb0a52884d09d0a010ead3adf6472ca8d80a4c6680c483e400d0b315916744b14cc492b6e64309d9dc305cd75ea6465b37a9767352c5f19dadfb84ef1bb9bd533fa288b3d8f8ff16ec0e6a7639b0ee410210eec8bf23f70b5fe26b2c260e0a8bac1ec988965d15142691a7cfc60b1c97070e8659e54b5ca37a57802504b010214031400000008000000210083c6034ab700000035010000060000000000000000000000a48100000000626f742e7079504b0506000000000100010034000000db0000000000
15	\\x504b03041400000008000000210067eb797ada0000007701000006000000626f742e70794d903b6ec3300c86779d82c82403860f50a04b971ea0dd8220506dca626b9102a5d4c8ed6bf991861bffffe39362122df09d858da12de15b4c7770193819e35522049c126aee722f4a3cc20ed614378229c672e86f529ed4eb97947c58ef8a38dc8d31fde472868fe414ed26362f0696488bfef03f03f10faa5d3aeef6801efa2092f1da3b1d6cc6c9b7f04b38ef408d994a0049c8f634238da1e4ae5e786aea559e26fc47577c63e075fd4337891b6ca59a07a5586ecaeb982e381ece9c3aa76324b6e7f50bb65a2dd495daa35f035e7495809e6a2fcdc5fc01504b0304140000000800000021000ea5cb8d4b000000680000001200000068656c706572732f73636f72696e672e70794b494d53284ece2f4ad528cb4c2dd751484e2c4ad151284fcd4ccf2829d6b4e2520082a2d492d2a23c9860b452727e718952ac829602488b1e88a701d2a6a9a08b50930166805581e4b800504b030414000000080000002100d8d3221f1a0000001b0000000c000000776569676874732e6a736f6eab564ace2f2e51b2523034d05150ca48cd4ccf00f10cf40c6b01504b010214031400000008000000210067eb797ada00000077010000060000000000000000000000a48100000000626f742e7079504b01021403140000000800000021000ea5cb8d4b00000068000000120000000000000000000000a481fe00000068656c706572732f73636f72696e672e7079504b0102140314000000080000002100d8d3221f1a0000001b0000000c0000000000000000000000a48179010000776569676874732e6a736f6e504b05060000000003000300ae000000bd0100000000
16	\\x504b0304140000000800000021002fc48b205a0000006b00000006000000626f742e70792d8a490a80300c00ef79458e2d880ff0a80f91d0a658681a49ebf27c159ce3cc2453c19a453a66d9d53aceda0120146a0d17324e4771aff313e04be48461536dbc06b2e81a9734e099f9fa870fe37e5845a1db7d65dca8460f0f504b01021403140000000800000021002fc48b205a0000006b000000060000000000000000000000a48100000000626f742e7079504b05060000000001000100340000007e0000000000
17	\\x504b0304140000000800000021002fc48b205a0000006b00000006000000626f742e70792d8a490a80300c00ef79458e2d880ff0a80f91d0a658681a49ebf27c159ce3cc2453c19a453a66d9d53aceda0120146a0d17324e4771aff313e04be48461536dbc06b2e81a9734e099f9fa870fe37e5845a1db7d65dca8460f0f504b01021403140000000800000021002fc48b205a0000006b000000060000000000000000000000a48100000000626f742e7079504b05060000000001000100340000007e0000000000
20	\\x504b0304140000000800000021006e6e8e887e0000009400000006000000626f742e70792d8b410ec2300c04ef7e85252ea954f100242e70e70b28248e1a91c495ed16f549bc838f9122e6b63bbb07bcfaf4798fa87ea5888f0d6f6c34fb0849b862cbb51ae63ab3185ed8002014afda5f426929ae77c309b0132961989895eec14b744a258db8667afd073b42b648c39a9bdbcd71f22d8ef8a4edfc8b81d506f802504b01021403140000000800000021006e6e8e887e00000094000000060000000000000000000000a48100000000626f742e7079504b0506000000000100010034000000a20000000000
18	\\x504b03041400000008000000210067eb797ada0000007701000006000000626f742e70794d903b6ec3300c86779d82c82403860f50a04b971ea0dd8220506dca626b9102a5d4c8ed6bf991861bffffe39362122df09d858da12de15b4c7770193819e35522049c126aee722f4a3cc20ed614378229c672e86f529ed4eb97947c58ef8a38dc8d31fde472868fe414ed26362f0696488bfef03f03f10faa5d3aeef6801efa2092f1da3b1d6cc6c9b7f04b38ef408d994a0049c8f634238da1e4ae5e786aea559e26fc47577c63e075fd4337891b6ca59a07a5586ecaeb982e381ece9c3aa76324b6e7f50bb65a2dd495daa35f035e7495809e6a2fcdc5fc01504b0304140000000800000021000ea5cb8d4b000000680000001200000068656c706572732f73636f72696e672e70794b494d53284ece2f4ad528cb4c2dd751484e2c4ad151284fcd4ccf2829d6b4e2520082a2d492d2a23c9860b452727e718952ac829602488b1e88a701d2a6a9a08b50930166805581e4b800504b030414000000080000002100d8d3221f1a0000001b0000000c000000776569676874732e6a736f6eab564ace2f2e51b2523034d05150ca48cd4ccf00f10cf40c6b01504b010214031400000008000000210067eb797ada00000077010000060000000000000000000000a48100000000626f742e7079504b01021403140000000800000021000ea5cb8d4b00000068000000120000000000000000000000a481fe00000068656c706572732f73636f72696e672e7079504b0102140314000000080000002100d8d3221f1a0000001b0000000c0000000000000000000000a48179010000776569676874732e6a736f6e504b05060000000003000300ae000000bd0100000000
19	\\x504b03041400000008000000210083c6034ab70000003501000006000000626f742e70797d8f4d0ac2301085f739c5d0558a521474237423880710dc4a48133ad864ca24553c8d1771d78b9940f16fe15b0deff13ee65926071e9d8b80ae278eb0a52884d09d0a010ead3adf6472ca8d80a4c6680c483e400d0b315916744b14cc492b6e64309d9dc305cd75ea6465b37a9767352c5f19dadfb84ef1bb9bd533fa288b3d8f8ff16ec0e6a7639b0ee410210eec8bf23f70b5fe26b2c260e0a8bac1ec988965d15142691a7cfc60b1c97070e8659e54b5ca37a57802504b010214031400000008000000210083c6034ab700000035010000060000000000000000000000a48100000000626f742e7079504b0506000000000100010034000000db0000000000
21	\\x504b0304140000000800000021004ab215d5650000007900000006000000626f742e70791d89c109c3300c00ff9a424f1b420628f4d30e528c2d1353cb0a9292d0ed9be47e775755184763766cbc8a3abec40120f76486efa454b71ece161f8027852ae645c4e893939660d4eb847ba323deff42c9371dc86d846bcc4b1a65c22ffd9eb766318ff007504b01021403140000000800000021004ab215d56500000079000000060000000000000000000000a48100000000626f742e7079504b0506000000000100010034000000890000000000
\.


--
-- Data for Name: submissions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.submissions (id, user_id, competition_id, version_id, received_at) FROM stdin;
1	7	1	11	2026-12-25 13:54:42.330698
2	7	1	12	2026-12-25 13:54:48.6167
3	7	1	13	2026-12-25 13:54:49.772405
4	7	1	14	2026-12-25 13:54:50.351118
5	2	1	15	2026-12-25 13:54:51.186117
6	3	1	16	2026-12-25 13:54:52.024801
7	2	2	17	2026-12-25 13:55:40.975735
8	2	2	18	2026-12-25 13:55:41.62607
9	3	2	19	2026-12-25 13:55:42.260189
10	4	2	20	2026-12-25 13:55:42.667643
11	6	2	21	2026-12-25 13:55:43.153094
\.


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.users (id, name, name_key, password_hash, session_key, admin, disabled, created_at, deleted_at) FROM stdin;
1	teacher	teacher	scrypt:32768:8:1$HpZnlhZ32gdHdK1W$86c5f41cbdff4f8f7a4da6071c09a9f3c1de4f267e25222e5b4f7c192289fd404f0bc9374df29c4e46272d87aa15a120e5b40ace8c9c9afcb3bf5961af9f9e47	kKOeLG4yoVB3gcChhA1SF6Cx7df5KFD8	t	f	2026-12-25 13:54:35.042269	\N
5	emmy	emmy	\N	GIHKP6J1yqWvgovuNWDT8QkeDHbbC710	f	f	2026-12-25 13:54:36.241116	\N
2	ada	ada	scrypt:32768:8:1$K2rCj8RS0Fwr0DQV$51bd34881a42e99afb37e14ee213480405c6bbc4b28ab4e6d9be4efccd39670bcced8a607f7f5af5726b2e3fd75bcc9bcd4ec1fdacdde426f4eb87d0768d2f05	jypcacUzo1Cg-qi1vG7-la-S77_8nf34	f	f	2026-12-25 13:54:36.241097	\N
3	alan	alan	scrypt:32768:8:1$8jfo83Hxr67rlhu9$9e0a74266451dfd8ce84295f90655fab835bf3a2089218a1b6a54df688fa8c5e49740c3807fca2a5d289d6b25e55ce2214758ced71d9d028107fc58d6b6004dd	jHzBL8f6f_gHeFhRnMy3Sd11nTPSm6GB	f	f	2026-12-25 13:54:36.241108	\N
4	José	josé	scrypt:32768:8:1$8X2B8ZQinbnfPNUd$1770b42d5abce41cf25ad72fc0880342a64a95087cd2f0bd2b619081aabe9d66876ee62edb31ce3dd9b196798d29fea9275cd9524e13465748d07811c83ac38f	xfHt74xpp_FwkGOKtepFMOfPU_5Tp8MR	f	f	2026-12-25 13:54:36.241112	\N
6	guest	guest	scrypt:32768:8:1$mugNosHZ60KAs5Ru$9c4092b210d3dbf8015224b839b664155319172c9bb9a78f02c74ea5f46ccc6f826f416ab66f37ce05e96eb29b323642f36b4a7cef0f39d259e00a1e8db36cc0	-2C2eYIKzj7MY2G0DanhHcVABxez-IX2	f	f	2026-12-25 13:54:40.448552	\N
7	grace	grace	scrypt:32768:8:1$sgl6w19jSQdydU8x$0f4c43cc4576c170cd3e0735df170c8c00fa6b92a39129ac348d04a964efe6d6490846829ad93af0b48f0c5304032957f39b75ee7c77a201b4120118b5dfeeee	1PJZ2YyhT-1gSZRdn8XCo3VuirZXqVE3	f	f	2026-12-25 13:54:41.294032	\N
\.


--
-- Data for Name: versions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.versions (id, bot_id, number, digest, class_name, status, reason, verdict, created_at, submitted_at, games, cpu_seconds, slept_seconds, decisions, tally, faults_since_clean_match) FROM stdin;
1	1	1	6ae888628587eac852490db82fc393f198a9a7dd84e16b7a20d6200bf31373cc	\N	active	\N	\N	2026-12-25 13:54:08.049652	2026-12-25 13:54:08.069041	52	0.13957976900000002	0	611	{"games": 52, "deals": 52, "wins": 4, "bullheads": 933, "sixth_card": 475, "too_low": 458, "bullheads_squared": 22115, "bullheads_times_deals": 933, "deals_squared": 52, "by_turn": [6, 26, 79, 101, 136, 122, 188, 124, 103, 48], "faults": {}}	0
8	8	1	9c40bd269a85ba01bc17ddc8e6f2469d8ee92fa3c8617483554d15930f61be51	\N	active	\N	\N	2026-12-25 13:54:10.696844	2026-12-25 13:54:10.721891	21	0.059505286000000004	0	230	{"games": 21, "deals": 21, "wins": 9, "bullheads": 207, "sixth_card": 160, "too_low": 47, "bullheads_squared": 3237, "bullheads_times_deals": 207, "deals_squared": 21, "by_turn": [0, 0, 20, 29, 6, 13, 26, 35, 38, 40], "faults": {}}	0
2	2	1	3c63dc8c163ccef1af428fafb49e46aae0b4b6d2eb4955d8fe4cb8af7f59a4c9	\N	active	\N	\N	2026-12-25 13:54:08.172688	2026-12-25 13:54:08.185581	50	0.120110063	0	564	{"games": 50, "deals": 50, "wins": 4, "bullheads": 836, "sixth_card": 746, "too_low": 90, "bullheads_squared": 17580, "bullheads_times_deals": 836, "deals_squared": 50, "by_turn": [36, 16, 49, 120, 82, 92, 75, 143, 115, 108], "faults": {}}	0
14	12	1	1a2817ea232156ebc5b63c3139a848ee87af303cf40d7f7a9a0f8d6abb26db84	\N	active	\N	{"ok": true, "message": "Shaky loaded, and played 2 trial games with no fault.", "file": null, "line": null, "class_name": "Shaky", "log": "Gr\\u00fc\\u00dfe from the first turn\\n", "seconds_per_decision": 9.505965217391299e-05}	2026-12-25 13:54:50.340741	2026-12-25 13:54:50.289804	22	0.07202182700000001	0	230	{"games": 22, "deals": 22, "wins": 2, "bullheads": 333, "sixth_card": 279, "too_low": 54, "bullheads_squared": 6449, "bullheads_times_deals": 333, "deals_squared": 22, "by_turn": [11, 15, 24, 29, 23, 31, 61, 8, 53, 78], "faults": {"crash": 3}}	3
13	11	3	22bd2da5aaf473af4b8054018d2b8cab90ac6bcceaa2cd9ec99efc091cf7f778	\N	rejected	bot.py, line 5: SyntaxError: expected ':'\n  File "bot.py", line 5\n    def choose_card(self, view)\n                               ^\nSyntaxError: expected ':'\nFix the line shown.	{"ok": false, "message": "bot.py, line 5: SyntaxError: expected ':'\\n  File \\"bot.py\\", line 5\\n    def choose_card(self, view)\\n                               ^\\nSyntaxError: expected ':'\\nFix the line shown.", "file": "bot.py", "line": 5, "class_name": null, "log": "", "seconds_per_decision": null}	2026-12-25 13:54:49.754075	2026-12-25 13:54:49.665638	0	0	0	0	\N	0
11	11	1	36ba69275de76d5ebc45cf5e8d9811f749222e17c7f824dbef9f8a6bd24f7551	\N	retired	\N	{"ok": true, "message": "Careful loaded, and played 2 trial games with no fault.", "file": null, "line": null, "class_name": "Careful", "log": "", "seconds_per_decision": 6.43468148148148e-05}	2026-12-25 13:54:42.317489	2026-12-25 13:54:42.216059	0	0	0	0	\N	0
4	4	1	3b771fb843808e642a207e10696be6a0d432ed77a5841a3a55d1c0178984a902	\N	active	\N	\N	2026-12-25 13:54:08.453295	2026-12-25 13:54:08.468225	50	0.21889508600000002	0	564	{"games": 50, "deals": 50, "wins": 26, "bullheads": 438, "sixth_card": 229, "too_low": 209, "bullheads_squared": 7732, "bullheads_times_deals": 438, "deals_squared": 50, "by_turn": [0, 7, 11, 6, 34, 41, 64, 91, 84, 100], "faults": {}}	0
6	6	1	6ae888628587eac852490db82fc393f198a9a7dd84e16b7a20d6200bf31373cc	\N	active	\N	\N	2026-12-25 13:54:10.469753	2026-12-25 13:54:10.490483	22	0.057097477	0	263	{"games": 22, "deals": 22, "wins": 0, "bullheads": 496, "sixth_card": 303, "too_low": 193, "bullheads_squared": 12230, "bullheads_times_deals": 496, "deals_squared": 22, "by_turn": [4, 8, 50, 55, 74, 102, 64, 55, 47, 37], "faults": {}}	0
3	3	1	9c40bd269a85ba01bc17ddc8e6f2469d8ee92fa3c8617483554d15930f61be51	\N	active	\N	\N	2026-12-25 13:54:08.292441	2026-12-25 13:54:08.331253	44	0.12648554300000003	0	484	{"games": 44, "deals": 44, "wins": 20, "bullheads": 370, "sixth_card": 263, "too_low": 107, "bullheads_squared": 4834, "bullheads_times_deals": 370, "deals_squared": 44, "by_turn": [0, 0, 22, 39, 50, 44, 66, 82, 26, 41], "faults": {}}	0
12	11	2	50b226a3a361122260119f174d92da48109273bd08acfa7a4657151f7f9e785a	\N	active	\N	{"ok": true, "message": "Careful loaded, and played 2 trial games with no fault.", "file": null, "line": null, "class_name": "Careful", "log": "", "seconds_per_decision": 0.00011131686363636361}	2026-12-25 13:54:48.600019	2026-12-25 13:54:48.499332	28	0.06625418400000001	0	314	{"games": 28, "deals": 28, "wins": 3, "bullheads": 454, "sixth_card": 363, "too_low": 91, "bullheads_squared": 9442, "bullheads_times_deals": 454, "deals_squared": 28, "by_turn": [0, 19, 28, 49, 38, 51, 58, 53, 65, 93], "faults": {}}	0
9	9	1	3b771fb843808e642a207e10696be6a0d432ed77a5841a3a55d1c0178984a902	\N	active	\N	\N	2026-12-25 13:54:10.814022	2026-12-25 13:54:10.817234	27	0.11782416100000001	0	300	{"games": 27, "deals": 27, "wins": 10, "bullheads": 253, "sixth_card": 172, "too_low": 81, "bullheads_squared": 3939, "bullheads_times_deals": 253, "deals_squared": 27, "by_turn": [0, 0, 18, 34, 28, 23, 39, 48, 22, 41], "faults": {}}	0
7	7	1	3c63dc8c163ccef1af428fafb49e46aae0b4b6d2eb4955d8fe4cb8af7f59a4c9	\N	active	\N	\N	2026-12-25 13:54:10.59136	2026-12-25 13:54:10.596801	33	0.08722625700000002	0	367	{"games": 33, "deals": 33, "wins": 4, "bullheads": 557, "sixth_card": 498, "too_low": 59, "bullheads_squared": 12247, "bullheads_times_deals": 557, "deals_squared": 33, "by_turn": [20, 24, 28, 49, 72, 59, 59, 82, 103, 61], "faults": {}}	0
16	14	1	36ba69275de76d5ebc45cf5e8d9811f749222e17c7f824dbef9f8a6bd24f7551	\N	retired	\N	{"ok": true, "message": "Careful loaded, and played 2 trial games with no fault.", "file": null, "line": null, "class_name": "Careful", "log": "", "seconds_per_decision": 8.735651851851855e-05}	2026-12-25 13:54:52.008747	2026-12-25 13:54:51.916924	34	0.09338650500000001	0	426	{"games": 34, "deals": 34, "wins": 10, "bullheads": 334, "sixth_card": 104, "too_low": 230, "bullheads_squared": 4528, "bullheads_times_deals": 334, "deals_squared": 34, "by_turn": [0, 0, 74, 36, 17, 29, 33, 33, 65, 47], "faults": {}}	0
17	15	1	36ba69275de76d5ebc45cf5e8d9811f749222e17c7f824dbef9f8a6bd24f7551	\N	retired	\N	{"ok": true, "message": "Careful loaded, and played 2 trial games with no fault.", "file": null, "line": null, "class_name": "Careful", "log": "", "seconds_per_decision": 8.795151851851858e-05}	2026-12-25 13:55:40.966704	2026-12-25 13:55:40.906609	0	0	0	0	\N	0
18	15	2	2564e67209541d913090feb98e715ec6707ebed24c646a32f2c5ca513de6d5d4	Thinker	active	\N	{"ok": true, "message": "Thinker loaded, and played 2 trial games with no fault.", "file": null, "line": null, "class_name": "Thinker", "log": "", "seconds_per_decision": 0.0002656392592592594}	2026-12-25 13:55:41.621448	2026-12-25 13:55:41.583882	16	0.08564872600000001	0	213	{"games": 16, "deals": 16, "wins": 1, "bullheads": 234, "sixth_card": 78, "too_low": 156, "bullheads_squared": 4180, "bullheads_times_deals": 234, "deals_squared": 16, "by_turn": [0, 8, 26, 34, 1, 32, 27, 39, 27, 40], "faults": {}}	0
5	5	1	f7459e60e951d2626a05a1205351eb110b61e985721ec6b10465ffe794ecaa00	\N	active	\N	\N	2026-12-25 13:54:08.524575	2026-12-25 13:54:08.529279	40	1.928993841	0.02631069742389487	470	{"games": 40, "deals": 40, "wins": 15, "bullheads": 321, "sixth_card": 142, "too_low": 179, "bullheads_squared": 4205, "bullheads_times_deals": 321, "deals_squared": 40, "by_turn": [8, 10, 28, 31, 46, 51, 39, 23, 43, 42], "faults": {}}	0
20	17	1	63986714d7b3e954d1c5ce55bc6ef907006693e548404722a4050d7e8df8211e	\N	active	\N	{"ok": true, "message": "Careful loaded, and played 2 trial games with no fault.", "file": null, "line": null, "class_name": "Careful", "log": "", "seconds_per_decision": 0.00010423636363636373}	2026-12-25 13:55:42.664317	2026-12-25 13:55:42.625226	10	0.025835586	0	112	{"games": 10, "deals": 10, "wins": 3, "bullheads": 122, "sixth_card": 86, "too_low": 36, "bullheads_squared": 1914, "bullheads_times_deals": 122, "deals_squared": 10, "by_turn": [0, 0, 6, 0, 0, 19, 13, 38, 29, 17], "faults": {}}	0
15	13	1	2564e67209541d913090feb98e715ec6707ebed24c646a32f2c5ca513de6d5d4	Thinker	active	\N	{"ok": true, "message": "Thinker loaded, and played 2 trial games with no fault.", "file": null, "line": null, "class_name": "Thinker", "log": "", "seconds_per_decision": 0.00016911307407407408}	2026-12-25 13:54:51.164745	2026-12-25 13:54:51.077596	16	0.07110206200000001	0	200	{"games": 16, "deals": 16, "wins": 5, "bullheads": 159, "sixth_card": 43, "too_low": 116, "bullheads_squared": 2443, "bullheads_times_deals": 159, "deals_squared": 16, "by_turn": [0, 10, 27, 8, 0, 19, 20, 16, 27, 32], "faults": {}}	0
21	18	1	22bd2da5aaf473af4b8054018d2b8cab90ac6bcceaa2cd9ec99efc091cf7f778	\N	rejected	bot.py, line 5: SyntaxError: expected ':'\n  File "bot.py", line 5\n    def choose_card(self, view)\n                               ^\nSyntaxError: expected ':'\nFix the line shown.	{"ok": false, "message": "bot.py, line 5: SyntaxError: expected ':'\\n  File \\"bot.py\\", line 5\\n    def choose_card(self, view)\\n                               ^\\nSyntaxError: expected ':'\\nFix the line shown.", "file": "bot.py", "line": 5, "class_name": null, "log": "", "seconds_per_decision": null}	2026-12-25 13:55:43.148967	2026-12-25 13:55:43.015385	0	0	0	0	\N	0
10	10	1	f7459e60e951d2626a05a1205351eb110b61e985721ec6b10465ffe794ecaa00	\N	active	\N	\N	2026-12-25 13:54:10.884571	2026-12-25 13:54:10.902785	27	1.287274758	0	310	{"games": 27, "deals": 27, "wins": 17, "bullheads": 153, "sixth_card": 79, "too_low": 74, "bullheads_squared": 1617, "bullheads_times_deals": 153, "deals_squared": 27, "by_turn": [1, 5, 8, 24, 14, 22, 33, 15, 20, 11], "faults": {}}	0
19	16	1	1a2817ea232156ebc5b63c3139a848ee87af303cf40d7f7a9a0f8d6abb26db84	\N	active	\N	{"ok": true, "message": "Shaky loaded, and played 2 trial games with no fault.", "file": null, "line": null, "class_name": "Shaky", "log": "Gr\\u00fc\\u00dfe from the first turn\\n", "seconds_per_decision": 6.078517391304348e-05}	2026-12-25 13:55:42.258194	2026-12-25 13:55:42.189491	16	0.058934358	0	164	{"games": 16, "deals": 16, "wins": 2, "bullheads": 211, "sixth_card": 187, "too_low": 24, "bullheads_squared": 4651, "bullheads_times_deals": 211, "deals_squared": 16, "by_turn": [4, 5, 1, 17, 21, 25, 17, 63, 35, 23], "faults": {"crash": 2}}	2
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (name, lane, sandbox, problem, packages, alive_until) FROM stdin;
\.


--
-- Name: api_tokens_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.api_tokens_id_seq', 7, true);


--
-- Name: audit_log_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.audit_log_id_seq', 10, true);


--
-- Name: bots_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.bots_id_seq', 18, true);


--
-- Name: competitions_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.competitions_id_seq', 2, true);


--
-- Name: finals_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.finals_id_seq', 1, true);


--
-- Name: jobs_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.jobs_id_seq', 109, true);


--
-- Name: matches_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.matches_id_seq', 98, true);


--
-- Name: site_options_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.site_options_id_seq', 1, false);


--
-- Name: submissions_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.submissions_id_seq', 11, true);


--
-- Name: users_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.users_id_seq', 7, true);


--
-- Name: versions_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.versions_id_seq', 21, true);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: api_tokens pk_api_tokens; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.api_tokens
    ADD CONSTRAINT pk_api_tokens PRIMARY KEY (id);


--
-- Name: audit_log pk_audit_log; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT pk_audit_log PRIMARY KEY (id);


--
-- Name: bots pk_bots; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bots
    ADD CONSTRAINT pk_bots PRIMARY KEY (id);


--
-- Name: competitions pk_competitions; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.competitions
    ADD CONSTRAINT pk_competitions PRIMARY KEY (id);


--
-- Name: counters pk_counters; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.counters
    ADD CONSTRAINT pk_counters PRIMARY KEY (name);


--
-- Name: final_entries pk_final_entries; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.final_entries
    ADD CONSTRAINT pk_final_entries PRIMARY KEY (final_id, number);


--
-- Name: final_parts pk_final_parts; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.final_parts
    ADD CONSTRAINT pk_final_parts PRIMARY KEY (match_id);


--
-- Name: finals pk_finals; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.finals
    ADD CONSTRAINT pk_finals PRIMARY KEY (id);


--
-- Name: head_to_head pk_head_to_head; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.head_to_head
    ADD CONSTRAINT pk_head_to_head PRIMARY KEY (version_id, rival_id);


--
-- Name: jobs pk_jobs; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT pk_jobs PRIMARY KEY (id);


--
-- Name: links pk_links; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.links
    ADD CONSTRAINT pk_links PRIMARY KEY (digest);


--
-- Name: matches pk_matches; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT pk_matches PRIMARY KEY (id);


--
-- Name: members pk_members; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.members
    ADD CONSTRAINT pk_members PRIMARY KEY (competition_id, user_id);


--
-- Name: rating_points pk_rating_points; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rating_points
    ADD CONSTRAINT pk_rating_points PRIMARY KEY (version_id, games);


--
-- Name: ratings pk_ratings; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT pk_ratings PRIMARY KEY (version_id);


--
-- Name: replays pk_replays; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.replays
    ADD CONSTRAINT pk_replays PRIMARY KEY (match_id);


--
-- Name: reports pk_reports; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT pk_reports PRIMARY KEY (match_id, "position");


--
-- Name: roster_entries pk_roster_entries; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.roster_entries
    ADD CONSTRAINT pk_roster_entries PRIMARY KEY (competition_id, user_id);


--
-- Name: seats pk_seats; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT pk_seats PRIMARY KEY (match_id, "position");


--
-- Name: site_options pk_site_options; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.site_options
    ADD CONSTRAINT pk_site_options PRIMARY KEY (id);


--
-- Name: sources pk_sources; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sources
    ADD CONSTRAINT pk_sources PRIMARY KEY (version_id);


--
-- Name: submissions pk_submissions; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT pk_submissions PRIMARY KEY (id);


--
-- Name: users pk_users; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT pk_users PRIMARY KEY (id);


--
-- Name: versions pk_versions; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.versions
    ADD CONSTRAINT pk_versions PRIMARY KEY (id);


--
-- Name: workers pk_workers; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT pk_workers PRIMARY KEY (name);


--
-- Name: api_tokens uq_api_tokens_digest; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.api_tokens
    ADD CONSTRAINT uq_api_tokens_digest UNIQUE (digest);


--
-- Name: bots uq_bots_competition_id_owner_id_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bots
    ADD CONSTRAINT uq_bots_competition_id_owner_id_name_key UNIQUE (competition_id, owner_id, name_key);


--
-- Name: competitions uq_competitions_join_code; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.competitions
    ADD CONSTRAINT uq_competitions_join_code UNIQUE (join_code);


--
-- Name: competitions uq_competitions_slug; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.competitions
    ADD CONSTRAINT uq_competitions_slug UNIQUE (slug);


--
-- Name: finals uq_finals_competition_id; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.finals
    ADD CONSTRAINT uq_finals_competition_id UNIQUE (competition_id);


--
-- Name: jobs uq_jobs_match_id; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT uq_jobs_match_id UNIQUE (match_id);


--
-- Name: jobs uq_jobs_version_id; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT uq_jobs_version_id UNIQUE (version_id);


--
-- Name: matches uq_matches_sequence; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT uq_matches_sequence UNIQUE (sequence);


--
-- Name: users uq_users_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT uq_users_name_key UNIQUE (name_key);


--
-- Name: users uq_users_session_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT uq_users_session_key UNIQUE (session_key);


--
-- Name: versions uq_versions_bot_id_number; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.versions
    ADD CONSTRAINT uq_versions_bot_id_number UNIQUE (bot_id, number);


--
-- Name: ix_api_tokens_user_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_api_tokens_user_id ON public.api_tokens USING btree (user_id);


--
-- Name: ix_bots_owner_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_bots_owner_id ON public.bots USING btree (owner_id);


--
-- Name: ix_final_parts_final_id_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_final_parts_final_id_open ON public.final_parts USING btree (final_id, open);


--
-- Name: ix_links_user_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_links_user_id ON public.links USING btree (user_id);


--
-- Name: ix_matches_challenger_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_matches_challenger_id ON public.matches USING btree (challenger_id);


--
-- Name: ix_matches_competition_id_sequence; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_matches_competition_id_sequence ON public.matches USING btree (competition_id, sequence);


--
-- Name: ix_matches_state_competition_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_matches_state_competition_id ON public.matches USING btree (state, competition_id);


--
-- Name: ix_members_user_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_members_user_id ON public.members USING btree (user_id);


--
-- Name: ix_reports_owner_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_reports_owner_id ON public.reports USING btree (owner_id);


--
-- Name: ix_roster_entries_user_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_roster_entries_user_id ON public.roster_entries USING btree (user_id);


--
-- Name: ix_seats_bot_id_sequence; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_seats_bot_id_sequence ON public.seats USING btree (bot_id, sequence);


--
-- Name: ix_seats_version_id_worst_loss; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_seats_version_id_worst_loss ON public.seats USING btree (version_id, worst_loss);


--
-- Name: ix_seats_with_faults; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_seats_with_faults ON public.seats USING btree (bot_id, sequence) WHERE (faults IS NOT NULL);


--
-- Name: ix_submissions_user_id_competition_id_received_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_submissions_user_id_competition_id_received_at ON public.submissions USING btree (user_id, competition_id, received_at);


--
-- Name: ix_versions_status; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_versions_status ON public.versions USING btree (status);


--
-- Name: api_tokens fk_api_tokens_user_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.api_tokens
    ADD CONSTRAINT fk_api_tokens_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: audit_log fk_audit_log_admin_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT fk_audit_log_admin_id FOREIGN KEY (admin_id) REFERENCES public.users(id);


--
-- Name: audit_log fk_audit_log_bot_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT fk_audit_log_bot_id FOREIGN KEY (bot_id) REFERENCES public.bots(id);


--
-- Name: audit_log fk_audit_log_competition_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT fk_audit_log_competition_id FOREIGN KEY (competition_id) REFERENCES public.competitions(id);


--
-- Name: audit_log fk_audit_log_match_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT fk_audit_log_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: audit_log fk_audit_log_user_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT fk_audit_log_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: bots fk_bots_competition_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bots
    ADD CONSTRAINT fk_bots_competition_id FOREIGN KEY (competition_id) REFERENCES public.competitions(id);


--
-- Name: bots fk_bots_owner_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bots
    ADD CONSTRAINT fk_bots_owner_id FOREIGN KEY (owner_id) REFERENCES public.users(id);


--
-- Name: final_entries fk_final_entries_final_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.final_entries
    ADD CONSTRAINT fk_final_entries_final_id FOREIGN KEY (final_id) REFERENCES public.finals(id);


--
-- Name: final_entries fk_final_entries_version_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.final_entries
    ADD CONSTRAINT fk_final_entries_version_id FOREIGN KEY (version_id) REFERENCES public.versions(id);


--
-- Name: final_parts fk_final_parts_final_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.final_parts
    ADD CONSTRAINT fk_final_parts_final_id FOREIGN KEY (final_id) REFERENCES public.finals(id);


--
-- Name: final_parts fk_final_parts_match_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.final_parts
    ADD CONSTRAINT fk_final_parts_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: finals fk_finals_competition_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.finals
    ADD CONSTRAINT fk_finals_competition_id FOREIGN KEY (competition_id) REFERENCES public.competitions(id);


--
-- Name: head_to_head fk_head_to_head_rival_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.head_to_head
    ADD CONSTRAINT fk_head_to_head_rival_id FOREIGN KEY (rival_id) REFERENCES public.versions(id);


--
-- Name: head_to_head fk_head_to_head_version_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.head_to_head
    ADD CONSTRAINT fk_head_to_head_version_id FOREIGN KEY (version_id) REFERENCES public.versions(id);


--
-- Name: jobs fk_jobs_match_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT fk_jobs_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: jobs fk_jobs_version_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT fk_jobs_version_id FOREIGN KEY (version_id) REFERENCES public.versions(id);


--
-- Name: links fk_links_user_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.links
    ADD CONSTRAINT fk_links_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: matches fk_matches_challenger_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT fk_matches_challenger_id FOREIGN KEY (challenger_id) REFERENCES public.users(id);


--
-- Name: matches fk_matches_competition_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT fk_matches_competition_id FOREIGN KEY (competition_id) REFERENCES public.competitions(id);


--
-- Name: members fk_members_competition_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.members
    ADD CONSTRAINT fk_members_competition_id FOREIGN KEY (competition_id) REFERENCES public.competitions(id);


--
-- Name: members fk_members_user_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.members
    ADD CONSTRAINT fk_members_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: rating_points fk_rating_points_version_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rating_points
    ADD CONSTRAINT fk_rating_points_version_id FOREIGN KEY (version_id) REFERENCES public.versions(id);


--
-- Name: ratings fk_ratings_version_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT fk_ratings_version_id FOREIGN KEY (version_id) REFERENCES public.versions(id);


--
-- Name: replays fk_replays_match_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.replays
    ADD CONSTRAINT fk_replays_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: reports fk_reports_match_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT fk_reports_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: reports fk_reports_owner_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT fk_reports_owner_id FOREIGN KEY (owner_id) REFERENCES public.users(id);


--
-- Name: roster_entries fk_roster_entries_competition_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.roster_entries
    ADD CONSTRAINT fk_roster_entries_competition_id FOREIGN KEY (competition_id) REFERENCES public.competitions(id);


--
-- Name: roster_entries fk_roster_entries_user_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.roster_entries
    ADD CONSTRAINT fk_roster_entries_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: seats fk_seats_bot_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_bot_id FOREIGN KEY (bot_id) REFERENCES public.bots(id);


--
-- Name: seats fk_seats_match_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: seats fk_seats_version_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_version_id FOREIGN KEY (version_id) REFERENCES public.versions(id);


--
-- Name: sources fk_sources_version_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sources
    ADD CONSTRAINT fk_sources_version_id FOREIGN KEY (version_id) REFERENCES public.versions(id);


--
-- Name: submissions fk_submissions_competition_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT fk_submissions_competition_id FOREIGN KEY (competition_id) REFERENCES public.competitions(id);


--
-- Name: submissions fk_submissions_user_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT fk_submissions_user_id FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: submissions fk_submissions_version_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT fk_submissions_version_id FOREIGN KEY (version_id) REFERENCES public.versions(id);


--
-- Name: versions fk_versions_bot_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.versions
    ADD CONSTRAINT fk_versions_bot_id FOREIGN KEY (bot_id) REFERENCES public.bots(id);


--
-- PostgreSQL database dump complete
--

\unrestrict VX6g2gRf7HXMRgbsPhu0UbUh3v6YDmqEGpHKrynGEfjdtF8UrH2Alq9nY0wHV8g

