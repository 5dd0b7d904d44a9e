pragma ComponentBehavior: Bound

import QtLocation
import QtPositioning
import QtQuick

// The camera and its gestures. The picture is a child item that MapSurface adds.
Map {
    id: map

    signal steered
    signal picked(point position)

    function zoomAround(position: point, levels: real) {
        const anchor = map.toCoordinate(position, false);
        map.steered();
        map.zoomLevel += levels;
        map.alignCoordinateToPoint(anchor, position);
    }

    // A map takes its plugin once, and asks for no tile before it has one.
    function start(tileAddress: string, userAgent: string, cacheFolder: string) {
        map.plugin = (tileAddress ? online.createObject(map, {
            tileAddress: tileAddress,
            userAgent: userAgent,
            cacheFolder: cacheFolder
        }) : offline.createObject(map)) as Plugin;
    }

    center: QtPositioning.coordinate(0, 0)
    copyrightsVisible: false
    maximumZoomLevel: 24

    // The last type is the user's server. The others are the plugin's own, and must never be active.
    onSupportedMapTypesChanged: map.activeMapType = map.supportedMapTypes[map.supportedMapTypes.length - 1]

    // This plugin has no tiles, and no way to reach a network.
    Component {
        id: offline

        Plugin {
            name: "itemsoverlay"
        }
    }

    Component {
        id: online

        Plugin {
            id: tiles

            required property string tileAddress
            required property string userAgent
            required property string cacheFolder

            name: "osm"

            PluginParameter {
                name: "osm.mapping.providersrepository.disabled"
                value: true
            }

            PluginParameter {
                name: "osm.mapping.custom.host"
                value: tiles.tileAddress
            }

            PluginParameter {
                name: "osm.useragent"
                value: tiles.userAgent
            }

            PluginParameter {
                name: "osm.mapping.prefetching_style"
                value: "NoPrefetching"
            }

            PluginParameter {
                name: "osm.mapping.cache.directory"
                value: tiles.cacheFolder
            }
        }
    }

    DragHandler {
        target: null
        onTranslationChanged: delta => {
            map.steered();
            map.pan(-delta.x, -delta.y);
        }
    }

    WheelHandler {
        id: wheel
        target: null
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        onWheel: event => map.zoomAround(wheel.point.position, event.angleDelta.y / 300)
    }

    PinchHandler {
        id: pinch
        target: null
        onScaleChanged: delta => map.zoomAround(pinch.centroid.position, Math.log2(delta))
    }

    TapHandler {
        onTapped: eventPoint => map.picked(eventPoint.position)
    }
}
