#include "shop/heuristics/tiles/additive_databases.hpp"

#include <numeric>

#include "support/sort.hpp"
#include "support/table_cache.hpp"

namespace heist {
namespace {

// Smaller groups give no better bound than linear conflicts.
constexpr int kLeastGroupSize = 4;

// A place's coordinates, measured from the corner that is nearest to the blank's goal.
Place fromBlanksCorner(const TilePuzzle& puzzle, Place place) {
  const Place blank = puzzle.placeOf(puzzle.goal.back());
  return {2 * blank.row < puzzle.rows ? place.row : puzzle.rows - 1 - place.row,
          2 * blank.column < puzzle.columns ? place.column : puzzle.columns - 1 - place.column};
}

// Orders the tiles along a path that snakes through bands two or three cells thick, so that consecutive tiles
// form a compact group.
std::vector<int> alongSnake(const TilePuzzle& puzzle, bool alongRows) {
  std::vector<int> tiles(puzzle.goal.begin(), puzzle.goal.end() - 1);
  const int lastBand = (alongRows ? puzzle.rows : puzzle.columns) / 2 - 1;
  sortBy(tiles, [&](int tile) {
    const Place place = fromBlanksCorner(puzzle, puzzle.placeOf(tile));
    const int across = alongRows ? place.row : place.column;
    const int along = alongRows ? place.column : place.row;
    const int band = std::min(across / 2, lastBand);
    return std::array{band, band % 2 == 0 ? along : -along, along % 2 == 0 ? across : -across};
  });
  return tiles;
}

}  // namespace

std::shared_ptr<AdditiveDatabases> AdditiveDatabases::open(const TilePuzzle& puzzle, double mostPlacements,
                                                           const AdditiveDatabases* current,
                                                           MemoryBudget& budget) {
  if (puzzle.cells() > PlacementGraph::kMostCells) return nullptr;
  int size = 0;
  for (double placements = 1; size < std::min(PlacementGraph::kMostMembers, puzzle.tiles()); ++size) {
    placements *= puzzle.tiles() + 1 - size;
    if (placements > mostPlacements) break;
  }
  const int leastSize = current != nullptr ? current->groupSize_ + 1 : kLeastGroupSize;
  for (; size >= leastSize && puzzle.tiles() <= size * (kMostGroups / kPartitions); --size) {
    table_cache::Key key = puzzle.goal;
    sortBy(key, [](int cell) { return cell; });
    key.insert(key.end(), {puzzle.goal.back(), puzzle.rows, puzzle.columns, size});
    auto databases = std::static_pointer_cast<AdditiveDatabases>(table_cache::find(key));
    const bool isNew = !databases;
    if (isNew) databases = std::make_shared<AdditiveDatabases>(puzzle, size);
    const std::uint64_t bytes = databases->bytes();
    if (bytes > std::min(budget.limit() / 2, table_cache::kMostBytes) || !budget.makeRoom(bytes)) continue;
    budget.charge(bytes);
    if (isNew) table_cache::keep(std::move(key), databases, bytes);
    return databases;
  }
  return nullptr;
}

AdditiveDatabases::AdditiveDatabases(const TilePuzzle& puzzle, int groupSize)
    : groupSize_(groupSize), images_(puzzle.cells()) {
  std::iota(images_.begin(), images_.end(), 0);
  addPartition(puzzle, 0);
  if (!addReflection(puzzle)) addPartition(puzzle, 1);
}

// The smallest group is the one at the blank's corner. Of the splits into 3, 6 and 6 tiles that were tried on
// the 15-puzzle, this one visited the fewest positions.
void AdditiveDatabases::addPartition(const TilePuzzle& puzzle, int partition) {
  const std::vector<int> tiles = alongSnake(puzzle, partition == 0);
  for (int end = sizeOf(tiles); end > 0; end -= groupSize_, ++groups_) {
    const auto group = std::span(tiles).first(end).last(std::min(end, groupSize_));
    auto graph = std::ranges::find(graphs_, sizeOf(group), [](const auto& some) { return some->members(); });
    if (graph == graphs_.end())
      graph = graphs_.insert(graph, std::make_unique<PlacementGraph>(puzzle, sizeOf(group)));
    databases_.push_back(
        std::make_unique<TileDatabase>(**graph, (*graph)->placementOf(group, puzzle.goal.back())));
    for (int index = 0; index < sizeOf(group); ++index) {
      members_[group[index]][partition] = {databases_.back().get(), static_cast<std::uint8_t>(groups_),
                                           static_cast<std::uint8_t>(index)};
    }
  }
}

bool AdditiveDatabases::addReflection(const TilePuzzle& puzzle) {
  if (puzzle.rows != puzzle.columns) return false;
  std::vector<int> images(puzzle.cells());
  for (const int cell : puzzle.goal) {
    const Place place = fromBlanksCorner(puzzle, puzzle.placeOf(cell));
    images[cell] = puzzle.cellOf(fromBlanksCorner(puzzle, {place.column, place.row}));
    // The blank's goal and the walls are in no group.
    const bool isTile = members_[images[cell]][0].database != nullptr;
    if (cell == puzzle.goal.back() ? images[cell] != cell : !isTile) return false;
  }
  const Place corner = fromBlanksCorner(puzzle, {});
  for (const int tile : std::span(puzzle.goal).first(puzzle.tiles())) {
    Member& member = members_[tile][1] = members_[images[tile]][0];
    member.group += groups_;
    member.turn = kUp ^ (corner.row == corner.column ? kLeft : kRight);
  }
  groups_ *= 2;
  images_ = std::move(images);
  return true;
}

std::uint64_t AdditiveDatabases::bytes() const {
  // The databases are built one at a time, and none needs more working memory than the first.
  std::uint64_t bytes = databases_.front()->bytesWhileBuilding();
  for (const auto& graph : graphs_) bytes += graph->bytes();
  for (const auto& database : databases_) bytes += database->bytes();
  return bytes;
}

Status AdditiveDatabases::build() {
  const std::scoped_lock lock(mutex_);
  for (const auto& graph : graphs_) {
    if (const Status status = graph->build(memory_); status != Status::done) return status;
  }
  for (const auto& database : databases_) {
    if (const Status status = database->build(memory_); status != Status::done) return status;
  }
  return Status::done;
}

AdditiveDatabases::Lookup AdditiveDatabases::lookUp(std::span<const int> cellsByTile,
                                                    std::span<const int> goals, int blank) const {
  Lookup lookup{};
  for (int partition = 0; partition < kPartitions; ++partition) {
    const auto seen = [&](int cell) { return partition == 0 ? cell : images_[cell]; };
    std::array<std::array<int, PlacementGraph::kMostMembers>, kMostGroups> cells{};
    for (int tile = 0; tile < sizeOf(cellsByTile); ++tile) {
      const Member& member = members_[goals[tile]][partition];
      cells[member.group][member.index] = seen(cellsByTile[tile]);
    }
    for (const auto& members : members_) {
      const auto& [database, group, index, turn] = members[partition];
      if (database == nullptr || index > 0) continue;
      const PlacementGraph& graph = database->graph();
      lookup.placements[group] =
          graph.placementOf(std::span(cells[group]).first(graph.members()), seen(blank));
      lookup.pushes[group] = database->pushes(lookup.placements[group]);
      lookup.sums[partition] += lookup.pushes[group];
    }
  }
  return lookup;
}

}  // namespace heist
