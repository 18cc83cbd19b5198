"""Prints the benchmark's figures, and draws its chart."""

import scenes

STAGES = {"layout": "layout", "rewrap": "height at a new width", "raster": "raster", "png": "PNG", "total": "text to PNG"}
WHEELS = ("skia", "takumi", "blitz")


def ratio(feed, stage):
    if stage == "process":
        return feed["process"]["pango"]["time"] / feed["process"]["galley"]["time"]
    return feed["pango"][stage] / feed["galley"][stage]


def print_layout(languages):
    """Each engine's time for layout alone, and how many times Galley's that is."""
    def times(engines):
        return {name.title(): own["layout"] for name, own in engines.items()} | {"hb_shape": engines["pango"]["hb_shape"]}

    print(f"  {'layout alone':24}{'Galley':>9}" + "".join(f"{name:>16}" for name in list(times(languages["all"]))[1:]))
    for language, engines in languages.items():
        galley, *peers = times(engines).values()
        print(f"    {language:22}{galley:9.1f}" + "".join(f"{time:9.1f}{time / galley:6.1f}×" for time in peers))


def print_feed(name, feed, baseline):
    def change(stage, part):
        if not baseline or part not in baseline:
            return ""
        return f"  was {ratio(baseline, stage):.1f}× ({ratio(feed, stage) / ratio(baseline, stage) - 1:+.0%})"

    if len(feed) == 1:
        return
    peers = [peer for peer in WHEELS if peer in feed]
    print(f"{name}: {feed['cells']} cells, microseconds for a cell")
    if "galley" in feed:
        galley, pango = feed["galley"], feed["pango"]
        print(f"  {'':24}{'Galley':>9}{'p99':>9}{'mallocs':>9}{'Pango':>10}{'p99':>10}{'ratio':>9}" + "".join(f"{p.title():>10}" for p in peers))
        for stage, label in STAGES.items():
            mallocs = galley.get(f"{stage}_allocations", sum(galley[f"{s}_allocations"] for s in ("layout", "raster", "png")))
            others = "".join(f"{feed[peer][stage]:10.1f}" if stage in feed[peer] else " " * 10 for peer in peers)
            print(f"  {label:24}{galley[stage]:9.1f}{galley[stage + '_p99']:9.1f}{mallocs:9.1f}{pango[stage]:10.1f}"
                  f"{pango[stage + '_p99']:10.1f}{ratio(feed, stage):8.1f}×{others}{change(stage, 'galley')}")
        print(f"  {'PNG bytes':24}{galley['bytes']:9.0f}{'':18}{pango['bytes']:10.0f}{'':10}{galley['bytes'] / pango['bytes']:9.1%}"
              + "".join(f"{feed[peer]['bytes']:10.0f}" for peer in peers))
        print(f"  {galley['fast_share']:.0%} of Galley's text needed no call to hb_shape")
    if "layout" in feed:
        print_layout(feed["layout"])
    if "instructions" in feed:
        counts = feed["instructions"]
        print(f"  layout's instructions for each of {counts['characters']:.0f} characters: {counts['hb_shape']:.0f} in hb_shape, {counts['rest']:.0f} outside it")
    if "heights" in feed:
        times = feed["heights"]
        print(f"  height at a new width, against the plain one: {times['max_lines'] / times['plain']:.1f}× with maxLines, "
              f"{times['minimum_scale'] / times['plain']:.1f}× with minimumScale")
    if "process" in feed:
        times = feed["process"]
        print(f"  {'whole process':24}{times['galley']['time']:9.1f}{'':18}{times['pango']['time']:10.1f}{'':10}"
              f"{ratio(feed, 'process'):8.1f}×{change('process', 'process')}")
    if "process" in feed and "galley" in feed:
        mixed = pango["layout"] + pango["raster"] + feed["pango_pixels"]["png"]
        print(f"  Pango with Galley's PNG encoder takes {mixed:.1f} and {feed['pango_pixels']['bytes']:.0f} bytes: {mixed / galley['total']:.1f}× Galley's time")
    if "audit" in feed:
        print(f"  auditing a cell takes {feed['audit']['audit'] / feed['audit']['layout']:.1f}× the time of its layout")
    if "threads" in feed:
        speed = {way: figures["cells_per_second"] for way, figures in feed["threads"].items()}
        print(f"  against one thread: batch call {speed['batch'] / speed['loop']:.2f}×, 64 tasks {speed['tasks'] / speed['loop']:.2f}×, "
              f"--jobs 2 {speed['jobs2'] / speed['jobs1']:.2f}×")
    if "svg" in feed:
        galley, pango = feed["svg"]["galley"], feed["svg"]["pango"]
        print(f"  to SVG, whole process: {galley['time']:.0f} against Pango's {pango['time']:.0f} microseconds, {pango['time'] / galley['time']:.1f}×; "
              f"{galley['bytes'] / 1e3:.0f} against {pango['bytes'] / 1e3:.0f} kB")
    print(flush=True)


