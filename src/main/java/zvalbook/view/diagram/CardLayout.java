package zvalbook.view.diagram;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.options.Alignment;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.PortConstraints;
import org.eclipse.elk.core.options.PortSide;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkBendPoint;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkPort;
import org.eclipse.elk.graph.util.ElkGraphUtil;
import zvalbook.view.diagram.Svg.Point;

/** Places cards in columns and routes their arrows, with ELK's layered algorithm. No other class loads ELK. */
final class CardLayout {
    private static final int ARROW_PITCH = 12;
    private static final double COLUMN_GAP = 52;
    private static final double CARD_GAP = 18;
    private static final double CLEARANCE = 12;
    private static final double BEND_CLEARANCE = 24;
    private static final double ARROW_GAP = 9;
    private static final double ASPECT_RATIO = 4;

    /** The cards and arrows, from a corner of their own. */
    record Plan(int width, int height, List<Placed> cards, List<Route> routes) {}

    record Placed(CardShape shape, Point corner) {}

    /** An arrow's corners, from the dot in its row to its tip. */
    record Route(List<Point> points, boolean weak) {}

    private record Arrow(CardShape from, int row) {
        Card.Row source() {
            return from.card().rows().get(row);
        }
    }

    private final ElkNode root = newGraph();
    private final Map<Integer, ElkNode> nodes = new HashMap<>();
    private final Map<Integer, Map<Integer, ElkPort>> entrances = new HashMap<>();
    private final Map<Arrow, ElkEdge> edges = new HashMap<>();

    /** Lays out. The arrows into one card arrive from top to bottom in the order given. */
    private CardLayout(List<CardShape> shapes, List<Arrow> arrows) {
        for (CardShape shape : shapes) {
            ElkNode node = ElkGraphUtil.createNode(root);
            node.setDimensions(shape.width(), shape.height());
            node.setProperty(LayeredOptions.PORT_CONSTRAINTS, PortConstraints.FIXED_POS);
            node.setProperty(LayeredOptions.ALIGNMENT, Alignment.LEFT);
            nodes.put(shape.card().id(), node);
        }
        Map<Integer, Integer> arrivals = new HashMap<>();
        for (Arrow arrow : arrows) {
            CardShape from = arrow.from();
            int target = arrow.source().target();
            ElkPort exit = port(from.card().id(), PortSide.EAST, from.width(), from.rowMiddle(arrow.row()));
            ElkPort entrance = entrance(target, arrivals.merge(target, 1, Integer::sum) - 1);
            edges.put(arrow, ElkGraphUtil.createSimpleEdge(exit, entrance));
        }
        new LayeredLayoutProvider().layout(root, new NullElkProgressMonitor());
    }

    /**
     * Each arrow has a tip of its own, so that they can be counted. ELK cannot order those while the rows stay fixed, so
     * a first layout shows from which side each arrow comes.
     */
    static Plan of(List<Card> cards) {
        List<CardShape> shapes = cards.stream().map(CardShape::new).toList();
        List<Arrow> arrows = new ArrayList<>();
        for (CardShape shape : shapes) {
            IntStream.range(0, shape.card().rows().size())
                    .mapToObj(row -> new Arrow(shape, row))
                    .filter(arrow -> arrow.source().hasArrow())
                    .forEach(arrows::add);
        }
        arrows.sort(Comparator.comparingDouble(new CardLayout(shapes, arrows)::approachOf));
        return new CardLayout(shapes, arrows).plan(shapes, arrows);
    }

    private static ElkNode newGraph() {
        // Registers the types that ELK's default values are copied by.
        LayoutMetaDataService.getInstance();
        ElkNode graph = ElkGraphUtil.createGraph();
        graph.setProperty(LayeredOptions.DIRECTION, Direction.RIGHT);
        graph.setProperty(LayeredOptions.PADDING, new ElkPadding(0));
        graph.setProperty(LayeredOptions.ASPECT_RATIO, ASPECT_RATIO);
        graph.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.DEPTH_FIRST);
        graph.setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.BRANDES_KOEPF);
        // Each card stands level with the first that it points at, so the picture reads from its top left corner.
        graph.setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.RIGHTDOWN);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE, CARD_GAP);
        graph.setProperty(LayeredOptions.SPACING_COMPONENT_COMPONENT, CARD_GAP);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, COLUMN_GAP);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE, CLEARANCE);
        graph.setProperty(LayeredOptions.SPACING_NODE_SELF_LOOP, BEND_CLEARANCE);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, BEND_CLEARANCE);
        graph.setProperty(LayeredOptions.SPACING_EDGE_EDGE, ARROW_GAP);
        graph.setProperty(LayeredOptions.SPACING_EDGE_EDGE_BETWEEN_LAYERS, ARROW_GAP);
        return graph;
    }

    /** Once a card's side is full, the remaining arrows join the last. */
    private ElkPort entrance(int card, int arrival) {
        int first = CardShape.HEADER / 2;
        int room = ((int) nodes.get(card).getHeight() - first - ARROW_PITCH / 2) / ARROW_PITCH;
        return entrances
                .computeIfAbsent(card, unused -> new HashMap<>())
                .computeIfAbsent(
                        Math.min(arrival, room), place -> port(card, PortSide.WEST, 0, first + place * ARROW_PITCH));
    }

    private ElkPort port(int card, PortSide side, int x, int y) {
        ElkPort port = ElkGraphUtil.createPort(nodes.get(card));
        port.setLocation(x, y);
        port.setProperty(LayeredOptions.PORT_SIDE, side);
        return port;
    }

    /** The height from which an arrow makes its last turn. */
    private double approachOf(Arrow arrow) {
        ElkEdgeSection section = edges.get(arrow).getSections().get(0);
        List<ElkBendPoint> bends = section.getBendPoints();
        return bends.size() < 2
                ? section.getStartY()
                : bends.get(bends.size() - 2).getY();
    }

    private Plan plan(List<CardShape> shapes, List<Arrow> arrows) {
        List<Placed> placed =
                shapes.stream().map(shape -> new Placed(shape, cornerOf(shape))).toList();
        List<Route> routes = arrows.stream().map(this::route).toList();
        return new Plan((int) Math.ceil(root.getWidth()), (int) Math.ceil(root.getHeight()), placed, routes);
    }

    private Route route(Arrow arrow) {
        ElkEdgeSection section = edges.get(arrow).getSections().get(0);
        Point dot = arrow.from().dotOf(arrow.row());
        List<Point> points = new ArrayList<>(List.of(cornerOf(arrow.from()).plus(dot.x(), dot.y())));
        section.getBendPoints().forEach(bend -> points.add(rounded(bend.getX(), bend.getY())));
        points.add(rounded(section.getEndX(), section.getEndY()));
        return new Route(points, arrow.source().weak());
    }

    private Point cornerOf(CardShape shape) {
        ElkNode node = nodes.get(shape.card().id());
        return rounded(node.getX(), node.getY());
    }

    private static Point rounded(double x, double y) {
        return new Point((int) Math.round(x), (int) Math.round(y));
    }
}