def print_part(part, found):
    if part == "scenes":
        print("scenes: ms of CPU and kB for a picture; Galley against the fastest peer, and against the smallest file; its stages")
        for scene, figures in found.items():
            galley, peers = figures["galley"], [figures[peer] for peer in WHEELS if peer in figures]
            line = "".join(f"{name.title():>8}{own['time'] / 1e3:7.2f}{own['bytes'] / 1e3:6.0f}" for name, own in figures.items() if name != "shares")
            if peers:
                line += f"{min(peer['time'] for peer in peers) / galley['time']:7.1f}×{galley['bytes'] / min(peer['bytes'] for peer in peers):6.2f}×"
            shares = sorted(figures["shares"].items(), key=lambda share: -share[1])
            print(f"  {scenes.LABELS[scene]:31}{line}  " + ", ".join(f"{stage} {share:.0%}" for stage, share in shares if share >= 0.02))
    elif part == "pdf":
        for count, engines in found.items():
            print(f"{count} tickets to one PDF: " + "; ".join(
                f"{name.title()} {own['seconds']:.2f} s, {own['bytes'] / 1e6:.1f} MB, a peak of {own['peak']:.0f} MB" for name, own in engines.items()))
    elif part == "decorators":
        galley, pango = found["galley"]["total"], found["pango"]["total"]
        print(f"decorators, model to PNG: {galley:.0f} against Pango's {pango:.0f} microseconds, {pango / galley:.1f}×")
    elif part == "python":
        swift, python = found["swift"]["call"], found["python"]["call"]
        print(f"a document to PNG: {python:.0f} microseconds from Python and {swift:.0f} from Swift, {python - swift:.0f} more")
    elif part == "cold":
        galley, pango = found["galley"]["time"] / 1e3, found["pango"]["time"] / 1e3
        print(f"a cold process, one cell: {galley:.1f} against Pango's {pango:.1f} ms, {galley / pango:.0%}")
    elif part == "stream":
        for kind, own in found.items():
            print(f"streaming {own['count']} {kind}: a peak of {own['tenth']:.0f} MB after a tenth, and {own['end']:.0f} MB at the end")
    elif part == "soak":
        print("a million renders that never repeat, the peak MB after each tenth:", *(f"{peak:.0f}" for peak in found.values()))
    elif part == "tables":
        print(f"a viewport of 100 rows, to pixels: {found['short']:.0f} microseconds; of 100,000 rows: "
              + ", ".join(f"{found[key] / found['short']:.2f}× {label}" for key, label in
                          (("top", "at the top"), ("offset", "at a far offset"), ("anchor", "from a far row"))))
        for stage in "layout", "pixels":
            label, views = found[f"label_{stage}"], found[f"views_{stage}"]
            print(f"the friend request, to {stage}: {label:.0f} microseconds as one label, {views:.0f} as four views, {views / label:.1f}×")
    elif part == "goldens":
        print(f"checking {found['count']:.0f} unchanged goldens: {found['check'] / found['decode']:.2f}× the time of decoding them")
    else:
        print("a paragraph of 1 MB against one of 100 kB:")
        for kind, sizes in found.items():
            short, long = sizes["short"], sizes["long"]
            print(f"  {kind:24}{long['time'] / short['time']:5.1f}× the time ({long['time'] / 1e3:.0f} ms), "
                  f"{long['memory'] / max(short['memory'], 1):5.1f}× the memory ({long['memory'] / 2**20:.0f} MB)")


def chart(feeds):
    """For each stage, a bar for each engine's time, as a share of the slowest's."""
    colors = {"galley": "#0b5fd7", "pango": "#8a8d96", "skia": "#b9bcc4", "takumi": "#b9bcc4", "blitz": "#b9bcc4"}
    shapes, top, bottom = [], 28, 0
    for index, (name, feed) in enumerate(feeds.items()):
        if index and index % 2 == 0:
            top = bottom + 48
        x, y = 16 + index % 2 * 400, top
        shapes.append(f'<text x="{x}" y="{y}" font-size="15" font-weight="700">{name.capitalize()} feed, µs for a cell</text>')
        for stage, label in STAGES.items():
            times = {engine: feed[engine][stage] for engine in colors if stage in feed.get(engine, {})}
            y += 28
            shapes.append(f'<text x="{x}" y="{y}" font-weight="600">{label}: {ratio(feed, stage):.{1 if ratio(feed, stage) < 20 else 0}f}× Pango</text>')
            for engine, time in times.items():
                y += 17
                width = max(250 * time / max(times.values()), 1)
                shapes.append(f'<text x="{x}" y="{y}">{engine.title()}</text>'
                              f'<rect x="{x + 56}" y="{y - 11}" width="{width:.1f}" height="13" fill="{colors[engine]}"/>'
                              f'<text x="{x + 62 + width:.1f}" y="{y}">{time:,.{1 if time < 100 else 0}f}</text>')
        bottom = max(bottom, y)
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{400 * min(len(feeds), 2)}" height="{bottom + 16}" font-family="sans-serif" '
            f'font-size="12" fill="#1b1b1f">\n<rect width="100%" height="100%" fill="#fff"/>\n' + "\n".join(shapes) + "\n</svg>\n")
